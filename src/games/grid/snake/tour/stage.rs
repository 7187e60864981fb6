//! A stage's file, such as `stages/v1/2-4.toml`. Its keys are the fields of [`Stage`].

use std::num::NonZeroU32;

use serde::Deserialize;

use super::picture::Picture;
use crate::games::grid::{Landscape, Snake};
use crate::games::tour::{StageFile, StageInfo};
use crate::games::{StageId, Ticks};

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Stage {
    /// Its name is the message `stage-KEY`, and its one idea is `idea-KEY`.
    pub key: String,
    /// `"pond"`, `"dunes"` or `"temple"`.
    pub landscape: Landscape,
    /// Optional. A boss stands out on the map, and its music starts strong.
    #[serde(default)]
    pub is_boss: bool,
    /// Optional. Until the player has turned, the stage asks for a turn in place of giving its idea.
    #[serde(default)]
    pub teaches_turning: bool,
    pub step_ms: NonZeroU32,
    /// About a fifth more than the median time of the tuning family of bots.
    pub par_seconds: u16,
    /// The length to which the snake grows before it has eaten anything.
    pub length: usize,
    /// The steps for which a shutter is open, and then shut. Only for a stage with shutters.
    pub beat_steps: Option<NonZeroU32>,
    /// A list of rows. `picture.rs` has the legend.
    pub picture: Picture,
}

impl StageFile for Stage {
    fn info(&'static self, id: StageId) -> StageInfo {
        let par = Ticks::from_seconds(self.par_seconds.into());
        StageInfo { id, key: &self.key, par, is_boss: self.is_boss }
    }
}

impl Stage {
    /// The snake at the start of each life.
    pub(super) fn new_snake(&self) -> Snake {
        let (head, heading) = self.picture.start;
        Snake::new(head, heading, self.step_ms.get())
    }
}
