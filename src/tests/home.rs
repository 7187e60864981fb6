//! The home screen's cards, its rest, the wheel, and the transitions between screens.

use blipcade::app::{Button, Event, Wheel};
use blipcade::geometry::{Size, vec2};
use blipcade::scene::Scene;
use blipcade::settings::Key::*;
use blipcade::sound::Sfx;

use crate::driver::{Driver, setup};
use crate::tours::with_cleared;

fn has_music(player: &Driver) -> bool {
    player.app.window_state().mix.music.is_some()
}

const SIZES: [Size; 3] = [Size::new(640, 360), Size::new(1920, 1080), Size::new(720, 1280)];

#[test]
fn two_presses_of_enter_are_play_in_rallys_first_stage() {
    let mut player = Driver::home();
    player.tap(&[Enter, Enter]);
    assert_eq!(player.title(), "Rally 0");
    player.expect("1-1");
}

#[test]
fn two_clicks_anywhere_on_a_large_cards_picture_are_play_too() {
    for (size, mode) in SIZES.into_iter().flat_map(|size| [(size, "Rally"), (size, "Snake")]) {
        for (right, up) in (0..7).flat_map(|right| (1..5).map(move |up| (right, up))) {
            let mut player = Driver::home();
            player.resize(size);
            let unit = size.width.max(size.height) as f32 / 1280.0;
            let offset = vec2(65.0 * right as f32, -42.0 * up as f32) * unit;
            let title = player.place_of(mode);
            player.send(Event::PointerMoved(title + offset));
            player.press(Button::Left);
            player.press(Button::Left);
            assert_eq!(player.title(), format!("{mode} 0"), "{size} at {offset:?}");
        }
    }
}

#[test]
fn the_same_presses_go_on_with_the_last_game_at_its_next_stage() {
    let mut player = with_cleared(&["1-1", "1-2"]);
    player.tap(&[Right, Enter]);
    let mut player = player.reopen();
    player.expect("6 of 72 stars");
    player.tap(&[Enter, Enter]);
    assert_eq!(player.title(), "Snake 0");
    player.expect("1-3");
}

#[test]
fn the_arrows_move_over_the_cards_as_they_lie() {
    let wide = [
        (&[Right][..], "Snake"),
        (&[Down], "Pong"),
        (&[Down, Right], "Collect"),
        (&[Right, Down], "Versus"),
        (&[Right, Down, Right, Up, Left], "Rally"),
    ];
    let tall = [
        (&[Down][..], "Snake"),
        (&[Down, Down], "Pong"),
        (&[Down, Down, Right], "Collect"),
        (&[Down, Down, Down], "Versus"),
        (&[Down, Down, Right, Down], "Arena"),
    ];
    for (size, ways) in [(SIZES[0], wide), (SIZES[2], tall)] {
        for (keys, mode) in ways {
            let mut player = Driver::home();
            player.resize(size);
            player.tap(keys);
            player.tap(&[Enter]);
            assert!(player.title().starts_with(mode), "{size} {keys:?}: {}", player.title());
        }
    }
}

#[test]
fn the_pointer_shows_a_cards_game_but_leaves_enter_as_it_was() {
    let mut player = Driver::home();
    player.hover("Pong");
    player.hover("Snake");
    player.expect(&setup("snake").mode.blurb());
    assert!(player.heard.contains(&Sfx::Hover));
    player.tap(&[Enter]);
    assert_eq!(player.title(), "Rally 0 (ready)");
}

#[test]
fn an_option_stands_with_the_button_that_plays_it() {
    let mut player = Driver::home();
    player.click("Match");
    player.click("normal");
    player.click("hard");
    player.expect("a friend");
    player.tap(&[Down, Down, Enter]);
    player.expect("Top: A/D");
}

#[test]
fn the_home_screen_plays_until_it_is_left_alone() {
    for leaving in [None, Some(Event::Unfocused), Some(Event::Interrupted)] {
        let mut player = Driver::home();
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
    let mut player = Driver::home();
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
        let mut player = Driver::home();
        let settings = format!("effects = '{effects}'");
        std::fs::write(player.folder.path().join("settings.toml"), settings).unwrap();
        player = player.reopen();
        let wipe = (&[Down, Enter][..], "Pong 0 (ready)", 0.24);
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
