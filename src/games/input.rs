//! Time in ticks, and the one input that drives every game.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::FIELD;
use crate::geometry::Direction;

/// A length of play, or a moment counted from the start of a run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Ticks(pub u32);

impl Ticks {
    pub const PER_SECOND: u32 = 240;

    pub const fn from_seconds(seconds: u32) -> Self {
        Self(seconds * Self::PER_SECOND)
    }

    pub fn seconds(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_SECOND)
    }

    /// This moment shifted, but not to before the start.
    pub fn offset(self, ticks: i32) -> Self {
        Self(self.0.saturating_add_signed(ticks))
    }
}

/// `1:05.3`, or `2:01:05` from an hour up.
impl fmt::Display for Ticks {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let tenths = self.0 / (Self::PER_SECOND / 10);
        let (hours, minutes, seconds) = (tenths / 36_000, tenths / 600 % 60, tenths / 10 % 60);
        match hours {
            0 => write!(out, "{minutes}:{seconds:02}.{}", tenths % 10),
            _ => write!(out, "{hours}:{minutes:02}:{seconds:02}"),
        }
    }
}

/// All that the rules learn about the players in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Input {
    /// By [`Side`]. The top one counts only when a second person holds it.
    pub paddles: [PaddleX; 2],
    pub turn: Option<Direction>,
}

impl Input {
    /// One player's paddle at `x`.
    pub fn paddle(x: f32) -> Self {
        Self { paddles: [PaddleX::nearest(x), PaddleX::default()], turn: None }
    }

    pub fn turn(turn: Option<Direction>) -> Self {
        Self { turn, ..Self::default() }
    }
}

/// Where a paddle's centre is wanted, in whole units of the field. The rules keep it inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaddleX(pub i16);

impl PaddleX {
    pub fn nearest(x: f32) -> Self {
        Self(x.round() as i16)
    }

    pub fn units(self) -> f32 {
        self.0.into()
    }
}

impl Default for PaddleX {
    fn default() -> Self {
        Self((FIELD.max.x / 2.0) as i16)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Bottom,
    Top,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Bottom, Self::Top];

    pub fn other(self) -> Self {
        match self {
            Self::Bottom => Self::Top,
            Self::Top => Self::Bottom,
        }
    }

    /// The sign of y in the direction from this side into the field.
    pub fn inward(self) -> f32 {
        match self {
            Self::Bottom => -1.0,
            Self::Top => 1.0,
        }
    }

    /// The y that lies `depth` in from this side's edge.
    pub fn y_at(self, depth: f32) -> f32 {
        match self {
            Self::Bottom => FIELD.max.y - depth,
            Self::Top => depth,
        }
    }
}

/// Which parts of an [`Input`] the people at the machine supply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controls {
    /// One or two paddle positions. A centre stays `margin` from the side walls.
    Paddles {
        two_players: bool,
        margin: f32,
    },
    Turns,
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lengths_read_like_a_clock() {
        assert_eq!(Ticks(65 * 240 + 72).to_string(), "1:05.3");
        assert_eq!(Ticks::from_seconds(7265).to_string(), "2:01:05");
    }
}
