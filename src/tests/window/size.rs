//! Resizing the window, and opening it again at the size at which it was closed.

use std::fs::{self, File};
use std::process::Stdio;

use blipcade::geometry::Rng;

use crate::desktop::{Desktop, NO_VULKAN, PROGRAM, Process, eventually};

#[test]
#[ignore = "needs a desktop"]
fn it_keeps_drawing_through_300_resizes_without_complaint_on_vulkan_and_on_opengl() {
    for variables in [&[][..], &NO_VULKAN] {
        let desktop = Desktop::start();
        let log = desktop.home().join("log");
        let mut command = desktop.command(PROGRAM);
        command.args(["play", "pong"]).envs(variables.iter().copied());
        let window = desktop.launch(command.stderr(File::create(&log).unwrap()), "Pong");

        let mut rng = Rng::new(1);
        let mut side = || [1, 2, 1 + rng.below(1000), 1 + rng.below(1000)][rng.below(4)];
        for burst in 0..30 {
            let resizes =
                (0..10).map(|_| format!(" windowsize % {} {} sleep 0.005", side(), side()));
            window.xdo(&format!("key r{}", String::from_iter(resizes)));
            if burst % 5 == 0 {
                window.xdo("key F11 sleep 0.05 key F11");
            }
        }
        eventually("a last size", || {
            window.xdo("windowsize % 640 900 windowmove % 50 50");
            window.geometry()[2..] == [640, 900]
        });
        window.xdo("key r key p key p");
        window.expect_paddle_to_follow(200, 473);
        window.close();
        let complaints = fs::read_to_string(log).unwrap();
        assert!(!complaints.contains("blipcade:"), "{complaints}");
    }
}

#[test]
#[ignore = "needs a desktop"]
fn on_a_small_screen_it_opens_in_the_middle_with_room_for_a_taskbar() {
    let desktop = Desktop::with_screen(1366, 768);
    let [left, top, width, height] = desktop.open("", &[]).geometry();
    assert!((2 * left + width).abs_diff(1366) <= 4, "{left} + {width}");
    assert!(top >= 48 && top + height <= 768 - 48, "{top} + {height}");
}

#[test]
#[ignore = "needs a desktop"]
fn a_chosen_size_is_remembered_but_flags_and_fullscreen_sizes_are_not() {
    let desktop = Desktop::start();
    let window = desktop.open("play snake --maze box --size 700x500 --mute", &[]);
    window.xdo("sleep 0.6 windowsize % 900 600 sleep 0.8 key F11 sleep 0.8");
    window.expect_size(1920, 1200);
    window.close();
    let file = fs::read_to_string(desktop.home().join(".config/blipcade/settings.toml")).unwrap();
    for line in [
        "window = \"900x600\"",
        "fullscreen = true",
        "muted = false",
        "maze = \"open\"",
        "mode = \"rally\"",
    ] {
        assert!(file.contains(line), "{line} in {file}");
    }
    let window = desktop.open("", &[]);
    window.expect_size(1920, 1200);
    window.xdo("key alt+Return");
    window.expect_size(900, 600);
}

#[test]
#[ignore = "needs a desktop"]
fn after_the_desktops_scale_changes_it_grows_once_and_reopens_at_that_size() {
    for is_moved in [false, true] {
        let desktop = Desktop::start();
        let settings = desktop.home().join("xsettings");
        let set_dpi = |dpi: u32| fs::write(&settings, format!("Xft/DPI {}\n", dpi * 1024)).unwrap();
        set_dpi(96);
        let mut command = desktop.command("xsettingsd");
        let daemon = Process::start(command.arg("-c").arg(&settings).stderr(Stdio::null()));
        eventually("the desktop's settings", || desktop.run("dump_xsettings").contains("Xft/DPI"));

        let window = desktop.open("", &[]);
        window.xdo("windowsize % 800 450 sleep 0.8");
        set_dpi(144);
        daemon.signal("HUP");
        window.expect_size(1200, 675);
        if is_moved {
            window.xdo("windowmove % 30 30");
        }
        window.xdo("sleep 0.8");
        window.expect_size(1200, 675);
        window.close();
        desktop.open("", &[]).expect_size(1200, 675);
    }
}
