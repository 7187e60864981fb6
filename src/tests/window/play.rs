//! Playing and resting, on each graphics backend and display server.

use std::fs::{self, File};
use std::io::BufReader;
use std::thread::sleep;
use std::time::Duration;

use blipcade::games::{Statistic, Ticks};
use blipcade::geometry::Direction;
use blipcade::runs::Playback;
use blipcade::scene::{Hue, Theme};

use crate::desktop::{Desktop, NO_VULKAN, PROGRAM, eventually};

#[test]
#[ignore = "needs a desktop"]
fn pong_is_played_with_the_mouse_and_its_run_verifies() {
    let desktop = Desktop::start();
    let window = desktop.open("", &[]);
    assert_eq!(window.title(), "blipcade");
    window.expect_size(1280, 720);
    window.xdo("key Down Return");
    window.expect_title("Pong 0 (ready)");
    window.expect_paddle_to_follow(380, 717);
    window.xdo("click 1");
    window.expect_title("Pong 1");
    // The pointer is kept in the window while the ball is in play, and is free afterwards.
    assert!(!window.xdo("mousemove 0 0 getmouselocation").starts_with("x:0 y:0"));
    window.expect_title("Pong 1 (game over)");
    eventually("a free pointer", || {
        window.xdo("mousemove 0 0 getmouselocation").starts_with("x:0 y:0")
    });
    window.close();

    let scores = desktop.command(PROGRAM).args(["scores", "--json"]).output().unwrap().stdout;
    let scores: serde_json::Value = serde_json::from_slice(&scores).unwrap();
    let file = scores[0]["file"].as_str().unwrap();
    assert_eq!(scores[0]["score"], 1);
    assert!(desktop.command(PROGRAM).args(["verify", file]).output().unwrap().status.success());
    desktop
        .launch(desktop.command(PROGRAM).args(["watch", file]), "blipcade")
        .expect_title("Pong 1 (replay paused)");
}

#[test]
#[ignore = "needs a desktop"]
fn pong_is_played_with_the_keyboard() {
    let desktop = Desktop::start();
    let window = desktop.open("play pong", &[]);
    eventually("taps bringing the paddles to the serve", || {
        window.xdo("keydown Left sleep 0.06 keyup Left sleep 0.03");
        window.picture().white_centre(717).is_some_and(|centre| centre < 440.0)
    });
    window.xdo("key space");
    window.expect_title("Pong 1");
    window.xdo("key p");
    window.expect_title("Pong 1 (paused)");
}

#[test]
#[ignore = "needs a desktop"]
fn collect_and_snake_are_played() {
    let desktop = Desktop::start();
    let window = desktop.open("play collect", &[]);
    let cell = |column: usize, row: usize| window.picture().0[108 + 40 * row][60 + 40 * column];
    eventually("the square and the food", || {
        cell(4, 4) == [0, 255, 0] && cell(8, 8) == [255, 0, 0]
    });
    // Each lap tries another column, until one is the food's.
    window.xdo("key Return");
    eventually("a point", || {
        window.xdo("key --delay 0 d s sleep 0.85");
        window.title() != "Collect 0 - blipcade"
    });
    window.close();

    let window = desktop.open("play snake --maze box --speed slow --seed 1", &[]);
    window.expect_title("Snake 0 (ready)");
    window.xdo("key --delay 1 Up Left");
    window.expect_title("Snake 0 (game over)");
    eventually("the fatal cell marked after a U-turn", || {
        window.picture().0[108 + 40 * 6][60] == Theme::Default.palette().hue(Hue::Coral).rgb
    });
}

#[test]
#[ignore = "needs a desktop"]
fn the_screen_shows_exactly_the_rasterized_picture_on_vulkan_and_on_opengl() {
    let file =
        File::open(concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/pictures/pong-ready.png"));
    let mut rgba = vec![0; 640 * 360 * 4];
    png::Decoder::new(BufReader::new(file.unwrap()))
        .read_info()
        .unwrap()
        .next_frame(&mut rgba)
        .unwrap();
    let reference = Vec::from_iter(rgba.chunks(4).map(|pixel| [pixel[0], pixel[1], pixel[2]]));
    for variables in [&[][..], &NO_VULKAN] {
        let desktop = Desktop::start();
        let window = desktop.open("play pong --size 640x360", variables);
        eventually("the reference picture", || window.picture().0.concat() == reference);
    }
}

#[test]
#[ignore = "needs a desktop"]
fn what_moves_over_a_backdrop_leaves_nothing_behind_on_vulkan_and_on_opengl() {
    let run = concat!(env!("CARGO_MANIFEST_DIR"), "/src/tests/released/second/arena-1.blip");
    for variables in [&[][..], &NO_VULKAN] {
        let desktop = Desktop::start();
        let mut command = desktop.command(PROGRAM);
        command.args(["watch", run, "--size", "801x451"]).envs(variables.iter().copied());
        let window = desktop.launch(&mut command, "Arena");
        window.xdo("sleep 4 key space");
        let mut patched = window.picture();
        eventually("a still picture", || {
            sleep(Duration::from_millis(500));
            std::mem::replace(&mut patched, window.picture()) == patched
        });
        // At a new size, everything is painted and copied afresh.
        window.xdo("windowsize % 700 400 sleep 0.5 windowsize % 801 451 sleep 0.5");
        eventually("the same picture again", || window.picture() == patched);
    }
}

#[test]
#[ignore = "needs a desktop"]
fn a_screen_at_rest_never_wakes() {
    let desktop = Desktop::start();
    let window = desktop.open("play rally", &[]);
    window.xdo("key Return sleep 0.3 key p");
    let wakes = || {
        let status = fs::read_to_string(format!("/proc/{}/status", window.process.0.id())).unwrap();
        status.lines().filter(|line| line.contains("ctxt_switches")).collect::<String>()
    };
    eventually("a second without a wake", || {
        let before = wakes();
        sleep(Duration::from_secs(1));
        wakes() == before
    });
}

#[test]
#[ignore = "needs a desktop"]
fn it_plays_on_wayland() {
    let desktop = Desktop::start();
    let (screen, _game) = desktop.open_on_wayland("play pong");
    screen.expect_paddle_to_follow(380, 717);
    screen.xdo("click 8 click 9 click 10 click 1");
    eventually("a run with a hit", || {
        desktop.runs().list().runs.iter().any(|it| it.header.standing.score() == 1)
    });
}

#[test]
#[ignore = "needs a desktop"]
fn two_people_turn_in_the_same_step_of_arena() {
    let desktop = Desktop::start();
    let window = desktop.open("play arena --players 2 --rivals 0 --maze box --speed slow", &[]);
    window.expect_title("Arena 0:0 (ready)");
    // Each turns toward the nearest wall. Only turns in the same step make that a draw, and the
    // second round, in which the first alone does so, then gives the first point.
    window.xdo("key Return sleep 2.6 key --delay 0 Up s sleep 4 key Up");
    window.expect_title("Arena 0:1");
    window.close();

    let mut run = Playback::open(&desktop.runs().list().runs[0].path).unwrap();
    let inputs = (0..run.header().length.0).filter_map(|tick| run.input_at(Ticks(tick)));
    let turns = Vec::from_iter(inputs.flat_map(|input| input.players).filter_map(|it| it.turn));
    assert_eq!(turns, [Direction::Up, Direction::Down, Direction::Up]);
    assert!(run.header().statistics.iter().any(|figure| figure == (Statistic::Rounds, 2)));
}

#[test]
#[ignore = "needs a desktop"]
fn a_russian_desktop_gets_russian_and_a_name_is_typed_in_two_layouts() {
    let desktop = Desktop::start();
    let window = desktop.open("", &[("LANG", "ru_RU.UTF-8")]);
    window.xdo("key Up Right Right Return");
    window.expect_title("Настройки");
    window.xdo("key Up Up Return");
    window.expect_title("Имя");
    window.xdo("key ctrl+v");
    // By the keys' codes: Z and then M in Russian, and a dead accent and an A in Spanish.
    desktop.run("setxkbmap ru");
    window.xdo("sleep 0.3 key Shift_L+52 58 58 BackSpace");
    desktop.run("setxkbmap es");
    window.xdo("sleep 0.3 key 48 38 Return");
    window.expect_title("Настройки");
    window.xdo("key Up Right");
    window.expect_title("Settings");
    window.close();
    let settings =
        fs::read_to_string(desktop.home().join(".config/blipcade/settings.toml")).unwrap();
    assert!(
        settings.contains("name = \"Яьá\"") && settings.contains("muted = false"),
        "{settings}"
    );
}
