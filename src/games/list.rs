//! The list of modes. The menu, command line, settings, scores and replays all follow it.

use super::court::{pong, rally, versus};
use super::grid::{arena, collect, snake};
use super::{Mode, Setup};

/// In the order of the home screen, where those with large cards come first.
pub static MODES: &[&Mode] =
    &[&rally::MODE, &snake::MODE, &pong::MODE, &collect::MODE, &versus::MODE, &arena::MODE];

pub fn mode_named(name: &str) -> Option<&'static Mode> {
    MODES.iter().copied().find(|mode| mode.name.eq_ignore_ascii_case(name))
}

/// A mode's index in [`MODES`].
pub fn mode_index(mode: &Mode) -> usize {
    MODES.iter().take_while(|&&listed| listed != mode).count()
}

/// Every mode, under each version of its rules, with each combination of its options, and every stage.
pub fn all_setups() -> Vec<Setup> {
    MODES.iter().flat_map(|mode| mode.setups()).collect()
}
