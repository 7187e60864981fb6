//! What real desktops do to a game.

use std::fs;
use std::time::{Duration, Instant};

use blipcade::games::grid::snake::{Maze, Snake, Speed};
use blipcade::games::{Cues, Input, Rules};
use blipcade::geometry::Dice;
use blipcade::runs::{Folder, Playback};
use blipcade::settings::SettingsFile;

use crate::desktop::{Desktop, NO_VULKAN, PROGRAM, eventually};

#[test]
#[ignore = "needs a desktop"]
fn suspending_minimising_or_losing_focus_pauses_and_lets_go_of_the_keys() {
    let desktop = Desktop::start();
    let other = desktop.open("--size 200x100", &[]);
    let window = desktop.adopt(desktop.command(PROGRAM).args(["play", "pong"]), "Pong");
    window.expect_paddle_to_follow(1000, 717);

    window.xdo("key r");
    window.expect_title("Pong 0");
    for (signal, pause) in [("STOP", "sleep 2"), ("CONT", "true")] {
        desktop
            .command("sh")
            .args(["-c", &format!("kill -{signal} {}; {pause}", window.process.0.id())])
            .status()
            .unwrap();
    }
    window.expect_title("Pong 0 (paused)");

    for leave in ["windowminimize %".to_owned(), format!("windowactivate {}", other.id)] {
        window.xdo(&format!("key r keydown Left {leave}"));
        window.expect_title("Pong 0 (paused)");
        window.xdo("keyup Left windowactivate --sync % sleep 0.2 key r sleep 0.2");
        let rested = window.picture().white_centre(717);
        window.xdo("sleep 0.3");
        assert!(rested > Some(76.0) && window.picture().white_centre(717) == rested);
        window.expect_paddle_to_follow(1000, 717);
    }
}

#[test]
#[ignore = "needs a desktop"]
fn the_paddle_is_under_the_pointer_at_any_scale_factor_and_extra_buttons_do_nothing() {
    for (factor, width) in [("1.25", 1600), ("2", 1690)] {
        let desktop = Desktop::start();
        let window = desktop.open("play pong", &[("WINIT_X11_SCALE_FACTOR", factor)]);
        let [_, _, found, height] = window.place();
        assert_eq!(found, width);
        window.expect_paddle_to_follow(1111, height - 3);
        window.xdo("click 2 click 4 click 8 click 9 click 10");
        window.expect_paddle_to_follow(500, height - 3);
        window.expect_title("Pong 0 (ready)");
    }
}

#[test]
#[ignore = "needs a desktop"]
fn keys_go_by_position_in_any_layout_and_with_caps_lock() {
    // X11's codes for the keys that a US keyboard labels A, R and P, and for Caps Lock.
    for (layout, first) in [("ru", "sleep 0"), ("fr", "sleep 0"), ("us", "key 66")] {
        let desktop = Desktop::start();
        let window = desktop.open("play pong", &[]);
        window.xdo("key 50");
        desktop.run(&format!("setxkbmap {layout}"));
        assert!(desktop.run("setxkbmap -query").contains(layout));
        window.xdo(&format!("{first} keydown 38"));
        eventually("the paddle at the left wall", || {
            window.picture().white_centre(717) == Some(75.0)
        });
        window.xdo("keyup 38 key 27 key 33");
        window.expect_title("Pong 0 (paused)");
    }
}

#[test]
#[ignore = "needs a desktop"]
fn without_a_graphics_driver_it_says_what_to_install() {
    let desktop = Desktop::start();
    let output = desktop
        .command(PROGRAM)
        .envs(NO_VULKAN)
        .env("__EGL_VENDOR_LIBRARY_FILENAMES", "none")
        .output()
        .unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(1) && complaint.contains("install a Vulkan or OpenGL driver"),
        "{complaint}"
    );
}

#[test]
#[ignore = "needs a desktop"]
fn without_the_keyboard_library_it_says_what_to_install() {
    let desktop = Desktop::start();
    for name in ["libxkbcommon-x11.so", "libxkbcommon-x11.so.0"] {
        fs::write(desktop.home().join(name), "").unwrap();
    }
    let output = desktop.command(PROGRAM).env("LD_LIBRARY_PATH", desktop.home()).output().unwrap();
    let complaint = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && complaint.lines().count() == 1, "{complaint}");
    assert!(complaint.contains("libxkbcommon-x11"));
}

#[test]
#[ignore = "needs a desktop"]
fn killed_while_saving_200_times_it_loses_nothing_that_was_stored() {
    let scores_at_once = |&seed: &u64| {
        let mut snake = Snake::new(Speed::Fast, Maze::Open, seed);
        (0..12).for_each(|_| snake.tick(Input::default(), &mut Cues::default()));
        snake.standing().score == 1
    };
    let (desktop, mut dice) = (Desktop::start(), Dice::new(1));
    let (runs, seed) = (Folder::under(desktop.home()), (0..).find(scores_at_once).unwrap());
    let files = || fs::read_dir(runs.path()).map_or(0, Iterator::count);
    let (mut stored, mut cut_off) = (0, 0);
    for _ in 0..200 {
        let mut command = desktop.command(PROGRAM);
        command.args([
            "play",
            "snake",
            "--speed",
            "fast",
            "--size",
            "64x36",
            "--seed",
            &seed.to_string(),
            "--data-dir",
        ]);
        let mut window = desktop.adopt(command.arg(desktop.home()), "ready");
        window.xdo("key Return");
        eventually("a point", || !window.title().starts_with("Snake 0"));
        let before = files();
        let mut keys = desktop
            .command("xdotool")
            .args(["key", "--delay", "0", "p", "r", "m"])
            .spawn()
            .unwrap();
        // A save begins by making a file. The kill comes within a few milliseconds of that.
        let deadline = Instant::now() + Duration::from_secs(10);
        while files() == before {
            assert!(Instant::now() < deadline, "no save began");
        }
        std::thread::sleep(Duration::from_micros(dice.below(50).pow(2) as u64));
        window.process.0.kill().unwrap();
        drop((keys.wait(), window));

        let listing = runs.list();
        assert!(listing.skipped.is_empty() && listing.runs.len() >= stored);
        assert!(listing.runs.iter().all(|entry| Playback::open(&entry.path).is_ok()));
        assert!(SettingsFile::under(desktop.home()).load().1.is_empty());
        (cut_off, stored) =
            (cut_off + usize::from(listing.runs.len() == stored), listing.runs.len());
    }
    println!("{stored} saves were complete and {cut_off} were cut off");
}
