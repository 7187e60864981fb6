//! What real desktops do to a game.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use blipcade::settings::SettingsFile;

use crate::desktop::{Desktop, NO_VULKAN, PROGRAM, eventually};

#[test]
#[ignore = "needs a desktop"]
fn suspending_minimising_or_losing_focus_pauses_and_lets_go_of_the_keys() {
    let desktop = Desktop::start();
    let other = desktop.open("--size 200x100", &[]);
    let window = desktop.launch(desktop.command(PROGRAM).args(["play", "pong"]), "Pong");
    window.expect_paddle_to_follow(1000, 717);

    window.xdo("key r");
    window.expect_title("Pong 0");
    window.process.signal("STOP");
    window.xdo("sleep 2");
    window.process.signal("CONT");
    window.expect_title("Pong 0 (paused)");

    for leave in ["windowminimize %".to_owned(), format!("windowactivate {}", other.id)] {
        window.xdo(&format!("key r keydown Left {leave}"));
        window.expect_title("Pong 0 (paused)");
        window.xdo("keyup Left windowactivate --sync % sleep 0.2 key r sleep 0.2");
        let rested = window.picture().white_centre(717);
        window.xdo("sleep 0.3");
        assert!(rested > Some(76.0), "the paddle went to the left wall");
        assert_eq!(window.picture().white_centre(717), rested);
        window.expect_paddle_to_follow(1000, 717);
    }
}

#[test]
#[ignore = "needs a desktop"]
fn the_paddle_is_under_the_pointer_at_any_scale_factor_and_extra_buttons_do_nothing() {
    for (factor, width) in [("1.25", 1600), ("2", 1678)] {
        let desktop = Desktop::start();
        let window = desktop.open("play pong", &[("WINIT_X11_SCALE_FACTOR", factor)]);
        let [_, _, found, height] = window.geometry();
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

/// X11's codes for keys, by what a US keyboard has there: 9 is Escape, 47 the semicolon, 58 M, 66
/// Caps Lock and 83 the keypad's 4.
#[test]
#[ignore = "needs a desktop"]
fn commands_go_by_what_the_desktop_says_that_a_key_means() {
    let desktop = Desktop::start();
    let window = desktop.open("play pong", &[]);
    window.xdo("key 50");
    desktop.run("setxkbmap fr -option caps:swapescape");
    window.xdo("keydown 83");
    eventually("the paddle at the left wall", || window.picture().white_centre(717) == Some(75.0));
    window.xdo("keyup 83 key 9 key 47 keydown super key 47 keyup super key 58 key 66");
    eventually("the menu", || window.title() == "blipcade");
    window.close();
    let (settings, _) = SettingsFile::under(&desktop.home().join(".config/blipcade")).load();
    assert!(settings.muted, "only one of the three presses may count");
}

#[test]
#[ignore = "needs a desktop"]
fn a_run_that_cannot_be_saved_fails_the_exit_status() {
    let desktop = Desktop::start();
    fs::create_dir_all(desktop.runs().path().parent().unwrap()).unwrap();
    fs::write(desktop.runs().path(), "in the way").unwrap();
    let mut window = desktop.open("play pong", &[]);
    window.expect_paddle_to_follow(380, 717);
    window.xdo("key r");
    window.expect_title("Pong 1");
    desktop.run(&format!("wmctrl -i -c {}", window.id));
    assert_eq!(window.process.expect_end().code(), Some(1));
}

#[test]
#[ignore = "needs a desktop"]
fn under_a_file_size_limit_each_failed_save_is_reported_and_the_game_goes_on() {
    let desktop = Desktop::start();
    let mut command = desktop.command(PROGRAM);
    let mut window = desktop.launch(command.args(["play", "pong"]).stderr(Stdio::piped()), "Pong");
    window.expect_paddle_to_follow(380, 717);
    desktop.run(&format!("prlimit --fsize=16 --pid {}", window.process.0.id()));
    // Mute saves the settings, the game's end saves the run, and C saves a clip.
    window.xdo("key m key r");
    window.expect_title("Pong 1 (game over)");
    window.xdo("sleep 1.5 key c sleep 3");
    desktop.run(&format!("wmctrl -i -c {}", window.id));
    assert_eq!(window.process.expect_end().code(), Some(1));

    let mut log = String::new();
    window.process.0.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    for subject in ["settings", "run", "clip"] {
        let is_reported = |line: &str| line.contains(subject) && line.contains("File too large");
        assert!(log.lines().any(is_reported), "{subject}: {log}");
    }
}

#[test]
#[ignore = "needs a desktop"]
fn lc_all_overrides_the_desktops_language() {
    let desktop = Desktop::start();
    let window = desktop.open("play pong", &[("LANG", "ru_RU.UTF-8"), ("LC_ALL", "C")]);
    window.expect_title("Pong 0 (ready)");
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
    assert_eq!(output.status.code(), Some(1), "{complaint}");
    assert!(complaint.contains("install a Vulkan or OpenGL driver"), "{complaint}");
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
    assert_eq!(output.status.code(), Some(1), "{complaint}");
    assert_eq!(complaint.lines().count(), 1, "{complaint}");
    assert!(complaint.contains("libxkbcommon-x11"));
}
