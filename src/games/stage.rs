//! The name of one stage in a mode's worlds.

use std::fmt;

use serde::{Deserialize, Serialize};

/// Written `2-4`. Replay files store this, so its fields and their order are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct StageId {
    /// From 1.
    pub world: u8,
    /// From 1.
    pub number: u8,
}

impl fmt::Display for StageId {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{}", self.world, self.number)
    }
}
