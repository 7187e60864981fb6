//! What the game shows as earned, it keeps, and it shows nothing as earned that it will not keep.

use std::fs;

use blipcade::app::{Event, Opening};
use blipcade::games::Ticks;
use blipcade::runs::{Folder, League, Playback};
use blipcade::scene::Scene;
use blipcade::settings::Key::*;
use tempfile::TempDir;

use crate::driver::{Driver, lines_of};
use crate::stored;
use crate::tours::{cleared, steer_like, with_cleared};

/// The countdown before a run that is taken over goes on.
const COUNTDOWN_SECONDS: f64 = 1.2;

/// Loses the stage in play without steering, and then clears it by retrying its last seconds.
fn lose_and_clear_by_a_retry(player: &mut Driver) {
    player.lose();
    let mut lost = Playback::open(&player.saved().pop().unwrap().path).unwrap();
    lost.seek(lost.header().length.offset(-(Ticks::from_seconds(5).0 as i32)));
    player.click("Go back");
    player.wait(COUNTDOWN_SECONDS);
    steer_like(player, lost.game().duplicate());
    player.wait(2.5);
}

#[test]
fn a_star_that_any_run_has_earned_stays_even_under_newer_rules() {
    let folder = TempDir::new().unwrap();
    fs::create_dir(folder.path().join("runs")).unwrap();
    // One has no loss, and the other is within par. Both are of Rally's version 2.
    for name in ["stars-careful", "stars-quick"] {
        fs::copy(stored::path(name), folder.path().join("runs").join(name)).unwrap();
    }
    let mut player = Driver::open(Opening::Home, folder);
    player.expect("3 of 96 stars");
    player.open_map("rally");
    assert_eq!(player.title(), "Rally 3/96 (map)");
}

#[test]
fn a_retry_of_ones_own_stage_earns_the_first_star_as_an_assist_and_opens_the_next() {
    let mut player = Driver::play("snake stage=3-4");
    player.tap(&[R]);
    lose_and_clear_by_a_retry(&mut player);
    player.expect("Next stage");
    player.expect("Clear it from the start for more stars");
    player.tap(&[Escape]);
    player.expect("1/72");
    assert_eq!(player.saved()[1].header.table().unwrap().league, League::Assisted);
    player.tap(&[Right, Right, Enter]);
    player.expect("3-6");
    assert_eq!(player.title(), "Snake 0 (ready)");
    player.reopen().expect("1 of 72 stars");
}

#[test]
fn taking_over_a_replay_is_practice_that_shows_no_stars_and_opens_nothing() {
    for id in ["2-4", "3-8"] {
        let playback = Box::new(Playback::new(cleared(id).into()).unwrap());
        let mut player = Driver::open(Opening::Watch(playback), TempDir::new().unwrap());
        player.tap(&[End, T]);
        player.expect("practice");
        player.lose();
        let text = player.text();
        for words in ["Next stage", "Finale", "No losses"] {
            assert!(!text.contains(words), "{text}");
        }
        player.reopen().expect("0 of 72 stars");
    }
}

#[test]
fn a_retry_of_practice_is_practice() {
    let playback = Box::new(Playback::new(cleared("3-4").into()).unwrap());
    let mut player = Driver::open(Opening::Watch(playback), TempDir::new().unwrap());
    player.tap(&[T]);
    lose_and_clear_by_a_retry(&mut player);
    player.expect("STAGE CLEAR");
    player.reopen().expect("0 of 72 stars");
}

#[test]
fn no_screen_shows_empty_progress_before_the_folder_has_been_read() {
    // Drawn without a frame, since a frame would take in the folder.
    let text = |player: &Driver| {
        let mut scene = Scene::default();
        player.app.draw_settled(&mut scene);
        Vec::from_iter(lines_of(&scene).into_iter().map(|line| line.text)).join(" ")
    };
    let folder = with_cleared(&["1-1", "1-2"]).folder;
    fs::write(folder.path().join("settings.toml"), "mode = \"snake\"").unwrap();
    let mut player = Driver::open_without_waiting(Opening::Home, folder);
    for words in ["0 of", "0/", "1-1"] {
        assert!(!text(&player).contains(words), "{}", text(&player));
    }
    player.tap(&[Tab, Enter]);
    assert_eq!(text(&player), "Loading your games…");
    // The card waits until it is known which stage is next.
    player.tap(&[Escape, Enter]);
    assert_eq!(player.title(), "blipcade");
    player.app.settle();
    player.expect("1-3");
    player.tap(&[Escape]);
    assert_eq!(player.title(), "Snake 6/72 (map)");
}

#[test]
fn a_run_whose_file_was_renamed_before_it_was_signed_is_listed_as_signed() {
    let mut player = Driver::play("pong");
    player.return_ball(2);
    player.lose();
    let runs = Folder::under(player.folder.path());
    fs::rename(&player.saved()[0].path, runs.path().join("a.blip")).unwrap();
    player.click("Add your name");
    player.type_text("Mia");
    player.tap(&[Enter]);
    player.app.settle();
    player.send(Event::Focused);
    let mut player = player.reopen();
    player.click("Scores");
    player.expect("Mia");
}
