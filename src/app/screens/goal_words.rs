//! The words for a stage's goals and its best run, for the map and for the dialogs of play.

use crate::games::tour::StageInfo;
use crate::messages::{Text, text};
use crate::runs::{Header, League, Table};

/// In the order of the stars.
pub fn goals(info: StageInfo) -> [Text; 3] {
    let seconds = info.par.seconds().round() as u32;
    [text!("goal-clear"), text!("goal-no-loss"), text!("goal-par", seconds = seconds)]
}

pub fn best(run: &Header) -> Text {
    let time = run.length.to_string();
    let best = match run.name {
        Some(name) => text!("best-time-by", time = time, name = name),
        None => text!("best-time", time = time),
    };
    if Table::of(run.setup, run.kind).league == League::Assisted {
        text!("with-assists", best = best)
    } else {
        best
    }
}
