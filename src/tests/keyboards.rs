//! Keyboards that are not laid out as in the US.

use blipcade::app::{Event, KeyPress};
use blipcade::settings::Key::{self, *};

use crate::driver::Driver;

/// A key at `position` that the layout has made the letter `label`.
fn letter(position: Key, label: char) -> KeyPress {
    let meaning = label.to_string().parse().ok();
    KeyPress { position: Some(position), meaning, label: Some(label), typed: None }
}

fn strike(player: &mut Driver, press: KeyPress) {
    player.send(Event::KeyDown(press));
    player.send(Event::KeyUp(press));
}

/// The key bindings screen, waiting for the key that is to steer up.
fn asked_for_a_key() -> Driver {
    let mut player = Driver::home();
    player.click("Settings");
    player.click("Key bindings");
    player.tap(&[Enter]);
    player.expect("press a key");
    player
}

#[test]
fn on_azerty_the_key_marked_m_mutes_and_the_one_in_its_us_place_does_not() {
    let mut player = Driver::home();
    strike(&mut player, letter(M, ','));
    assert!(!player.app.settings().muted);
    strike(&mut player, letter(Semicolon, 'M'));
    assert!(player.app.settings().muted);
}

#[test]
fn steering_goes_by_position_and_is_named_by_its_label() {
    let mut pong = Driver::play("pong");
    pong.send(Event::KeyDown(letter(A, 'Q')));
    pong.wait(1.0);
    assert_eq!(pong.paddles(), [75.0; 2]);
    pong.expect("Left/Right or Q/D");
}

#[test]
fn on_colemak_the_steering_key_marked_r_does_not_restart() {
    let mut pong = Driver::play("pong");
    pong.return_ball(1);
    strike(&mut pong, letter(S, 'R'));
    assert_eq!(pong.title(), "Pong 1");
}

#[test]
fn escape_and_the_keypads_arrows_go_by_meaning() {
    let mut pong = Driver::play("pong");
    let keypad_left =
        KeyPress { position: Some(Numpad4), meaning: Some(Left), label: None, typed: None };
    pong.send(Event::KeyDown(keypad_left));
    pong.wait(1.0);
    assert_eq!(pong.paddles(), [75.0; 2]);

    strike(&mut pong, KeyPress { position: Some(Escape), ..KeyPress::default() });
    assert_eq!(pong.title(), "Pong 0 (ready)");
    strike(&mut pong, KeyPress { meaning: Some(Escape), ..KeyPress::default() });
    assert_eq!(pong.title(), "blipcade");
}

#[test]
fn a_key_that_cannot_be_bound_gets_an_answer_and_does_nothing_else() {
    for (press, answer) in [
        (letter(Semicolon, 'M'), "The game needs M"),
        (F11.into(), "The game needs F11"),
        (KeyPress::default(), "That key cannot be used"),
    ] {
        let mut player = asked_for_a_key();
        strike(&mut player, press);
        player.expect(answer);
        assert_eq!(*player.app.settings(), Default::default());
    }
}

#[test]
fn the_key_in_a_commands_us_place_can_be_bound_on_another_layout() {
    let mut player = asked_for_a_key();
    strike(&mut player, letter(P, 'L'));
    player.expect("up L");
    assert!(player.reopen().app.settings().keys.job_of(P).is_some());
}
