//! The setups that the bots play.

use blipcade::games::court::rally::{MODE, Rally, V3};
use blipcade::games::{Setup, StageId};

pub fn score_run() -> Setup {
    Setup::new(&MODE)
}

pub fn setup(stage: StageId) -> Setup {
    score_run().with_stage(stage).unwrap()
}

/// The game under the newest rules, as its own type, so that a bot can see the board.
pub fn start(setup: Setup, seed: u64) -> Rally {
    Rally::new(V3, setup.stage(), setup.assists, seed)
}

pub fn all() -> impl Iterator<Item = (StageId, Setup)> {
    score_run().tour().unwrap().stages().map(|stage| (stage, setup(stage)))
}
