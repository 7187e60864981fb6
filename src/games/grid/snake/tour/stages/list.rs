//! The worlds in their order.

use super::{dunes, pond, temple};
use crate::games::grid::snake::tour::stage::Stage;
use crate::games::grid::view::Garden;
use crate::games::tour::{StageInfo, Tour, World};
use crate::games::{StageId, Ticks};

static STAGES: [&[Stage; 8]; 3] = [&pond::STAGES, &dunes::STAGES, &temple::STAGES];

pub static TOUR: Tour = Tour {
    worlds: &[
        World { key: "pond", scenery: Garden::POND.scenery, stages: 8 },
        World { key: "dunes", scenery: Garden::DUNES.scenery, stages: 8 },
        World { key: "temple", scenery: Garden::TEMPLE.scenery, stages: 8 },
    ],
    info,
};

pub fn stage(id: StageId) -> &'static Stage {
    &STAGES[usize::from(id.world - 1)][usize::from(id.number - 1)]
}

pub fn info(id: StageId) -> StageInfo {
    let stage = stage(id);
    StageInfo { key: stage.key, par: Ticks::from_seconds(stage.par_seconds) }
}
