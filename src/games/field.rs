//! The space in which every game is played, and its two ends.

use crate::geometry::Rect;

pub const FIELD: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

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
