//! The shape of a theme: its sections, and the variations in which they can be played.

use super::notation::{Pattern, STEPS_PER_BEAT, split_note_name};
use crate::sound::key::{Pitch, Scale};
use crate::sound::synth::Patch;

pub const BARS_PER_SECTION: usize = 8;

pub struct Score {
    /// The name of the home note.
    pub home: &'static str,
    pub scale: Scale,
    /// The sections, in the order in which they are played.
    pub form: &'static [&'static Section],
    pub variations: &'static [Variation],
}

impl Score {
    pub fn tonic(&self) -> Pitch {
        split_note_name(self.home).0
    }

    pub fn bar_count(&self) -> usize {
        self.form.len() * BARS_PER_SECTION
    }
}

pub struct Section {
    pub role: Role,
    pub bars: [&'static str; BARS_PER_SECTION],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Verse,
    /// The hi-hat opens, and the arpeggio comes in early.
    Chorus,
    /// The drums drop to half time.
    Bridge,
}

/// An instrument, and the pattern that it plays in every bar.
pub struct Line(pub &'static Patch, pub Pattern);

pub struct Variation {
    pub beats_per_minute: f32,
    /// The share of a step by which every second sixteenth is late.
    pub swing: f32,
    pub transpose: Pitch,
    /// Makes it as loud as the others.
    pub gain: f32,
    pub lead: &'static Patch,
    /// `x` strikes the chord.
    pub chords: Line,
    /// `1`, `3`, `5` and `8` are the chord's root, third, fifth and octave.
    pub bass: Line,
    /// Written as the bass is.
    pub arpeggio: Line,
    /// On the drums, `x` is a full stroke and `o` a light one.
    pub kick: Pattern,
    pub snare: Line,
    pub hat: Pattern,
}

impl Variation {
    pub fn step_s(&self) -> f32 {
        60.0 / self.beats_per_minute / STEPS_PER_BEAT as f32
    }
}
