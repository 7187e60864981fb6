//! People at the keyboard, from the first dialog to the rematch.

use blipcade::settings::Key::*;

use crate::driver::Driver;

#[test]
fn four_people_are_shown_their_keys_and_each_steers_one_snake() {
    let mut player = Driver::play("arena players=4 rivals=0 maze=box");
    player.tap(&[Enter]);
    player.wait(0.5);
    for words in ["P1: arrows", "P2: W/A/S/D", "P3: I/J/K/L", "P4: keypad"] {
        player.expect(words);
    }
    // All but the second turn into the nearest wall.
    player.tap(&[Up, I, Numpad2]);
    player.wait(3.0);
    assert_eq!(player.title(), "Arena 0:1:0:0");
    player.expect("hit a wall");
}

#[test]
fn a_lost_match_ends_in_the_standings_and_offers_a_rematch() {
    let mut player = Driver::play("arena rivals=1 maze=box");
    player.tap(&[Enter]);
    player.lose();
    player.expect("Asp WINS");
    player.click("Rematch");
    assert_eq!(player.title(), "Arena 0:0");
}
