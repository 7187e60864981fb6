//! The menu's cards, its rest, the wheel, and the transitions between screens.

use blipcade::app::{Button, Event, Wheel};
use blipcade::games::MODES;
use blipcade::geometry::Size;
use blipcade::scene::Scene;
use blipcade::settings::Key::*;
use blipcade::sound::Sfx;

use crate::driver::{Driver, setup};

fn has_music(player: &Driver) -> bool {
    player.app.window_state().mix.music.is_some()
}

#[test]
fn the_pointer_selects_a_card_and_a_click_opens_it() {
    let mut player = Driver::menu();
    player.hover("Snake");
    player.expect(&setup("snake").mode.blurb());
    assert!(player.heard.contains(&Sfx::Hover));
    player.press(Button::Left);
    assert_eq!(player.title(), "Snake 0/72 (map)");
}

#[test]
fn the_pointer_reaches_the_panel_across_other_cards() {
    for size in [Size::new(1280, 720), Size::new(720, 1280)] {
        let mut player = Driver::menu();
        player.resize(size);
        for mode in MODES {
            player.hover(&mode.title());
            let from = player.place_of(&mode.title());
            let to = player.place_of("Scores");
            for step in 1..=100 {
                player.send(Event::PointerMoved(from.lerp(to, step as f32 / 100.0)));
                player.wait(0.01);
            }
            player.wait(0.5);
            player.expect(&mode.blurb());
        }
    }
}

#[test]
fn the_menu_plays_until_it_is_left_alone() {
    for leaving in [None, Some(Event::Unfocused), Some(Event::Interrupted)] {
        let mut player = Driver::menu();
        let first = player.scene();
        player.wait(29.0);
        let later = player.scene();
        assert!(later != first && later.backdrop() == first.backdrop() && has_music(&player));
        match leaving {
            Some(event) => player.send(event),
            None => player.wait(1.0),
        }
        player.wait(0.01);
        assert!(player.app.next_frame().is_none() && !has_music(&player));
        player.send(Event::Focused);
        player.wait(0.1);
        assert!(player.app.next_frame().is_some() && has_music(&player));
    }
}

#[test]
fn the_wheel_turns_the_setting_under_the_pointer_while_the_music_goes_on() {
    let mut player = Driver::menu();
    player.click("Settings");
    player.hover("Music");
    player.expect("How loud the music is");
    for way in [Wheel::Down, Wheel::Down, Wheel::Up] {
        // X11 can report one notch twice.
        player.send(Event::Wheel(way));
        player.send(Event::Wheel(way));
        player.wait(0.05);
    }
    assert_eq!(player.app.settings().music_volume, 60);
    player.hover("Back");
    player.send(Event::Wheel(Wheel::Up));
    assert!(player.title() == "Settings" && has_music(&player));
    player.wait(30.1);
    assert!(player.app.next_frame().is_none() && !has_music(&player));
}

#[test]
fn screens_and_dialogs_ease_in_unless_effects_are_off() {
    for (effects, eases) in [("full", true), ("off", false)] {
        let mut player = Driver::menu();
        let settings = format!("effects = '{effects}'");
        std::fs::write(player.folder.path().join("settings.toml"), settings).unwrap();
        player = player.reopen();
        let wipe = (&[Enter][..], "Pong 0 (ready)", 0.24);
        let dialog = (&[R, P][..], "Pong 0 (paused)", 0.16);
        for (keys, title, until_settled) in [wipe, dialog] {
            player.tap(keys);
            assert_eq!(player.title(), title);
            for (seconds, is_easing) in [(0.05, eases), (until_settled, false)] {
                player.wait(seconds);
                let mut shown = Scene::default();
                player.app.draw(&mut shown);
                assert_eq!(shown != player.scene(), is_easing);
                assert_eq!(player.app.next_frame().is_some(), is_easing);
            }
        }
    }
}
