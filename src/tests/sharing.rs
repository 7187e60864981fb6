//! Clips, showing a file, and the marks on a replay's timeline.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::thread::sleep;
use std::time::Duration;

use blipcade::app::{Button, Event, Opening};
use blipcade::games::{Milestone, Ticks};
use blipcade::geometry::vec2;
use blipcade::runs::Playback;
use blipcade::settings::Key::*;
use tempfile::TempDir;

use crate::driver::{Driver, stored_replay};

fn clips(player: &mut Driver) -> Vec<PathBuf> {
    player.app.settle();
    let files = fs::read_dir(player.folder.path().join("clips")).unwrap();
    let mut clips = Vec::from_iter(files.map(|file| file.unwrap().path()));
    clips.sort_by_key(|clip| clip.as_os_str().len());
    clips
}

fn seconds_of(gif: &Path) -> f64 {
    let frames = gif::DecodeOptions::new().read_info(File::open(gif).unwrap()).unwrap();
    frames.into_iter().map(|frame| f64::from(frame.unwrap().delay)).sum::<f64>() / 100.0
}

/// Nothing waits for a file manager, so a test has to.
fn wait_until(player: &mut Driver, holds: impl Fn(&mut Driver) -> bool) {
    for _ in 0..2000 {
        if holds(player) {
            return;
        }
        sleep(Duration::from_millis(5));
    }
    panic!("it never came: {}", player.text());
}

fn after_a_game() -> Driver {
    let mut player = Driver::play("pong");
    player.return_ball(1);
    player.lose();
    player
}

#[test]
fn a_clip_has_the_ten_seconds_before_the_moment_and_overwrites_nothing() {
    let mut player = Driver::home();
    player.send(Event::FileDropped(stored_replay("pong")));
    player.tap(&[Space, Right, Right, C]);
    let first = clips(&mut player).remove(0);
    let first_bytes = fs::read(&first).unwrap();
    player.expect("The clip is saved as");
    player.tap(&[PageDown; 5]);
    player.click("Save clip");
    let [kept, second] = &clips(&mut player)[..] else { panic!("two clips and nothing else") };
    assert_eq!(fs::read(kept).unwrap(), first_bytes);
    assert_eq!([seconds_of(kept), seconds_of(second)], [4.0, 10.0]);
}

#[test]
fn a_clip_from_the_results_is_finished_even_if_the_game_is_closed() {
    let mut player = after_a_game();
    player.tap(&[C]);
    player.tap(&[Enter]);
    assert_eq!(player.title(), "Pong 0");
    player.app.close().unwrap();
    let length = player.saved()[0].header.length.seconds();
    assert!((seconds_of(&clips(&mut player)[0]) - length - 0.8).abs() < 0.03);
}

#[test]
fn a_clip_that_cannot_be_saved_says_where_and_why() {
    let mut player = after_a_game();
    fs::write(player.folder.path().join("clips"), "in the way").unwrap();
    player.tap(&[C]);
    player.app.settle();
    player.expect("The clip was not saved in");
    assert_eq!(fs::read(player.folder.path().join("clips")).unwrap(), b"in the way");
}

#[test]
fn show_file_opens_the_folder_of_the_run_and_then_of_its_clip() {
    let mut player = after_a_game();
    player.tap(&[V]);
    player.click("Show file");
    player.expect(".blip");
    wait_until(&mut player, |it| it.folder.path().join("runs/.shown").exists());
    player.tap(&[C]);
    player.app.settle();
    assert!(!player.text().contains(".blip"), "the new answer replaces the old one");
    player.click("Show clip");
    wait_until(&mut player, |it| it.folder.path().join("clips/.shown").exists());
}

#[test]
fn show_file_says_why_it_cannot() {
    let mut player = after_a_game();
    fs::write(player.folder.path().join("no desktop"), "").unwrap();
    player.tap(&[F]);
    wait_until(&mut player, |it| it.text().contains("No file manager would open"));
    fs::remove_file(&player.saved()[0].path).unwrap();
    player.tap(&[F]);
    player.expect("os error 2");
}

#[test]
fn the_timeline_marks_stages_lost_lives_and_rounds() {
    let count = |playback: &Playback, kind| {
        playback.milestones().iter().filter(|(_, it)| *it == kind).count() as u32
    };
    let figure = |playback: &Playback, name: &str| {
        let mut figures = playback.game().statistics().iter();
        figures.find(|&(it, _)| <&str>::from(it) == name).unwrap().1
    };
    let [rally, versus, arena] = ["rally", "versus", "arena"].map(|mode| {
        let mut playback = Playback::open(&stored_replay(mode)).unwrap();
        playback.seek(playback.header().length);
        playback
    });
    assert_eq!(count(&rally, Milestone::Chapter), figure(&rally, "stage") - 1);
    let points = [Milestone::PointWon, Milestone::Loss].map(|kind| count(&versus, kind));
    assert_eq!(points, versus.header().standing.scores.by_seat());
    assert_eq!(count(&arena, Milestone::Chapter), figure(&arena, "rounds"));
    assert_eq!(count(&arena, Milestone::PointWon), arena.header().standing.score());
}

#[test]
fn a_mark_is_named_under_the_pointer_and_a_click_plays_what_led_to_it() {
    let playback = Playback::open(&stored_replay("versus")).unwrap();
    let &(moment, _) = playback.milestones().iter().find(|it| it.1 == Milestone::Loss).unwrap();
    let mut player = Driver::open(Opening::Watch(Box::new(playback)), TempDir::new().unwrap());
    player.tap(&[Space]);
    let under_the_line = player.place_of("0:00.0").y + 13.0;
    let label = format!("Loss, {moment}");
    let is_found = (100..1100).step_by(5).any(|x| {
        player.send(Event::PointerMoved(vec2(x as f32, under_the_line)));
        player.text().contains(&label)
    });
    assert!(is_found);
    player.press(Button::Left);
    player.expect(&moment.offset(-3 * Ticks::PER_SECOND as i32).to_string());
}
