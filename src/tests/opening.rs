//! Replays that are opened in the background.

use blipcade::app::{Event, Opening};
use blipcade::settings::Key::Escape;
use tempfile::TempDir;

use crate::driver::{Driver, stored_replay};

#[test]
fn a_double_click_plays_a_file_or_has_the_window_say_why_not() {
    let open = |file| Driver::open(Opening::File(file), TempDir::new().unwrap());
    assert_eq!(open(stored_replay("snake")).title(), "Snake 0 (replay)");
    let mut player = open(stored_replay("untrue"));
    assert_eq!(player.title(), "blipcade");
    player.expect("does not play to the result");
}

#[test]
fn a_replay_that_is_being_opened_holds_nothing_up_and_can_be_given_up() {
    let mut player = Driver::home();
    // Not through `send`, which waits for the replay.
    player.app.event(player.now, Event::FileDropped(stored_replay("arena")));
    assert_eq!(player.title(), "blipcade");
    player.app.event(player.now, Event::KeyDown(Escape.into()));
    player.app.settle();
    assert_eq!(player.title(), "blipcade");
}
