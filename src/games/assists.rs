//! Help that changes how a run is played, and so gives it a score table of its own.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

/// Replay files store this, so its fields and their order are fixed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Assists {
    /// How fast the game ran. Rules count in ticks, so they do not notice.
    pub speed_percent: u8,
    pub aim_guide: bool,
    pub endless_lives: bool,
    /// The game presses the action button. Files store it in a field of its own.
    #[serde(skip)]
    pub auto_button: bool,
}

impl Assists {
    pub const NONE: Self =
        Self { speed_percent: 100, aim_guide: false, endless_lives: false, auto_button: false };
    pub const SPEEDS_PERCENT: RangeInclusive<u8> = 50..=100;

    /// The most help of each kind that either gives.
    pub fn joined(self, other: Self) -> Self {
        Self {
            speed_percent: self.speed_percent.min(other.speed_percent),
            aim_guide: self.aim_guide || other.aim_guide,
            endless_lives: self.endless_lives || other.endless_lives,
            auto_button: self.auto_button || other.auto_button,
        }
    }
}
