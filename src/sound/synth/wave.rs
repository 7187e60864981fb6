//! Waveforms that do not alias.
//!
//! Each is stored several times, summed from more and more harmonics. A note reads the richest
//! table whose harmonics all lie below half the sample rate.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use strum::VariantArray;

const INDEX_BITS: u32 = 11;
const TABLE_LENGTH: usize = 1 << INDEX_BITS;
/// The number of harmonics in each of a wave's tables.
const HARMONICS: [usize; 13] = [0, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32, 64, 128];
/// The highest harmonic allowed, in cycles a sample.
const CEILING: f32 = 0.45;

#[derive(Clone, Copy, Debug, PartialEq, VariantArray)]
pub enum Wave {
    Sine,
    Triangle,
    Saw,
    Square,
    /// High for a quarter of its cycle, which sounds nasal.
    Pulse,
}

/// One cycle, and its first sample again for interpolating past the last.
pub struct Table([f32; TABLE_LENGTH + 1]);

static TABLES: LazyLock<Vec<Vec<Table>>> =
    LazyLock::new(|| Wave::VARIANTS.iter().map(|wave| wave.build_tables()).collect());

impl Wave {
    /// Builds the tables, so that the first note does not have to.
    pub fn prepare() {
        LazyLock::force(&TABLES);
    }

    /// The table for a note of this frequency. It is silent if the note itself is too high.
    pub fn table(self, cycles_per_sample: f32) -> &'static Table {
        let max_harmonics = (CEILING / cycles_per_sample) as usize;
        let fitting = HARMONICS.partition_point(|&count| count <= max_harmonics);
        &TABLES[self as usize][fitting - 1]
    }

    fn amplitude(self, harmonic: usize) -> f32 {
        let number = harmonic as f32;
        match (self, harmonic % 4) {
            (Self::Sine, _) if harmonic == 1 => 1.0,
            (Self::Triangle, 1) => 0.9 / (number * number),
            (Self::Triangle, 3) => -0.9 / (number * number),
            (Self::Saw, _) => 0.7 / number,
            (Self::Square, 1 | 3) => 0.85 / number,
            (Self::Pulse, 1 | 3) => 0.65 / number,
            (Self::Pulse, 2) => 0.92 / number,
            _ => 0.0,
        }
    }

    fn build_tables(self) -> Vec<Table> {
        let angle = |index| TAU * index as f32 / TABLE_LENGTH as f32;
        let sine: Vec<f32> = (0..TABLE_LENGTH).map(|index| angle(index).sin()).collect();
        let mut sum = [0.0; TABLE_LENGTH + 1];
        let mut tables = vec![Table(sum)];
        for counts in HARMONICS.windows(2) {
            for harmonic in counts[0] + 1..=counts[1] {
                let amplitude = self.amplitude(harmonic);
                for (index, sample) in sum.iter_mut().enumerate() {
                    *sample += amplitude * sine[index * harmonic % TABLE_LENGTH];
                }
            }
            tables.push(Table(sum));
        }
        tables
    }
}

impl Table {
    /// The whole range of `phase` is one cycle.
    #[inline]
    pub fn at(&self, phase: u32) -> f32 {
        const FRACTION_BITS: u32 = u32::BITS - INDEX_BITS;
        const ONE_SAMPLE: u32 = 1 << FRACTION_BITS;
        let index = (phase >> FRACTION_BITS) as usize;
        let fraction = (phase % ONE_SAMPLE) as f32 / ONE_SAMPLE as f32;
        self.0[index] + fraction * (self.0[index + 1] - self.0[index])
    }
}
