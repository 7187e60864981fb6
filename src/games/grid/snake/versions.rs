//! Each released version of Snake's rules, as data.
//!
//! A new version has a folder in `tour/stages/` with only the stages that it adds or changes, and
//! takes the terms that it keeps from the version before: `TourTerms { lives: 5, ..TOUR_TERMS_1 }`.

use include_dir::{Dir, include_dir};

use super::rules::{SnakeGame, Terms};
use super::tour::{Stage, StageGame, TourTerms};
use crate::games::grid::view::Garden;
use crate::games::tour::{Stages, Tour, World};
use crate::games::{Game, NewGame, Rank, RulesVersion, Ruleset};

pub static RULESETS: &[Ruleset] = &[Ruleset {
    version: RulesVersion(1),
    tour: Some(&Tour { worlds: WORLDS, infos: || STAGES_1.infos() }),
    has_button: false,
    new_game: |new| new_game(new, TERMS_1, TOUR_TERMS_1, &STAGES_1),
    rank: Rank::by_points,
}];

static FOLDER_1: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/grid/snake/tour/stages/v1");
static STAGES_1: Stages<Stage> = Stages::new(&[&FOLDER_1]);
const TERMS_1: Terms = Terms { meals_per_bonus: 5, bonus_points: 5, bonus_steps: 50 };
const TOUR_TERMS_1: TourTerms =
    TourTerms { lives: 3, steps_per_critter_move: 3, steps_per_guardian_move: 2 };

// The newest version's data, for bots and tests.
pub static STAGES: &Stages<Stage> = &STAGES_1;
pub const TERMS: Terms = TERMS_1;
pub const TOUR_TERMS: TourTerms = TOUR_TERMS_1;

const WORLDS: &[World] = &[
    World { key: "pond", scenery: Garden::POND.scenery },
    World { key: "dunes", scenery: Garden::DUNES.scenery },
    World { key: "temple", scenery: Garden::TEMPLE.scenery },
];

fn new_game(
    new: NewGame,
    terms: Terms,
    tour_terms: TourTerms,
    stages: &'static Stages<Stage>,
) -> Box<dyn Game> {
    match new.stage {
        Some(id) => Box::new(StageGame::new(tour_terms, id, stages.get(id), new.assists)),
        None => Box::new(SnakeGame::new(terms, new.options.get(), new.options.get(), new.seed)),
    }
}
