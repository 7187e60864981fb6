//! Seeded chance.
//!
//! Replays depend on every draw. `rand_pcg` promises a stable stream, but `rand`'s ranges change
//! between releases, so the two conversions are spelled out here.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

#[derive(Clone, Debug)]
pub struct Dice(Pcg32);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 0xb11b_cade))
    }

    /// A stream of its own, so that one user's draws do not shift another's.
    pub fn fork(&mut self) -> Self {
        Self::new(self.seed())
    }

    pub fn seed(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// One of `0..count`, in a single draw.
    pub fn below(&mut self, count: usize) -> usize {
        ((u64::from(self.0.next_u32()) * count as u64) >> 32) as usize
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.below(1 << 24) as f32 / (1 << 24) as f32)
    }

    /// -1 or 1.
    pub fn sign(&mut self) -> f32 {
        [-1.0, 1.0][self.below(2)]
    }

    /// A bell-shaped error around zero, never beyond three times its standard `deviation`.
    pub fn error(&mut self, deviation: f32) -> f32 {
        (0..3).map(|_| self.between(-deviation, deviation)).sum()
    }
}
