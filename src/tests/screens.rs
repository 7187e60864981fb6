//! Every screen by each device, and the settings that they change.

use blipcade::app::{Button, Event};
use blipcade::games::MODES;
use blipcade::geometry::Size;
use blipcade::settings::Key::*;
use blipcade::settings::KeySet;

use crate::driver::Driver;

/// How it presses some words, and how it pauses.
type Device = (fn(&mut Driver, &str), fn(&mut Driver));

#[test]
fn the_keyboard_alone_reaches_every_screen() {
    let mut player = Driver::home();
    for (keys, title) in [
        (&[][..], "blipcade"),
        (&[Down, Enter], "Pong 0 (ready)"),
        (&[Space, Escape], "Pong 0 (paused)"),
        (&[Down, Down, Enter], "Settings"),
        (&[Up, Enter], "Key bindings"),
        (&[Escape, Right, Enter], "Assists"),
        (&[Escape, Up, Enter], "Name"),
        (&[Escape, Escape], "Pong 0 (paused)"),
        (&[Up, Right, Enter], "blipcade"),
        (&[Up, Right, Tab, Enter], "Snake 0/72 (map)"),
        (&[Up, Up, Enter], "Snake (options)"),
        (&[Up, Right, Right, Enter, Enter], "Snake 0"),
    ] {
        player.tap(keys);
        assert_eq!(player.title(), title, "after {keys:?}");
    }
    player.lose();
    for (keys, title) in [
        (&[Down, Enter][..], "Scores"),
        (&[Enter], "Snake 0 (replay)"),
        (&[T], "Snake 0"),
        (&[P, Down, Right, Enter], "blipcade"),
        (&[Up, Enter], "Scores"),
        (&[Up, Up, G], "Snake 0 (ready)"),
        (&[Escape, Down, Right, Down, Enter], "Arena (options)"),
        (&[Escape, Up, Up, Right, Enter], "Settings"),
    ] {
        player.tap(keys);
        player.app.settle();
        assert_eq!(player.title(), title, "after {keys:?}");
    }
    assert!(!player.app.window_state().quit);
    player.tap(&[Escape, Up, Up, Right, Right, Enter]);
    assert!(player.app.window_state().quit);
}

#[test]
fn the_mouse_alone_and_a_finger_alone_reach_every_screen_in_a_wide_or_a_tall_window() {
    let mouse: Device = (Driver::click, |player| player.press(Button::Right));
    let finger: Device = (Driver::touch, Driver::touch_pause_button);
    for size in [Size::new(640, 360), Size::new(720, 1280)] {
        for (press, pause) in [mouse, finger] {
            let mut player = Driver::home();
            player.resize(size);
            let visit = |player: &mut Driver, presses: &[&str], title: &str| {
                presses.iter().for_each(|words| press(player, words));
                assert_eq!(player.title(), title, "after {presses:?}");
            };
            visit(&mut player, &["Settings", "Key bindings"], "Key bindings");
            visit(&mut player, &["Back", "Assists"], "Assists");
            visit(&mut player, &["Back", "Back", "Add your name"], "Name");
            visit(&mut player, &["Cancel", "Players"], "Arena (options)");
            visit(&mut player, &["Back", "Snake"], "Snake 0 (ready)");
            visit(&mut player, &["Map"], "Snake 0/72 (map)");
            visit(&mut player, &["Endless", "open", "posts", "Play"], "Snake 0 (ready)");
            visit(&mut player, &["Start"], "Snake 0");
            pause(&mut player);
            visit(&mut player, &["Settings", "Back", "Resume"], "Snake 0");
            player.lose();
            visit(&mut player, &["Watch"], "Snake 0 (replay)");
            visit(&mut player, &["Pause"], "Snake 0 (replay paused)");
            visit(&mut player, &["Back", "Scores", "2027-01-02", "Race"], "Snake 0 (ready)");
            visit(&mut player, &["Home", "Snake", "Map", "Endless", "Daily"], "Snake 0 (ready)");
            visit(&mut player, &["Home", "Quit"], "blipcade");
            assert!(player.app.window_state().quit);
        }
    }
}

#[test]
fn every_mode_starts_from_its_card_and_is_chosen_at_the_next_launch() {
    let mut player = Driver::home();
    for mode in MODES.iter().rev() {
        player.click(&mode.title());
        assert!(player.title().ends_with("(ready)"));
        player = player.reopen();
        player.expect(&mode.blurb());
    }
}

#[test]
fn settings_apply_at_once_and_are_there_at_the_next_launch() {
    let mut player = Driver::home();
    player.click("Settings");
    player.click_beside("80", -250.0);
    player.tap(&[Down, Down, Down, Right, Down, Enter, Down, Left, Down, Enter]);
    player.send(Event::WindowSized(Size::new(1000, 600)));
    assert!(player.app.window_state().fullscreen);
    assert_eq!(player.scene().background().rgb, [0; 3]);
    let mut player = player.reopen();
    assert_eq!(player.size, Size::new(1000, 600));
    player.click("Settings");
    player.expect(
        "Volume 70 Music 70 Sound on Effects reduced Theme high contrast Key speed slow Fullscreen on",
    );
}

#[test]
fn a_rebound_key_plays_and_a_reset_undoes_it() {
    let mut player = Driver::home();
    player.click("Settings");
    player.click("Key bindings");
    player.tap(&[Down, Down, Enter, P]);
    player.expect("The game needs P");
    player.tap(&[Enter, D]);
    player.expect("D and Left were swapped");
    player.tap(&[Escape, Escape]);
    player.click("Pong");
    player.send(Event::KeyDown(D.into()));
    player.wait(2.0);
    assert_eq!(player.paddles(), [75.0; 2]);

    let mut player = player.reopen();
    ["Settings", "Key bindings", "Reset"].iter().for_each(|words| player.click(words));
    assert_eq!(player.reopen().app.settings().keys, Default::default());
}

#[test]
fn the_action_key_can_be_any_free_key_but_shift() {
    let mut player = Driver::home();
    player.click("Settings");
    player.click("Key bindings");
    player.tap(&[Down, Down, Down, Down]);
    for (key, answer) in
        [(ShiftLeft, "Sticky Keys"), (A, "A is already in use"), (E, "E is already in use")]
    {
        player.tap(&[Enter, key]);
        player.expect(answer);
    }
    player.tap(&[Enter, X]);
    assert_eq!(player.reopen().app.settings().keys.action_key(KeySet::First), X);
}

#[test]
fn muting_silences_everything() {
    let mut pong = Driver::play("pong");
    let unmuted = pong.scene();
    pong.tap(&[M]);
    assert!(pong.scene().shapes().len() > unmuted.shapes().len(), "a sign says so");
    pong.return_ball(1);
    assert!(pong.heard.is_empty() && !pong.app.window_state().audible);
}

#[test]
fn effects_change_the_picture_and_never_the_run() {
    let outcomes = ["full", "reduced", "off"].map(|effects| {
        let mut rally = Driver::home();
        std::fs::write(rally.folder.path().join("settings.toml"), format!("effects = '{effects}'"))
            .unwrap();
        rally = rally.reopen();
        rally.open_free_play("rally");
        rally.tap(&[Enter, Enter]);
        assert_eq!(rally.title(), "Rally 0");
        rally.point(0.0, 0.0);
        while !rally.heard.contains(&blipcade::sound::Sfx::Miss) {
            rally.wait(0.05);
        }
        let shapes = rally.scene().shapes().len();
        rally.lose();
        (shapes, rally.saved()[0].header.length)
    });
    let [(full, length), (reduced, _), (off, _)] = outcomes;
    assert!(full > reduced && reduced > off, "{outcomes:?}");
    assert!(outcomes.iter().all(|outcome| outcome.1 == length));
}

#[test]
fn a_message_waits_for_a_break_in_play_and_then_goes_away() {
    let mut pong = Driver::play("pong");
    pong.tap(&[Enter]);
    pong.app.tell(|| "Hello\u{7}".into());
    assert!(!pong.text().contains("Hello"));
    pong.tap(&[P]);
    pong.expect(r"Hello\u{7}");
    pong.wait(10.0);
    assert!(!pong.text().contains("Hello") && pong.app.next_frame().is_none());
}
