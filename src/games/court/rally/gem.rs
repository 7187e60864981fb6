//! One gem: plain, swinging or shelled.

use crate::geometry::Vec2;

/// Ticks for a moving gem to go there and back.
const SWING_TICKS: f32 = 1500.0;

#[derive(Clone, Copy, Debug)]
pub struct Gem {
    pub(super) home: Vec2,
    /// The farthest that it moves to either side of its home.
    pub(super) swing: Vec2,
    pub hits_left: u8,
    /// Whether the ball is inside it, so that one pass is one hit.
    has_ball_inside: bool,
}

impl Gem {
    pub const RADIUS: f32 = 26.0;

    pub(super) const fn plain(home: Vec2) -> Self {
        Self { home, swing: Vec2::ZERO, hits_left: 1, has_ball_inside: false }
    }

    pub(super) const fn moving(self, swing: Vec2) -> Self {
        Self { swing, ..self }
    }

    pub(super) const fn shelled(self) -> Self {
        Self { hits_left: 2, ..self }
    }

    /// Where it is, `clock` ticks into the stage.
    pub fn at(&self, clock: f32) -> Vec2 {
        if self.swing == Vec2::ZERO {
            return self.home;
        }
        // A zigzag from -1 to 1, eased so that it slows into each turn.
        let zigzag = 4.0 * ((clock / SWING_TICKS + 0.75).fract() - 0.5).abs() - 1.0;
        self.home + self.swing * (zigzag * (1.5 - 0.5 * zigzag * zigzag))
    }

    /// Takes a hit if the ball has just entered. A gem is many ticks of flight wide, so testing the
    /// ball's position once a tick is enough.
    pub(super) fn strike(&mut self, ball: Vec2, ball_radius: f32, clock: f32) -> bool {
        let apart = ball - self.at(clock);
        let reach = Self::RADIUS + ball_radius;
        let inside = apart.dot(apart) <= reach * reach;
        let entered = inside && !self.has_ball_inside;
        self.has_ball_inside = inside;
        self.hits_left -= u8::from(entered);
        entered
    }
}
