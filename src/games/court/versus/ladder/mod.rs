//! The ladder: six rivals, each with a face, a habit and a court, and each played to five points.

mod cast;
mod face;
mod features;
mod rules;
mod stage;
mod tactic;
mod view;

use include_dir::{Dir, include_dir};

use crate::games::court::Dimensions;
use crate::games::display::Scenery;
use crate::games::tour::{Stages, Tour, World};
pub use rules::{Ladder, Terms};
pub use stage::{Habit, Stage};
pub use tactic::{Shot, Tactic};

static V1_FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/games/court/versus/ladder/stages/v1");
static V1_STAGES: Stages<Stage> = Stages::new(&[&V1_FILES]);

/// Version 1 of the rules. It is released, so neither these values nor its stages may change.
pub static V1: Terms = Terms {
    stages: &V1_STAGES,
    tour: &Tour {
        worlds: &[World { key: "ladder", scenery: Scenery::DUSK }],
        infos: || V1_STAGES.infos(),
    },
    dimensions: Dimensions { ball_radius: 7.0, paddle_half_width: 62.0, paddle_depth: 10.0 },
    winning_points: 5,
};
