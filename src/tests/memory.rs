//! The memory of the whole process, with every thread that the app starts, as Linux reports it.

use std::process::Command;
use std::time::Duration;
use std::{env, fs};

use blipcade::app::Event;
use blipcade::geometry::Rng;
use blipcade::settings::Key::*;

use crate::driver::Driver;
use crate::{endurance, stored};

const IS_ALONE_VARIABLE: &str = "BLIPCADE_TEST_IS_ALONE";

/// Runs the test `name` again in a process of its own, where no other test can add to the figures.
fn alone(name: &str, test: impl FnOnce()) {
    if env::var_os(IS_ALONE_VARIABLE).is_some() {
        return test();
    }
    let output = Command::new(env::current_exe().unwrap())
        .args(["--exact", &format!("memory::{name}"), "--nocapture"])
        .env(IS_ALONE_VARIABLE, "1")
        // By default glibc holds on to some megabytes that were freed, which would hide a small leak.
        .env("MALLOC_MMAP_THRESHOLD_", "65536")
        // It also gives threads heaps of their own, more or fewer as their timing falls out.
        .env("MALLOC_ARENA_MAX", "1")
        .output()
        .unwrap();
    let report = String::from_utf8_lossy(&output.stdout) + String::from_utf8_lossy(&output.stderr);
    println!("{report}");
    assert!(report.contains("ok. 1 passed"));
}

/// A line of `/proc/self/status`.
fn kilobytes(field: &str) -> i64 {
    let status = fs::read_to_string("/proc/self/status").unwrap();
    let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
    line.trim_matches([':', '\t', ' ', 'k', 'B']).parse().unwrap()
}

/// By how many kilobytes `work` leaves resident memory larger, not counting the program's code.
fn growth(work: impl FnOnce()) -> i64 {
    let before = kilobytes("RssAnon");
    work();
    let grown = kilobytes("RssAnon") - before;
    println!("grew by {grown} kB");
    grown
}

#[test]
fn saving_clips_leaves_memory_flat() {
    alone("saving_clips_leaves_memory_flat", || {
        let mut player = Driver::home();
        player.send(Event::FileDropped(stored::path("rally-stage-1-1")));
        player.tap(&[Space, Right]);
        let mut save_clips = |count| {
            for _ in 0..count {
                player.tap(&[C]);
                player.app.settle();
            }
        };
        save_clips(3);
        assert!(growth(|| save_clips(12)) < 1000);
        assert_eq!(player.folder.path().join("clips").read_dir().unwrap().count(), 15);
    });
}

#[test]
fn opening_replays_leaves_memory_flat() {
    alone("opening_replays_leaves_memory_flat", || {
        let mut player = Driver::home();
        let mut open_replays = |rounds| {
            for _ in 0..rounds {
                for name in ["rally-stage-4-8", "snake-stage-3-8", "versus-stage-1-6"] {
                    player.send(Event::FileDropped(stored::path(name)));
                    player.wait(0.5);
                    assert!(player.title().contains("replay"));
                }
                player.send(Event::FileDropped(stored::path("untrue-1")));
                player.heard.clear();
            }
        };
        open_replays(3);
        assert!(growth(|| open_replays(30)) < 1000);
    });
}

/// What is left is a header for each run, and the compressed inputs of the run in progress.
#[test]
fn ten_hours_of_play_leave_memory_flat() {
    alone("ten_hours_of_play_leave_memory_flat", || {
        for (mode, hours) in [("collect", 9), ("rally", 1), ("snake", 1), ("arena", 1)] {
            let mut player = Driver::play(mode);
            let mut rng = Rng::new(1);
            player.frame_period = Duration::from_millis(250);
            player.tap(&[R]);
            play_at_random(&mut player, &mut rng, 60);
            let whole_process = growth(|| {
                let play = || play_at_random(&mut player, &mut rng, hours * 3600);
                let this_thread = allocation_counter::measure(play).bytes_current;
                assert!(this_thread < 300_000, "{mode}: {this_thread} bytes");
            });
            assert!(whole_process < 2000, "{mode}");
        }
    });
}

fn play_at_random(player: &mut Driver, rng: &mut Rng, seconds: u32) {
    for _ in 0..seconds {
        let key =
            if player.title().contains("over") { R } else { [Up, Down, Left, Right][rng.below(4)] };
        player.tap(&[key]);
        player.wait(1.0);
        player.heard.clear();
        // The game runs far faster than real time here, so saves would pile up.
        player.app.settle();
    }
}

#[test]
fn watching_the_most_extreme_replays_takes_under_32_megabytes() {
    alone("watching_the_most_extreme_replays_takes_under_32_megabytes", || {
        let mut viewer = Driver::home();
        let file = viewer.folder.path().join("extreme.blip");
        let before = kilobytes("VmRSS");
        for run in endurance::extreme_runs() {
            fs::write(&file, run.to_bytes()).unwrap();
            endurance::watch_and_seek(&mut viewer, &file);
        }
        let peak = kilobytes("VmHWM") - before;
        println!("peaked at {peak} kB more");
        assert!(peak < 32 * 1024);
    });
}
