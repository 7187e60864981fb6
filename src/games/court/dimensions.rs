//! The sizes of a court's ball and paddles, and its unit of speed.

use super::Ball;
use crate::games::{FIELD, Side, Ticks};

/// A speed in units a second, as units a tick.
pub const fn per_tick(per_second: f32) -> f32 {
    per_second / Ticks::PER_SECOND as f32
}

/// The nearest centre at which a paddle of `half_width` lies wholly in the field.
pub fn keep_inside(paddle_x: f32, half_width: f32) -> f32 {
    paddle_x.clamp(half_width, FIELD.max.x - half_width)
}

#[derive(Clone, Copy, Debug)]
pub struct Dimensions {
    pub ball_radius: f32,
    pub paddle_half_width: f32,
    pub paddle_depth: f32,
}

impl Dimensions {
    /// The farthest that a ball's centre can be from a paddle's and still be hit.
    pub fn reach(self) -> f32 {
        self.paddle_half_width + self.ball_radius
    }

    /// The y of the ball's centre when its edge is level with a paddle's face.
    pub fn line(self, side: Side) -> f32 {
        side.y_at(self.paddle_depth + self.ball_radius)
    }

    /// Until a ball reaches the line that it is heading for, if nothing turns it.
    pub fn ticks_to_line(self, ball: Ball) -> f32 {
        (self.line(ball.heading()) - ball.at.y) / ball.velocity.y
    }

    pub(super) fn keep_inside(self, paddle_x: f32) -> f32 {
        keep_inside(paddle_x, self.paddle_half_width)
    }
}
