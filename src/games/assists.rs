//! Help that changes how a run is played, and so keeps it out of the score tables.

use serde::{Deserialize, Serialize};

/// Replay files store this, so its fields and their order are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Assists {
    /// How fast the game ran. Rules count in ticks, so they do not notice.
    pub speed_percent: u8,
    pub aim_guide: bool,
    pub endless_lives: bool,
}

impl Assists {
    pub const NONE: Self = Self { speed_percent: 100, aim_guide: false, endless_lives: false };
}
