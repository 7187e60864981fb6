//! A paddle's position and its recent motion.

use crate::games::PaddleX;

/// 67 ms, which is a whole number of reports from a 60 Hz mouse. Any other span would make the
/// mean depend on where the reports happened to fall.
const MEAN_TICKS: usize = 16;

#[derive(Clone, Debug)]
pub struct Paddle {
    /// The centre at each of the last ticks, in a ring.
    track: [f32; MEAN_TICKS + 1],
    newest: usize,
}

impl Default for Paddle {
    fn default() -> Self {
        Self { track: [PaddleX::default().units(); MEAN_TICKS + 1], newest: 0 }
    }
}

impl Paddle {
    pub fn move_to(&mut self, x: f32) {
        self.newest = (self.newest + 1) % self.track.len();
        self.track[self.newest] = x;
    }

    pub fn x(&self) -> f32 {
        self.track[self.newest]
    }

    /// The position `between` the last tick's and this one's.
    pub fn x_between(&self, between: f32) -> f32 {
        let before = self.track[(self.newest + MEAN_TICKS) % self.track.len()];
        before + (self.x() - before) * between
    }

    /// In units a tick.
    pub fn mean_velocity(&self) -> f32 {
        (self.x() - self.track[(self.newest + 1) % self.track.len()]) / MEAN_TICKS as f32
    }
}
