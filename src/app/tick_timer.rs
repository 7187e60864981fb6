//! Turns elapsed time into whole ticks, losing none of it.

use std::time::Duration;

use crate::games::Ticks;

const NANOS_PER_SECOND: u128 = 1_000_000_000;

#[derive(Default)]
pub struct TickTimer {
    /// Billionths of a tick that are not yet a whole one.
    owed: u128,
}

impl TickTimer {
    pub fn ticks_in(&mut self, elapsed: Duration) -> u32 {
        self.owed += elapsed.as_nanos() * u128::from(Ticks::PER_SECOND);
        let ticks = self.owed / NANOS_PER_SECOND;
        self.owed %= NANOS_PER_SECOND;
        ticks as u32
    }

    /// How much of the next tick's time has passed, from 0 to 1.
    pub fn between(&self) -> f32 {
        self.owed as f32 / NANOS_PER_SECOND as f32
    }
}
