//! The ball's swept flight from one contact to the next.

use super::shot;
use crate::games::{FIELD, Side};
use crate::geometry::{Capsule, Vec2};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Ball {
    pub at: Vec2,
    /// In units a tick. Never level, so the ball always reaches a paddle's line.
    pub velocity: Vec2,
    /// From -1, curving to the left, to 1.
    pub spin: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Touch {
    Wall,
    Obstacle,
    /// The ball is level with a paddle's face, and not yet turned back.
    Line(Side),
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
        let unfolded = self.at.x + self.velocity.x / self.velocity.y * (y - self.at.y);
        let span = FIELD.max.x - 2.0 * radius;
        radius + span - ((unfolded - radius).rem_euclid(2.0 * span) - span).abs()
    }

    /// Moves to the first thing touched within `time_left`, in ticks, and takes the time used off
    /// it. Calling until nothing is touched spends the whole time, so a bounce loses no distance.
    pub(super) fn fly(
        &mut self,
        time_left: &mut f32,
        radius: f32,
        line: Option<f32>,
        obstacles: &[Capsule],
    ) -> Option<Touch> {
        let mut first = (*time_left, None);
        let mut consider = |time: f32, touch, obstacle| {
            if time <= first.0 {
                first = (time.max(0.0), Some((touch, obstacle)));
            }
        };
        let wall = if self.velocity.x > 0.0 { FIELD.max.x - radius } else { radius };
        if self.velocity.x != 0.0 {
            consider((wall - self.at.x) / self.velocity.x, Touch::Wall, None);
        }
        if let Some(line) = line {
            consider((line - self.at.y) / self.velocity.y, Touch::Line(self.heading()), None);
        }
        for obstacle in obstacles {
            if let Some(time) = obstacle.sweep(self.at, radius, self.velocity) {
                consider(time, Touch::Obstacle, Some(obstacle));
            }
        }

        let (time, touched) = first;
        self.at += self.velocity * time;
        *time_left -= time;
        let (touch, obstacle) = touched?;
        if touch == Touch::Wall {
            (self.at.x, self.velocity.x, self.spin) = (wall, -self.velocity.x, -self.spin);
        } else if let Some(obstacle) = obstacle {
            shot::deflect(self, obstacle.offset_to(self.at).unit());
        }
        Some(touch)
    }
}
