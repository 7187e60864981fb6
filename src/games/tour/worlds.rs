//! What the map and the command line know about a tour. The stages themselves are the game's own data.

use super::StageId;
use crate::games::Ticks;
use crate::games::display::Scenery;
use crate::messages::{Text, label, text};

pub struct Tour {
    pub worlds: &'static [World],
    /// In the order of play.
    pub infos: fn() -> &'static [StageInfo],
}

pub struct World {
    /// Its name is the label `world-KEY`.
    pub key: &'static str,
    pub scenery: Scenery,
}

#[derive(Clone, Copy, Debug)]
pub struct StageInfo {
    pub id: StageId,
    /// Its name is the label `stage-KEY`, and its one idea is `idea-KEY`.
    pub key: &'static str,
    /// The time to beat. Stored runs hold the stars that it gave, so it is one of the rules.
    pub par: Ticks,
    pub is_boss: bool,
}

impl Tour {
    /// Every stage, in the order of play.
    pub fn stages(&self) -> impl Iterator<Item = StageId> + Clone + use<> {
        (self.infos)().iter().map(|info| info.id)
    }

    /// The stages of one world, which is counted from 1.
    pub fn stages_in(&self, world: u8) -> impl Iterator<Item = StageId> + use<> {
        self.stages().filter(move |stage| stage.world == world)
    }

    pub fn has(&self, stage: StageId) -> bool {
        self.stages().any(|known| known == stage)
    }

    /// Of a stage that the tour has.
    pub fn info(&self, stage: StageId) -> StageInfo {
        *(self.infos)().iter().find(|info| info.id == stage).expect("the tour has the stage")
    }

    /// The world of a stage that the tour has.
    pub fn world(&self, stage: StageId) -> &World {
        &self.worlds[usize::from(stage.world) - 1]
    }

    /// The stage that follows, unless this is the last.
    pub fn after(&self, stage: StageId) -> Option<StageId> {
        self.stages().find(|&later| later > stage)
    }
}

impl World {
    pub fn name(&self) -> Text {
        label("world", self.key)
    }
}

impl StageInfo {
    pub fn name(self) -> Text {
        label("stage", self.key)
    }

    /// Its number and its name.
    pub fn caption(self) -> Text {
        text!("stage-caption", stage = self.id.to_string(), name = self.name())
    }

    pub fn idea(self) -> Text {
        label("idea", self.key)
    }
}
