//! A paddle's position and its recent motion.

use super::Dimensions;
use crate::games::{PaddleX, Seat, TickInput};

/// A paddle's velocity is averaged over 67 ms. That is a whole number of reports from a 60 Hz mouse,
/// so the mean does not depend on when the reports arrive.
const MEAN_TICKS: usize = 16;

/// Where a paddle is to be in a tick, and how it got there.
#[derive(Clone, Copy, Debug, Default)]
pub struct PaddleInput {
    pub x: PaddleX,
    /// Whether it was moved there during a pause. Such a move gives no spin.
    pub after_pause: bool,
}

impl PaddleInput {
    /// The paddle of the person at `seat`.
    pub fn of(input: TickInput, seat: Seat) -> Self {
        Self { x: input[seat].paddle, after_pause: input.after_pause }
    }

    pub fn moved_to(x: PaddleX) -> Self {
        Self { x, after_pause: false }
    }
}

#[derive(Clone, Debug)]
pub struct Paddle {
    /// The centre at each of the last ticks, in a ring buffer.
    track: [f32; MEAN_TICKS + 1],
    newest: usize,
}

impl Default for Paddle {
    fn default() -> Self {
        Self { track: [PaddleX::default().units(); MEAN_TICKS + 1], newest: 0 }
    }
}

impl Paddle {
    pub fn follow(&mut self, input: PaddleInput, dimensions: Dimensions) {
        let x = dimensions.keep_inside(input.x.units());
        if input.after_pause {
            self.track.fill(x);
        }
        self.newest = (self.newest + 1) % self.track.len();
        self.track[self.newest] = x;
    }

    pub fn x(&self) -> f32 {
        self.track[self.newest]
    }

    fn x_ago(&self, ticks: usize) -> f32 {
        self.track[(self.newest + self.track.len() - ticks) % self.track.len()]
    }

    /// The position `between` the last tick's and this one's.
    pub fn x_between(&self, between: f32) -> f32 {
        let before = self.x_ago(1);
        before + (self.x() - before) * between
    }

    /// In units a tick.
    pub fn mean_velocity(&self) -> f32 {
        (self.x() - self.x_ago(MEAN_TICKS)) / MEAN_TICKS as f32
    }
}
