//! The map, the stars and the way from stage to stage, on Snake's tour. All tours share them.

use std::time::Duration;

use blipcade::app::{Button, Opening, Plan, Seed};
use blipcade::games::{Ending, Game, MODES, Seat, Setup, Ticks};
use blipcade::geometry::Direction;
use blipcade::runs::{Folder, Playback, Run, RunKind};
use blipcade::settings::Key::*;
use blipcade::sound::Sfx;
use tempfile::TempDir;

use crate::driver::{Driver, setup};
use crate::{bots, stored};

fn stage(id: &str) -> Setup {
    setup(&format!("snake stage={id}"))
}

/// A run in which the demo clears a stage.
pub fn cleared(id: &str) -> Run {
    let run = bots::demo(stage(id), 0, Ticks::from_seconds(300));
    assert_eq!(run.header.standing.ending, Some(Ending::Won), "{id}");
    run
}

/// The home screen, on a folder in which these stages have been cleared.
pub fn with_cleared(stages: &[&str]) -> Driver {
    let folder = TempDir::new().unwrap();
    for (seed, id) in (0..).zip(stages) {
        let mut run = cleared(id);
        run.header.seed = seed;
        Folder::under(folder.path()).save(&run).unwrap();
    }
    Driver::open(Opening::Home, folder)
}

/// Starts the stage that is ready, and presses the keys for the demo's turns until it ends.
pub fn steer_like_the_demo(player: &mut Driver, id: &str) {
    // The restart key starts with no count.
    player.tap(&[R]);
    steer_like(player, stage(id).start(0));
}

/// Presses the keys for the turns that the demo makes in `shadow`, a copy of the game in play.
pub fn steer_like(player: &mut Driver, mut shadow: Box<dyn Game>) {
    let start = player.now;
    for tick in 1.. {
        let input = shadow.demo_input();
        shadow.tick(input);
        match input[Seat::First].turn {
            Some(Direction::Up) => player.tap(&[Up]),
            Some(Direction::Down) => player.tap(&[Down]),
            Some(Direction::Left) => player.tap(&[Left]),
            Some(Direction::Right) => player.tap(&[Right]),
            None => {}
        }
        player.now =
            start + Duration::from_secs(tick) / Ticks::PER_SECOND + Duration::from_micros(1);
        player.app.frame(player.now);
        if shadow.standing().ending.is_some() {
            return player.app.settle();
        }
    }
}

/// The results of the tour's last stage, which has just been cleared.
pub fn at_the_end_of_the_tour() -> Driver {
    let every_other = ["1", "2", "3"].map(|world| [1, 3, 5, 7].map(|it| format!("{world}-{it}")));
    in_the_last_stage(&Vec::from_iter(every_other.as_flattened().iter().map(String::as_str)))
}

fn in_the_last_stage(cleared: &[&str]) -> Driver {
    let plan = Plan { setup: stage("3-8"), seed: Seed::Fresh };
    let mut player = Driver::open(Opening::Play(plan), with_cleared(cleared).folder);
    steer_like_the_demo(&mut player, "3-8");
    player
}

fn on_the_map(stages: &[&str]) -> Driver {
    let mut player = with_cleared(stages);
    player.open_map("snake");
    assert!(player.title().ends_with("/72 (map)"));
    player
}

fn name_of(id: &str) -> String {
    stage(id).stage_info().unwrap().name().to_string()
}

#[test]
fn each_cards_map_button_leads_to_its_map_and_from_there_to_its_first_stage() {
    for mode in MODES.iter().filter(|mode| Setup::new(mode).tour().is_some()) {
        let mut player = Driver::home();
        player.open_map(mode.name);
        assert!(player.title().starts_with(&format!("{} 0/", mode.title())));
        player.tap(&[Enter]);
        assert!(player.title().ends_with("(ready)"));
        player.expect("1-1");
        player.expect("Clear it No losses Within");
        player.tap(&[Escape]);
        assert!(player.title().ends_with("(map)"));
    }
}

#[test]
fn the_two_stages_after_a_cleared_one_are_open_and_the_next_is_offered() {
    for (stages, offered) in [(&[][..], "1-1"), (&["1-2"], "1-3"), (&["1-1", "1-8"], "2-1")] {
        for (steps, is_open) in [(0, true), (1, true), (2, false)] {
            let mut player = on_the_map(stages);
            player.expect(&name_of(offered));
            player.tap(&vec![Right; steps]);
            player.tap(&[Enter]);
            assert_eq!(player.title().ends_with("(ready)"), is_open, "{stages:?} and {steps} on");
        }
    }
}

#[test]
fn a_cleared_stage_earns_stars_that_last_and_one_key_goes_on() {
    let mut player = on_the_map(&[]);
    player.tap(&[Enter]);
    steer_like_the_demo(&mut player, "1-1");
    player.wait(0.6);
    player.tap(&[Enter]);
    player.expect(&name_of("1-2"));
    assert!(player.title().ends_with("(ready)"));

    let mut player = player.reopen();
    player.expect("3 of 72 stars");
    player.open_map("snake");
    player.expect("3/72");
}

#[test]
fn a_stage_is_counted_in_unless_a_turn_starts_it() {
    for (key, has_moved) in [(Enter, false), (Up, true)] {
        let mut player = Driver::play("snake stage=1-1");
        player.tap(&[key]);
        player.wait(1.1);
        assert_eq!(player.text().contains("25 s"), has_moved, "{}", player.text());
    }
}

#[test]
fn a_lost_stage_is_tried_again_with_one_key() {
    let mut player = Driver::play("snake stage=3-4");
    player.tap(&[Enter]);
    player.lose();
    player.tap(&[Enter]);
    assert_eq!(player.title(), "Snake 0");
    player.expect(&name_of("3-4"));
}

#[test]
fn a_stages_best_is_watched_and_raced_and_a_race_can_be_the_new_best() {
    let mut player = on_the_map(&["1-1"]);
    player.tap(&[Left, V]);
    assert_eq!(player.title(), "Snake 0 (replay)");
    player.tap(&[Escape]);
    player.click("Race");
    player.expect("Race a ghost: 0:21.4 to beat");
    steer_like_the_demo(&mut player, "1-1");
    player.wait(2.5);
    player.expect("Tied with the ghost");
    let race = player.saved()[1].header;
    assert!(race.kind == RunKind::Race && race.table().is_some());
}

#[test]
fn a_ghost_that_lost_sets_no_time_and_a_record_against_it_has_one_fanfare() {
    let unfinished = bots::demo(stage("1-1"), 0, Ticks::from_seconds(5));
    let playback = Box::new(Playback::new(unfinished.into()).unwrap());
    let mut player = Driver::open(Opening::Watch(playback), TempDir::new().unwrap());
    player.tap(&[G]);
    player.expect("an earlier try, which was lost");
    steer_like_the_demo(&mut player, "1-1");
    player.wait(2.5);
    let is_fanfare = |sfx: &&Sfx| matches!(sfx, Sfx::Victory | Sfx::Record);
    assert_eq!(player.heard.iter().filter(is_fanfare).count(), 1);
}

#[test]
fn the_mouse_alone_changes_world_and_a_locked_stage_says_why() {
    let mut player = on_the_map(&[]);
    player.click(&stage("1-1").tour().unwrap().worlds[2].name());
    player.click("3-2");
    player.expect(&name_of("3-2"));
    player.expect("Clear the stages before it");
    player.click("Back");
    assert_eq!(player.title(), "blipcade");
}

#[test]
fn the_last_stage_leads_to_a_finale_that_comes_to_rest() {
    let mut player = at_the_end_of_the_tour();
    player.lose();
    player.click("Finale");
    assert_eq!(player.title(), "Snake (finale)");
    player.expect("TOUR COMPLETE");
    player.wait(13.0);
    assert!(player.app.next_frame().is_none());
    player.tap(&[Right, Enter]);
    assert!(player.title().ends_with("/72 (map)"));
}

#[test]
fn a_player_who_jumped_to_the_last_stage_goes_on_where_they_left_off() {
    let mut player = in_the_last_stage(&["1-1", "1-2"]);
    player.lose();
    player.click("Next stage");
    player.expect(&name_of("1-3"));
}

#[test]
fn a_mouse_player_goes_from_stage_to_stage_wherever_the_pointer_was_left() {
    for resting_on in ["Again", "Watch", "Map", "1-1"] {
        let mut player = Driver::play("snake stage=1-1");
        steer_like_the_demo(&mut player, "1-1");
        player.wait(2.5);
        player.hover(resting_on);
        for (id, next) in [("1-1", "1-2"), ("1-2", "1-3")] {
            steer_like_the_demo(&mut player, id);
            player.wait(2.5);
            player.press(Button::Left);
            player.press(Button::Left);
            assert_eq!(player.title(), "Snake 0", "from {resting_on}");
            player.expect(next);
            player.tap(&[P]);
        }
    }
}

#[test]
fn the_results_say_what_the_next_star_needs() {
    for (name, words) in [("stars-careful", "s faster"), ("stars-quick", "clear it with no losses")]
    {
        let header = *stored::open(name).header();
        let mut player = Driver::open(
            Opening::Play(Plan { setup: header.setup, seed: Seed::Fresh }),
            TempDir::new().unwrap(),
        );
        player.tap(&[R]);
        player.play_like(stored::open(name));
        player.wait(2.5);
        player.expect("For the next star");
        player.expect(words);
    }
}

#[test]
fn snakes_first_stage_asks_for_a_turn_until_one_is_made() {
    let mut player = Driver::play("snake stage=1-1");
    player.tap(&[R]);
    player.wait(6.0);
    player.expect("Turn to reach");
    player.tap(&[Up]);
    player.wait(0.1);
    assert!(!player.text().contains("Turn to reach"));
}
