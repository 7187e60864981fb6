//! Every screen by each device, and the settings that they change.

use blipcade::app::{Button, Event};
use blipcade::games::MODES;
use blipcade::geometry::Size;
use blipcade::settings::Key::*;

use crate::driver::Driver;

#[test]
fn the_keyboard_alone_reaches_every_screen() {
    let mut player = Driver::menu();
    for (keys, title) in [
        (&[][..], "blipcade"),
        (&[Enter], "Pong 0 (ready)"),
        (&[Space, Escape], "Pong 0 (paused)"),
        (&[Down, Down, Enter], "Settings"),
        (&[Up, Enter], "Key bindings"),
        (&[Escape, Escape], "Pong 0 (paused)"),
        (&[Down, Enter], "blipcade"),
        (&[Left, Left, Down, Down, Down, Right, Right, Enter, Enter], "Snake 0"),
    ] {
        player.tap(keys);
        assert_eq!(player.title(), title);
    }
    player.lose();
    for (keys, title) in [
        (&[Up, Right, Right, Enter][..], "Scores"),
        (&[Down, Right, Up, Up, Up, Enter], "Snake 0 (replay)"),
        (&[T], "Snake 0"),
        (&[P, Up, Enter], "blipcade"),
        (&[Down, Down, Right, Right, Enter], "Scores"),
        (&[Down, Right, Up, Up, Up, G], "Snake 0 (ready)"),
        (&[Escape, Down, Enter], "Settings"),
    ] {
        player.tap(keys);
        player.app.settle();
        assert_eq!(player.title(), title, "after {keys:?}");
    }
    assert!(!player.app.window_state().quit);
    player.tap(&[Escape, Right, Enter]);
    assert!(player.app.window_state().quit);
}

#[test]
fn the_mouse_alone_reaches_every_screen_in_a_wide_or_a_tall_window() {
    for size in [Size::new(640, 360), Size::new(720, 1280)] {
        let mut player = Driver::menu();
        player.resize(size);
        let visit = |player: &mut Driver, clicks: &[&str], title: &str| {
            clicks.iter().for_each(|words| player.click(words));
            assert_eq!(player.title(), title, "after {clicks:?}");
        };
        visit(&mut player, &["Settings", "Key bindings"], "Key bindings");
        visit(&mut player, &["Back", "Back"], "blipcade");
        player.hover("Snake");
        visit(&mut player, &["open", "posts", "Endless"], "Snake 0 (ready)");
        visit(&mut player, &["Start"], "Snake 0");
        player.press(Button::Right);
        visit(&mut player, &["Settings", "Back", "Resume"], "Snake 0");
        player.lose();
        visit(&mut player, &["Replay"], "Snake 0 (replay)");
        visit(&mut player, &["Pause"], "Snake 0 (replay paused)");
        visit(&mut player, &["Back", "Scores", "top 10", "2027-01-02", "Race"], "Snake 0 (ready)");
        visit(&mut player, &["Menu", "Daily"], "Snake 0 (ready)");
        visit(&mut player, &["Menu", "Quit"], "blipcade");
        assert!(player.app.window_state().quit);
    }
}

#[test]
fn every_mode_starts_from_the_menu_and_is_selected_at_the_next_launch() {
    let mut player = Driver::menu();
    for mode in MODES.iter().rev() {
        player.tap(&[Left, Enter]);
        player = player.reopen();
        player.expect(&mode.blurb());
    }
}

#[test]
fn settings_apply_at_once_and_are_there_at_the_next_launch() {
    let mut player = Driver::menu();
    player.click("Settings");
    player.click_beside("80", -250.0);
    player.tap(&[Down, Down, Down, Right, Down, Enter, Down, Left, Down, Enter, Down, Right]);
    player.send(Event::WindowSized(Size::new(1000, 600)));
    assert!(player.app.window_state().fullscreen && player.app.settings().vsync);
    assert_eq!(player.scene().background().rgb, [0; 3]);
    let mut player = player.reopen();
    assert_eq!(player.size, Size::new(1000, 600));
    player.click("Settings");
    player.expect(
        "Volume 70 Music 70 Sound on Effects reduced Theme high contrast Paddle keys slow Fullscreen on",
    );
}

#[test]
fn a_rebound_key_plays_and_a_reset_undoes_it() {
    let mut player = Driver::menu();
    player.click("Settings");
    player.click("Key bindings");
    player.tap(&[Down, Down, Enter, P]);
    player.expect("P has a fixed job");
    player.tap(&[Enter, D]);
    player.expect("D and Left changed places");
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
fn muting_silences_everything() {
    let mut pong = Driver::play("pong");
    pong.tap(&[M]);
    pong.return_ball(1);
    assert!(pong.heard.is_empty() && !pong.app.window_state().audible);
    pong.expect("muted");
}

#[test]
fn effects_change_the_picture_and_never_the_run() {
    let outcomes = ["full", "reduced", "off"].map(|effects| {
        let mut rally = Driver::menu();
        std::fs::write(rally.folder.path().join("settings.toml"), format!("effects = '{effects}'"))
            .unwrap();
        rally = rally.reopen();
        rally.tap(&[Right, Down, Down, Enter, Enter]);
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
