//! Seeded random numbers.
//!
//! Replays depend on every draw. `rand_pcg` promises a stable stream, but `rand`'s ranges change
//! between releases, so the two conversions are written out here.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng as _;

/// Picks one of the generator's sequences. Any number would do, but replays depend on this one.
const STREAM: u64 = 0xb11b_cade;
/// As many evenly spaced fractions from 0 to 1 as an `f32` holds exactly.
const FRACTION_STEPS: usize = 1 << f32::MANTISSA_DIGITS;

#[derive(Clone, Debug)]
pub struct Rng(Pcg32);

impl Rng {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, STREAM))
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
        // The draw is taken as a fraction of 2^32, and scaled by `count`.
        let draw = u64::from(self.0.next_u32());
        ((draw * count as u64) >> u32::BITS) as usize
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        let fraction = self.below(FRACTION_STEPS) as f32 / FRACTION_STEPS as f32;
        low + (high - low) * fraction
    }

    /// -1 or 1.
    pub fn sign(&mut self) -> f32 {
        if self.below(2) == 0 { -1.0 } else { 1.0 }
    }

    /// A bell-shaped error around zero, never beyond three times its standard `deviation`.
    pub fn error(&mut self, deviation: f32) -> f32 {
        (0..3).map(|_| self.between(-deviation, deviation)).sum()
    }
}
