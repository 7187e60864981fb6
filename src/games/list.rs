//! The list of modes. The menu, command line, settings, scores and replays all follow it.

use super::court::{pong, rally, versus};
use super::grid::{arena, collect, snake};
use super::{Mode, Setup};

/// In the menu's order.
pub static MODES: &[&Mode] =
    &[&pong::MODE, &rally::MODE, &versus::MODE, &collect::MODE, &snake::MODE, &arena::MODE];

pub fn mode_named(name: &str) -> Option<&'static Mode> {
    MODES.iter().copied().find(|mode| mode.name.eq_ignore_ascii_case(name))
}

/// A mode's place in [`MODES`].
pub fn mode_index(mode: &Mode) -> usize {
    MODES.iter().take_while(|&&listed| listed != mode).count()
}

/// Every mode, under each version of its rules, with each combination of its options, and every stage.
pub fn all_setups() -> Vec<Setup> {
    MODES.iter().flat_map(|mode| mode.setups()).collect()
}
