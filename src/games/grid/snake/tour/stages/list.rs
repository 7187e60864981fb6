//! The worlds in their order.

use super::{dunes, pond, temple};
use crate::games::grid::snake::tour::stage::Stage;
use crate::games::grid::view::Garden;
use crate::games::tour::{StageInfo, Tour, World};
use crate::games::{StageId, Ticks};

static STAGES: [&[Stage; 8]; 3] = [&pond::STAGES, &dunes::STAGES, &temple::STAGES];

pub static TOUR: Tour = Tour {
    worlds: &[
        World { key: "pond", scenery: Garden::POND.scenery },
        World { key: "dunes", scenery: Garden::DUNES.scenery },
        World { key: "temple", scenery: Garden::TEMPLE.scenery },
    ],
    infos: || {
        static INFOS: std::sync::LazyLock<Vec<crate::games::tour::StageInfo>> =
            std::sync::LazyLock::new(|| {
                let ids =
                    (1..=3).flat_map(|world| (1..=8).map(move |number| StageId { world, number }));
                ids.map(info).collect()
            });
        &INFOS
    },
};

pub fn stage(id: StageId) -> &'static Stage {
    &STAGES[usize::from(id.world - 1)][usize::from(id.number - 1)]
}

pub fn info(id: StageId) -> StageInfo {
    let stage = stage(id);
    StageInfo {
        id,
        is_boss: id == StageId { world: 3, number: 8 },
        key: stage.key,
        par: Ticks::from_seconds(stage.par_seconds),
    }
}
