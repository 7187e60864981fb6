//! The stages and terms of each version of the rules. A released version never changes.
//!
//! A new version has a folder under `stages/` with only the stages that it adds or changes, and
//! terms that end in `..V3`. It also needs a `Ruleset` in the mode's list.

use include_dir::{Dir, include_dir};

use super::smash::SmashTerms;
use super::stage::Stage;
use super::terms::{GemDrift, Pool, Ramp, ScoreRun, Terms};
use crate::games::Ticks;
use crate::games::court::per_tick;
use crate::games::display::Scenery;
use crate::games::tour::{Stages, Tour, World};

const WORLDS: &[World] = &[
    World { key: "dusk", scenery: Scenery::DUSK },
    World { key: "lagoon", scenery: Scenery::LAGOON },
    World { key: "forge", scenery: Scenery::FORGE },
    World { key: "orbit", scenery: Scenery::ORBIT },
];

pub static V2_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/court/rally/stages/v2");
static V2_STAGES: Stages<Stage> = Stages::new(&[&V2_FILES]);

pub static V2: Terms = Terms {
    stages: &V2_STAGES,
    tour: &Tour { worlds: WORLDS, infos: || V2_STAGES.infos() },
    lives: 3,
    ball_radius: 7.0,
    paddle_depth: 10.0,
    serve_slope: 0.2,
    deflected_speed: per_tick(540.0),
    gem_drift: GemDrift { gems_left: 2, delay: Ticks::from_seconds(3) },
    bosses_drift_to_ball: true,
    smash: None,
    blasts_take_gems: false,
    finale_gems: None,
    score_run: ScoreRun {
        // The first stage of a world only teaches, so it is left out.
        pools: &[
            Pool { world: 1, numbers: &[2, 3, 4] },
            Pool { world: 1, numbers: &[5, 6, 7] },
            Pool { world: 1, numbers: &[8] },
            Pool { world: 2, numbers: &[2, 3, 4] },
            Pool { world: 2, numbers: &[5, 6, 7] },
            Pool { world: 2, numbers: &[8] },
            Pool { world: 3, numbers: &[2, 3, 4] },
            Pool { world: 3, numbers: &[5, 6, 7] },
            Pool { world: 3, numbers: &[8] },
            Pool { world: 4, numbers: &[2, 3, 4] },
            Pool { world: 4, numbers: &[5, 6, 7] },
            Pool { world: 4, numbers: &[8] },
        ],
        ball_speed: Ramp { first: 530.0, step: 24.0, last: 770.0 },
        paddle_half_width: Ramp { first: 94.0, step: -3.0, last: 44.0 },
    },
};

static V3_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/court/rally/stages/v3");
static V3_STAGES: Stages<Stage> = Stages::new(&[&V2_FILES, &V3_FILES]);

pub static V3: Terms = Terms {
    stages: &V3_STAGES,
    tour: &Tour { worlds: WORLDS, infos: || V3_STAGES.infos() },
    deflected_speed: per_tick(500.0),
    // Only a player who is stuck gets help.
    gem_drift: GemDrift { gems_left: 0, delay: Ticks::from_seconds(8) },
    bosses_drift_to_ball: false,
    smash: Some(SmashTerms {
        gems_to_charge: 3,
        speed: per_tick(960.0),
        wake: 42.0,
        perfect_wake: 72.0,
    }),
    blasts_take_gems: true,
    finale_gems: Some(5),
    ..V2
};
