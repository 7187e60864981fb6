//! Scores, replays, races and practice, from the game to the disk and back.

use blipcade::app::{Button, Event, Opening, Plan, Seed};
use blipcade::games::Ticks;
use blipcade::runs::{Folder, MAX_TICKS, Playback, RunKind};
use blipcade::scene::measure;
use blipcade::settings::Key::*;
use blipcade::sound::Sfx;
use tempfile::TempDir;

use crate::bots;
use crate::driver::{Driver, setup, stored_replay};
use crate::playing::scored_in_collect;

fn watching(mode: &str) -> Driver {
    let mut viewer = Driver::home();
    viewer.send(Event::FileDropped(stored_replay(mode)));
    viewer
}

#[test]
fn game_over_gives_the_rank_and_the_home_screen_the_best() {
    let mut pong = Driver::play("pong");
    for (hits, words, cheers) in [
        (2, "GAME OVER 2 Your first score", 0),
        (1, "GAME OVER 1 1 below the best Rank 2", 0),
        (5, "NEW RECORD 5 3 more than the old best", 1),
    ] {
        pong.return_ball(hits);
        pong.lose();
        pong.expect(words);
        assert_eq!(pong.heard.iter().filter(|&&sfx| sfx == Sfx::Record).count(), cheers);
    }
    pong.reopen().expect("Best 5");
}

#[test]
fn a_run_that_has_scored_counts_when_it_is_cut_short() {
    let mut by_menu = scored_in_collect();
    let mut by_closing = scored_in_collect();
    let mut scoreless = Driver::play("pong");
    by_menu.tap(&[P, Down, Right, Enter]);
    by_closing.app.close().unwrap();
    for player in [&mut by_menu, &mut by_closing] {
        let saved = player.saved();
        assert_eq!(
            (saved.len(), Playback::open(&saved[0].path).unwrap().header().standing.score()),
            (1, 1)
        );
    }
    by_menu.expect("Best 1");
    assert!(!by_menu.text().contains("record"), "a first run beats nothing");
    scoreless.tap(&[R, R]);
    scoreless.app.close().unwrap();
    assert_eq!(scoreless.saved(), []);
}

#[test]
fn a_record_that_is_cut_short_is_announced() {
    let mut pong = Driver::play("pong");
    pong.return_ball(1);
    pong.lose();
    pong.return_ball(2);
    pong.tap(&[P, Down, Right, Enter]);
    pong.expect("New Pong record: 2");
}

#[test]
fn a_chosen_seed_and_a_score_of_nothing_are_saved_but_not_ranked() {
    for (seed, words) in
        [(Seed::Chosen(5), "top 10 (seeded)"), (Seed::Daily, "GAME OVER 0 3 length")]
    {
        let mut snake = Driver::open(
            Opening::Play(Plan { setup: setup("snake maze=box"), seed }),
            TempDir::new().unwrap(),
        );
        snake.tap(&[Enter]);
        snake.lose();
        snake.expect(words);
        assert_eq!(snake.saved().len(), 1);
    }
}

#[test]
fn another_windows_runs_show_up() {
    let mut player = Driver::home();
    Folder::under(player.folder.path()).save(&bots::demo(setup("pong"), 0, Ticks(1100))).unwrap();
    player.send(Event::Focused);
    player.app.settle();
    player.expect("Best 3");
}

#[test]
fn a_replay_pauses_steps_seeks_and_changes_speed() {
    let mut viewer = watching("pong");
    for (keys, seconds, clock) in [
        (&[][..], 1.01, "0:01.0"),
        (&[Up, Up, Up], 1.0, "0:05.0"),
        (&[Down; 5], 2.0, "0:05.5"),
        (&[Space, Right, Right, Left], 3.0, "0:07.5"),
        (&[Period; 24], 1.0, "0:07.6"),
        (&[Home], 1.0, "0:00.0"),
    ] {
        viewer.tap(keys);
        viewer.wait(seconds);
        viewer.expect(clock);
    }
    let length = Playback::open(&stored_replay("pong")).unwrap().header().length;
    viewer.point(900.0, 582.0);
    viewer.send(Event::ButtonDown(Button::Left));
    // The middle of the timeline, which Back has pushed to the left.
    let back = measure("Back") + 44.0;
    viewer.point(640.0 - back / 2.0, 100.0);
    viewer.send(Event::ButtonUp(Button::Left));
    viewer.point(0.0, 582.0);
    viewer.expect(&Ticks(length.0 / 2).to_string());
}

#[test]
fn a_dropped_file_pauses_the_game_and_a_bad_one_is_explained() {
    let mut player = scored_in_collect();
    player.send(Event::FileDropped("Cargo.toml".into()));
    player.expect("Cargo.toml: not a blipcade replay");
    for mode in ["rally", "snake"] {
        player.send(Event::FileDropped(stored_replay(mode)));
    }
    assert_eq!(player.title(), "Snake 0 (replay)");
    player.tap(&[Escape]);
    assert_eq!(player.title(), "Collect 1 (paused)");
}

#[test]
fn retrying_goes_back_five_seconds_as_practice_that_replays() {
    let mut pong = Driver::play("pong");
    pong.return_ball(6);
    pong.lose();
    pong.tap(&[T]);
    assert_eq!(pong.title(), "Pong 2");
    let ball = pong.ball();
    pong.wait(1.1);
    assert_eq!(pong.ball(), ball);
    pong.lose();
    pong.expect("top 10 (practice)");
    let practice = Playback::open(&pong.saved()[1].path).unwrap();
    assert_eq!(practice.header().kind, RunKind::Practice);
}

#[test]
fn a_race_plays_the_ghosts_seed_and_tells_the_gap() {
    for mode in ["rally", "snake"] {
        let mut racer = watching(mode);
        let ghost = Playback::open(&stored_replay(mode)).unwrap();
        racer.tap(&[G, Enter]);
        racer.expect("tied");
        racer.wait(5.0);
        racer.expect(" behind");
        racer.tap(&[if mode == "snake" { Up } else { Left }]);
        racer.lose();
        let raced = racer.saved()[0].header;
        let own = raced.standing.score();
        let other = ghost.header().standing.score();
        racer.expect(&format!("GHOST WINS {own} You: {own}. The ghost: {other}"));
        assert_eq!((raced.kind, raced.seed), (RunKind::Race, ghost.header().seed));
    }
}

#[test]
fn a_run_that_reaches_24_hours_ends_and_is_saved() {
    let collect = setup("collect");
    let almost = MAX_TICKS.offset(-100);
    let run = bots::record(&mut *collect.start(0), collect, 0, |_, at| {
        (at < almost).then(Default::default)
    });
    let mut player = Driver::open(
        Opening::Watch(Box::new(Playback::new(run.into()).unwrap())),
        TempDir::new().unwrap(),
    );
    player.tap(&[End, T]);
    player.lose();
    player.expect("OUT OF TIME");
    assert_eq!(player.saved()[0].header.length, MAX_TICKS);
}
