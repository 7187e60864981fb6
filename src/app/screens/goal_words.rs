//! The words for a stage's three goals, for the map and for the dialogs of play.

use crate::games::tour::StageInfo;
use crate::messages::{Text, text};

/// In the order of the stars.
pub fn goals(info: StageInfo) -> [Text; 3] {
    let seconds = info.par.seconds().round() as u32;
    [text!("goal-clear"), text!("goal-no-loss"), text!("goal-par", seconds = seconds)]
}
