//! The score tables, with whatever a real folder may hold.

use std::fs;

use blipcade::app::{Opening, Plan, Seed};
use blipcade::settings::Key::*;
use tempfile::TempDir;

use crate::driver::{Driver, setup, skip_hours, stored_replay};
use crate::tours::with_cleared;

/// The home screen, on a folder of runs that holds these files.
fn menu_with(files: &[(&str, Vec<u8>)]) -> Driver {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("runs")).unwrap();
    for (name, bytes) in files {
        fs::write(folder.path().join("runs").join(name), bytes).unwrap();
    }
    Driver::open(Opening::Home, folder)
}

fn stored(name: &str) -> Vec<u8> {
    fs::read(stored_replay(name)).unwrap()
}

#[test]
fn copies_of_a_run_take_one_row() {
    let names = ["a.blip", "a (1).blip", "a.sync-conflict-20270102.blip"];
    let mut player = menu_with(&names.map(|name| (name, stored("pong"))));
    player.click("Scores");
    assert_eq!(player.text().matches("109").count(), 1);
    player.click("top 10");
    player.expect("latest");
    assert_eq!(player.text().matches("109").count(), 1);
}

#[test]
fn a_run_that_does_not_play_to_its_result_is_named_and_never_ranked() {
    let mut player = menu_with(&[("untrue.blip", stored("untrue"))]);
    player.expect("999999 is claimed");
    player.wait(10.0);
    player.click("Scores");
    player.expect("No games here yet");
}

#[test]
fn a_run_with_damaged_inputs_is_named_and_never_ranked() {
    let mut damaged = stored("pong");
    let in_the_inputs = damaged.len() - 10;
    damaged[in_the_inputs] ^= 1;
    let mut player = menu_with(&[("damaged.blip", damaged)]);
    player.expect("inputs is wrong");
    player.expect(&setup("pong").mode.tagline());
}

#[test]
fn only_a_file_that_is_named_as_a_run_is_reported_and_all_are_kept() {
    let names = ["Thumbs.db", "desktop.ini", ".DS_Store", "notes"];
    let mut player = menu_with(&names.map(|name| (name, b"junk".to_vec())));
    assert!(!player.text().contains("Skipped"));

    let junk = player.folder.path().join("runs/junk.blip");
    fs::write(&junk, "junk").unwrap();
    let mut player = player.reopen();
    player.expect("not a blipcade replay");
    assert_eq!(fs::read_dir(player.folder.path().join("runs")).unwrap().count(), 5);
}

#[test]
fn a_daily_run_that_crosses_midnight_has_its_table_then_and_on_later_days() {
    let plan = Plan { setup: setup("rally"), seed: Seed::Daily };
    let mut player = Driver::open(Opening::Play(plan), TempDir::new().unwrap());
    player.tap(&[Enter]);
    while player.title() == "Rally 0" {
        let ball = player.ball();
        player.point(ball.x, 360.0);
        player.wait(0.02);
    }
    skip_hours(24);
    player.point(0.0, 0.0);
    player.lose();
    player.expect("Rank 1 of the day");
    player.click("Scores");
    player.expect("Daily 2027-01-02 1 ");

    skip_hours(72);
    let mut player = player.reopen();
    player.click("Scores");
    player.app.settle();
    player.expect("Daily 2027-01-02 1 ");
    player.tap(&[Down, Left]);
    player.expect("Daily 2027-01-06");
    player.tap(&[Right]);
    player.app.settle();
    player.expect("Daily 2027-01-02 1 ");
}

#[test]
fn scores_opens_on_what_was_just_played_and_reaches_each_stage_even_a_lost_one() {
    let mut player = with_cleared(&["1-1", "1-2"]);
    skip_hours(24 * 365);
    player.click("Snake");
    player.tap(&[R]);
    player.lose();
    player.tap(&[Escape, Escape]);
    player.click("Scores");
    player.expect("Game Snake 1-3 Long Tail Show latest not cleared");
    player.tap(&[Down, Left]);
    player.expect("1-2 Over the Edge Show top 10 1 ");
    player.tap(&[Right, Down, Down, Enter]);
    assert_eq!(player.title(), "Snake 0 (replay)");
    player.expect("1-3");
}
