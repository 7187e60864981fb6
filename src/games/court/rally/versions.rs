//! The stages and terms of each version of the rules. A released version never changes.
//!
//! A new version has a folder under `stages/` with only the stages that it adds or changes, and
//! terms that end in `..V2`. It also needs a `Ruleset` in the mode's list.

use include_dir::{Dir, include_dir};

use super::stage::Stage;
use super::terms::{Pool, Ramp, ScoreRun, Terms};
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
    gems_drift_to_ball: true,
    bosses_drift_to_ball: true,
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
