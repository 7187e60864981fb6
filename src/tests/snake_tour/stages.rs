//! What every stage promises.

use blipcade::games::grid::snake::tour::StageGame;
use blipcade::games::grid::snake::{MODE, STAGES, TOUR_TERMS};
use blipcade::games::{Assists, Ending, Rules, Setup, Ticks};

use super::players::search;
use super::report::{CHECKING, median_seconds};
use crate::bots::demo;

#[test]
fn a_searching_bot_earns_three_stars_on_every_stage_at_the_rate_of_a_hand() {
    for (stage, _) in STAGES.iter() {
        assert!(search(stage).is_some(), "{stage}");
    }
}

#[test]
fn most_bots_clear_every_stage_in_20_to_90_seconds() {
    for (stage, _) in STAGES.iter() {
        let attempts = CHECKING.attempts(stage, 2);
        let clears = attempts.iter().filter(|it| it.stars() > 0).count();
        assert!(2 * clears > attempts.len(), "{stage}");
        assert!((20.0..=90.0).contains(&median_seconds(&attempts)), "{stage}");
    }
}

#[test]
fn the_demo_clears_every_stage_in_the_same_way_whatever_the_seed() {
    for (stage, _) in STAGES.iter() {
        let setup = Setup::new(&MODE).with_stage(stage).unwrap();
        let [first, second] = [1, 2].map(|seed| demo(setup, seed, Ticks::from_seconds(90)).header);
        assert_eq!(first.standing.ending, Some(Ending::Won), "{stage}");
        assert_eq!(first.length, second.length, "{stage}");
    }
}

#[test]
fn every_stage_has_a_short_name_and_an_idea_of_one_line() {
    for info in STAGES.infos() {
        assert!(info.name().chars().count() <= 16, "{}", info.key);
        assert!(info.idea().chars().count() <= 44, "{}", info.key);
        assert!(info.idea().contains(' '), "{}", info.key);
    }
}

#[test]
fn a_stage_without_a_crash_allocates_nothing_in_its_ticks() {
    for (stage, _) in STAGES.iter() {
        let mut game = StageGame::new(TOUR_TERMS, stage, STAGES.get(stage), Assists::NONE);
        let allocations = allocation_counter::measure(|| {
            while game.is_moving() && game.standing().ending.is_none() {
                game.tick(game.demo_input());
            }
        });
        assert_eq!(allocations.count_total, 0, "{stage}");
    }
}
