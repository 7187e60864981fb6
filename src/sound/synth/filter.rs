//! A state-variable filter, which stays stable while its cutoff moves.

use std::f32::consts::PI;

use super::block::Channel;

/// The highest cutoff, in cycles a sample.
const MAX_CUTOFF: f32 = 0.45;

/// Which frequencies get through.
#[derive(Clone, Copy, PartialEq)]
pub enum Pass {
    Low,
    Band,
}

#[derive(Default)]
pub struct Filter {
    band_state: f32,
    low_state: f32,
}

impl Filter {
    /// `cutoff` is in cycles a sample. A `resonance` of 0.7 is flat, and more rings at the cutoff.
    pub fn apply(&mut self, samples: &mut Channel, pass: Pass, cutoff: f32, resonance: f32) {
        let slope = (PI * cutoff.min(MAX_CUTOFF)).tan();
        let kept = 1.0 / (1.0 + slope * (slope + 1.0 / resonance));
        // How far each state moves in a sample, as multiples of the band state and of the error.
        let band_by_band = 2.0 * kept - 1.0;
        let coupling = 2.0 * slope * kept;
        let low_by_error = slope * coupling;

        let mut band = self.band_state;
        let mut low = self.low_state;
        for sample in samples {
            let error = *sample - low;
            let next_band = band_by_band * band + coupling * error;
            let next_low = (low + coupling * band) + low_by_error * error;
            *sample = match pass {
                Pass::Low => 0.5 * (low + next_low),
                Pass::Band => 0.5 * (band + next_band),
            };
            band = next_band;
            low = next_low;
        }
        self.band_state = band;
        self.low_state = low;
    }
}
