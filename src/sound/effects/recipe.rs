//! What a sound effect is made of: a few parts, each one note of one timbre.

use crate::sound::key::{Key, frequency_hz};
use crate::sound::synth::{Note, Patch};

pub struct Recipe {
    pub parts: &'static [Part],
    /// How long the music is turned down for it.
    pub duck_s: f32,
}

#[derive(Clone, Copy)]
enum Tuning {
    /// A degree of the music's scale.
    Degree(i32),
    /// A degree of the major scale that has the music's notes, for sounds that must sound happy.
    MajorDegree(i32),
    Fixed {
        hz: f32,
    },
}

#[derive(Clone, Copy)]
pub struct Part {
    patch: &'static Patch,
    tuning: Tuning,
    start_s: f32,
    held_s: f32,
    gain: f32,
    pan: f32,
}

/// A note of the music's scale: 0 is the tonic near middle C, and 7 is an octave higher.
pub const fn tuned(patch: &'static Patch, degree: i32) -> Part {
    Part { patch, tuning: Tuning::Degree(degree), start_s: 0.0, held_s: 0.08, gain: 1.0, pan: 0.0 }
}

/// As [`tuned`], but counted so that 0, 2 and 4 make a major chord in any key.
pub const fn major(patch: &'static Patch, degree: i32) -> Part {
    Part { tuning: Tuning::MajorDegree(degree), ..tuned(patch, 0) }
}

/// A drum, which keeps its pitch in any key.
pub const fn drum(patch: &'static Patch, hz: f32) -> Part {
    Part { tuning: Tuning::Fixed { hz }, ..tuned(patch, 0) }
}

pub const fn noise(patch: &'static Patch) -> Part {
    drum(patch, 0.0)
}

impl Part {
    pub const fn at(self, start_s: f32) -> Self {
        Self { start_s, ..self }
    }

    pub const fn held(self, held_s: f32) -> Self {
        Self { held_s, ..self }
    }

    pub const fn gain(self, gain: f32) -> Self {
        Self { gain, ..self }
    }

    /// Added to the whole effect's pan.
    pub const fn pan(self, pan: f32) -> Self {
        Self { pan, ..self }
    }

    pub fn note(&self, key: Key, step: u8, pan: f32, volume: f32) -> Note {
        let degree_hz = |degree| frequency_hz(key.pitch(degree + i32::from(step)));
        let hz = match self.tuning {
            Tuning::Degree(degree) => degree_hz(degree),
            Tuning::MajorDegree(degree) => degree_hz(degree + key.scale.relative_major_degree()),
            Tuning::Fixed { hz } => hz,
        };
        Note {
            patch: self.patch,
            hz,
            delay_s: self.start_s,
            held_s: self.held_s,
            gain: self.gain * volume,
            pan: self.pan + pan,
            brightness: 1.0,
        }
    }
}
