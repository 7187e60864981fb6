//! A ball's position and motion.

use crate::games::{FIELD, Side};
use crate::geometry::Vec2;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ball {
    pub at: Vec2,
    /// In units a tick. Never level, so the ball always reaches a paddle's line.
    pub velocity: Vec2,
    /// From -1, curving to the left, to 1.
    pub spin: f32,
}

impl Ball {
    pub fn new(at: Vec2, velocity: Vec2) -> Self {
        Self { at, velocity, spin: 0.0 }
    }

    /// The side that the ball is moving toward.
    pub fn heading(self) -> Side {
        if self.velocity.y > 0.0 { Side::Bottom } else { Side::Top }
    }

    /// Where a straight flight, mirrored by the walls, would cross the height `y`.
    pub fn straight_to(self, y: f32, radius: f32) -> f32 {
        let without_walls = self.at.x + self.velocity.x / self.velocity.y * (y - self.at.y);
        let span = FIELD.max.x - 2.0 * radius;
        radius + span - ((without_walls - radius).rem_euclid(2.0 * span) - span).abs()
    }
}
