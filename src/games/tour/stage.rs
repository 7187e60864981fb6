//! The name of one stage in a mode's tour.

use std::fmt;
use std::str::FromStr;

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

impl FromStr for StageId {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let parse = || {
            let (world, number) = text.split_once('-')?;
            Some(Self { world: world.trim().parse().ok()?, number: number.trim().parse().ok()? })
        };
        parse().ok_or("expected a world and a stage, like 2-4")
    }
}
