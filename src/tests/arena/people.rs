//! People at the keyboard, from the first dialog to the rematch.

use blipcade::games::{Milestone, Seat, TickInput};
use blipcade::geometry::Direction;
use blipcade::runs::Playback;
use blipcade::settings::Key::*;

use crate::bots::record;
use crate::driver::{self, Driver};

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

#[test]
fn the_timeline_marks_the_wins_and_knockouts_of_every_person() {
    let setup = driver::setup("arena players=3 rivals=0 maze=box");
    // The second goes straight on, and the others steer into a wall.
    let mut input = TickInput::default();
    input[Seat::First].turn = Some(Direction::Up);
    input[Seat::Third].turn = Some(Direction::Up);
    let run = record(&mut *setup.start(1), setup, 1, |_, _| Some(input));
    let playback = Playback::new(run.into()).unwrap();
    let count = |kind| playback.milestones().iter().filter(|(_, it)| *it == kind).count();
    let marks = [Milestone::Chapter, Milestone::PointWon, Milestone::Loss].map(count);
    assert_eq!(playback.header().standing.scores.by_seat(), [0, 5, 0]);
    assert_eq!(marks, [5, 5, 10]);
}
