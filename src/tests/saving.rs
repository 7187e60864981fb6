//! A run that has scored reaches the disk, however the program ends.

use std::fs;

use blipcade::app::Event;
use blipcade::games::Ticks;
use blipcade::runs::Playback;
use blipcade::settings::Key::*;

use crate::driver::Driver;
use crate::playing::scored_in_collect;

/// The length of the only stored run, which must play to its result.
fn saved_length(player: &mut Driver) -> Ticks {
    let saved = player.saved();
    assert_eq!(saved.len(), 1);
    Playback::open(&saved[0].path).unwrap().header().length
}

/// Puts a file where the folder of runs should be, so that every save fails.
fn block_the_folder(player: &Driver) {
    fs::write(player.folder.path().join("runs"), "in the way").unwrap();
}

fn clear_the_way(player: &Driver) {
    fs::remove_file(player.folder.path().join("runs")).unwrap();
}

#[test]
fn a_run_is_saved_at_each_pause_and_every_ten_seconds_as_one_file() {
    let mut player = scored_in_collect();
    assert_eq!(player.saved(), []);
    player.send(Event::Interrupted);
    let at_pause = saved_length(&mut player);
    player.tap(&[P]);
    for saves in 1..=3 {
        player.wait(10.01);
        assert_eq!(saved_length(&mut player).0, at_pause.0 + saves * Ticks::from_seconds(10).0);
    }
    player.wait(2.0);
    player.app.close().unwrap();
    assert!(saved_length(&mut player) > Ticks::from_seconds(32));
}

#[test]
fn a_run_does_not_compete_with_its_own_early_save() {
    let mut pong = Driver::play("pong");
    pong.return_ball(2);
    pong.send(Event::Interrupted);
    pong.app.settle();
    pong.send(Event::Focused);
    pong.app.settle();
    pong.tap(&[P]);
    pong.lose();
    pong.expect("2 Your first score");
}

#[test]
fn a_failed_save_says_so_and_is_tried_again_later() {
    let mut pong = Driver::play("pong");
    block_the_folder(&pong);
    pong.return_ball(1);
    pong.tap(&[P, P]);
    pong.lose();
    pong.expect("This game was not saved");
    pong.expect("The run was not saved in");
    clear_the_way(&pong);
    assert!(pong.app.next_frame().is_some());
    pong.wait(10.0);
    assert!(pong.saved()[0].header.standing.ending.is_some());
    pong.expect("Your first score");
}

#[test]
fn a_failed_save_is_tried_again_at_exit_and_then_is_an_error() {
    let mut player = scored_in_collect();
    block_the_folder(&player);
    let error = player.app.close().unwrap_err().to_string();
    assert!(error.contains("could not save 1 of your runs"), "{error}");
    clear_the_way(&player);
    player.app.close().unwrap();
    assert_eq!(player.saved().len(), 1);
}
