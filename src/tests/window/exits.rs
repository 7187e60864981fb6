//! The ways in which a game is ended from outside, none of which may lose what was stored or scored.

use std::fs;
use std::os::unix::process::ExitStatusExt;
use std::process::Command;
use std::thread::sleep;
use std::time::{Duration, Instant};

use blipcade::games::grid::snake::{SnakeGame, TERMS};
use blipcade::games::grid::{Maze, Speed};
use blipcade::games::{Rules, TickInput};
use blipcade::geometry::Rng;
use blipcade::runs::{Folder, Playback};
use blipcade::settings::SettingsFile;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

use crate::desktop::{Desktop, PROGRAM, Window, eventually};

/// The arguments for a Snake that scores with its first step, and lives on if it is left alone.
fn lucky_snake() -> String {
    let scores_at_once = |&seed: &u64| {
        let mut snake = SnakeGame::new(TERMS, Speed::Fast, Maze::Open, seed);
        for _ in 0..12 {
            snake.tick(TickInput::default());
        }
        snake.standing().score() == 1
    };
    let seed = (0..).find(scores_at_once).unwrap();
    format!("play snake --speed fast --seed {seed}")
}

/// The game in a small window, with the signals set by an option of `env`, and not inherited.
fn game(desktop: &Desktop, signals: &str) -> Command {
    let mut command = desktop.command("env");
    command.args([signals, PROGRAM]).args(lucky_snake().split(' ')).args(["--size", "64x36"]);
    // A core dump would be written here.
    command.current_dir(desktop.home());
    command
}

fn score_a_point<'a>(desktop: &'a Desktop, game: &mut Command) -> Window<'a> {
    let window = desktop.launch(game, "ready");
    window.xdo("key Return");
    eventually("a point", || !window.title().starts_with("Snake 0"));
    window
}

/// Whatever is in the folder after this was saved on the way out, and not in the course of play.
#[track_caller]
fn expect_nothing_saved(desktop: &Desktop) {
    assert_eq!(desktop.runs().list().runs, []);
}

#[track_caller]
fn expect_one_scored_run(desktop: &Desktop) {
    let entries = desktop.runs().list().runs;
    assert_eq!(entries.len(), 1);
    assert!(entries[0].header.standing.score() > 0);
    assert!(Playback::open(&entries[0].path).is_ok());
}

#[test]
#[ignore = "needs a desktop"]
fn a_signal_saves_the_run_and_shows_in_the_exit_status() {
    for signal in [SIGINT, SIGTERM, SIGHUP, SIGQUIT] {
        let desktop = Desktop::start();
        let mut window = score_a_point(&desktop, &mut game(&desktop, "--default-signal"));
        expect_nothing_saved(&desktop);
        window.process.signal(&signal.to_string());
        assert_eq!(window.process.expect_end().signal(), Some(signal));
        expect_one_scored_run(&desktop);
    }
}

#[test]
#[ignore = "needs a desktop"]
fn two_signals_at_once_still_save_the_run() {
    let desktop = Desktop::start();
    let mut window = score_a_point(&desktop, &mut game(&desktop, "--default-signal"));
    expect_nothing_saved(&desktop);
    let both = format!("kill -TERM {0}; kill -HUP {0}", window.process.0.id());
    desktop.command("sh").args(["-c", &both]).status().unwrap();
    window.process.expect_end();
    expect_one_scored_run(&desktop);
}

#[test]
#[ignore = "needs a desktop"]
fn a_second_signal_ends_a_game_that_has_hung() {
    let desktop = Desktop::start();
    let mut window = score_a_point(&desktop, &mut game(&desktop, "--default-signal"));
    // The game waits for ever on a display that does not answer.
    desktop.x_server.signal("STOP");
    sleep(Duration::from_millis(500));
    window.process.signal("INT");
    sleep(Duration::from_millis(500));
    window.process.signal("TERM");
    assert_eq!(window.process.expect_end().signal(), Some(SIGTERM));
}

#[test]
#[ignore = "needs a desktop"]
fn under_nohup_a_hang_up_is_ignored() {
    let desktop = Desktop::start();
    let window = score_a_point(&desktop, &mut game(&desktop, "--ignore-signal=HUP"));
    window.process.signal("HUP");
    window.xdo("sleep 0.3 key p");
    eventually("a pause", || window.title().contains("paused"));
    window.close();
}

#[test]
#[ignore = "needs a desktop"]
fn losing_the_x_server_saves_the_run() {
    let desktop = Desktop::start();
    let mut window = score_a_point(&desktop, &mut game(&desktop, "--default-signal"));
    expect_nothing_saved(&desktop);
    desktop.x_server.signal("KILL");
    // Xlib exits with 1. If winit is the first to notice, it panics, which gives 101.
    let status = window.process.expect_end();
    assert!(matches!(status.code(), Some(1 | 101)), "{status}");
    expect_one_scored_run(&desktop);
}

#[test]
#[ignore = "needs a desktop"]
fn losing_the_wayland_compositor_saves_the_run() {
    let desktop = Desktop::start();
    let (compositor, mut game) = desktop.open_on_wayland(&lucky_snake());
    let is_red = |&[red, green, blue]: &[u8; 3]| red > 200 && green < 110 && blue < 120;
    let red_pixels = || Vec::from_iter(compositor.picture().0.concat().iter().map(is_red));
    eventually("the food", || red_pixels().contains(&true));
    let first_food = red_pixels();
    compositor.xdo("key Return");
    eventually("new food only", || {
        let food = red_pixels();
        food.contains(&true) && !food.iter().zip(&first_food).any(|(&now, &first)| now && first)
    });
    expect_nothing_saved(&desktop);
    compositor.process.signal("KILL");
    assert_eq!(game.expect_end().code(), Some(1));
    expect_one_scored_run(&desktop);
}

/// A save is written as a hidden file, which is renamed once it is whole.
fn unfinished_saves(runs: &Folder) -> usize {
    let Ok(files) = fs::read_dir(runs.path()) else { return 0 };
    files.flatten().filter(|file| file.file_name().as_encoded_bytes().starts_with(b".")).count()
}

#[test]
#[ignore = "needs a desktop"]
fn killed_while_saving_200_times_it_loses_nothing_that_was_stored() {
    let desktop = Desktop::start();
    let runs = Folder::under(desktop.home());
    let mut game = game(&desktop, "--default-signal");
    game.arg("--data-dir").arg(desktop.home());
    let mut rng = Rng::new(1);
    let mut stored = 0;
    let mut kills_in_a_save = 0;
    for _ in 0..200 {
        let mut window = score_a_point(&desktop, &mut game);
        let files = || fs::read_dir(runs.path()).map_or(0, Iterator::count);
        let files_before = files();
        let unfinished_before = unfinished_saves(&runs);
        // Pausing and restarting save the run, and muting saves the settings.
        let mut xdotool = desktop.command("xdotool");
        let mut keys = xdotool.args(["key", "--delay", "0", "p", "r", "m"]).spawn().unwrap();
        let deadline = Instant::now() + Duration::from_secs(10);
        while files() == files_before {
            assert!(Instant::now() < deadline, "no save began");
        }
        // The kill comes within a few milliseconds of the save's first file, and mostly at once.
        sleep(Duration::from_micros(rng.below(50).pow(2) as u64));
        window.process.0.kill().unwrap();
        window.process.expect_end();
        keys.wait().unwrap();
        if unfinished_saves(&runs) > unfinished_before {
            kills_in_a_save += 1;
        }

        let listing = runs.list();
        assert!(listing.skipped.is_empty());
        assert!(listing.runs.len() >= stored);
        assert!(listing.runs.iter().all(|entry| Playback::open(&entry.path).is_ok()));
        let (_, settings_faults) = SettingsFile::under(desktop.home()).load();
        assert!(settings_faults.is_empty());
        stored = listing.runs.len();
    }
    println!("{stored} runs were stored, and {kills_in_a_save} kills landed in a save");
    assert!(kills_in_a_save > 0, "no kill landed in a save");
    assert!(stored > 0, "there was never a stored run to lose");
}
