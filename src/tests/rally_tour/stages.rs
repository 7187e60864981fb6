//! The setups that the bots play.

use blipcade::games::court::rally::{MODE, v2::TOUR};
use blipcade::games::{Setup, StageId};

pub fn score_run() -> Setup {
    Setup::new(&MODE)
}

pub fn setup(stage: StageId) -> Setup {
    score_run().with_stage(stage).unwrap()
}

pub fn all() -> impl Iterator<Item = (StageId, Setup)> {
    TOUR.stages().map(|stage| (stage, setup(stage)))
}
