//! A tune, and the TOML file in `tunes/` that it is read from.
//!
//! To add a tune, write `tunes/NAME.toml` and add its name to `MusicTheme`. `cargo test tune` names
//! the file and line of any fault. The file's keys are the fields of [`Tune`]:
//!
//! ```toml
//! tonic = "A"
//! scale = "minor"
//! form = ["opening", "opening"]
//!
//! [sections.opening]
//! role = "verse"
//! bars = [
//!     "Am | E5 - - A4 - - E5 -",
//!     # Seven more, as `notation` describes them.
//! ]
//!
//! [[variations]]
//! beats_per_minute = 122
//! gain = 0.64
//! lead = "saw-lead"
//! chords = { instrument = "pad", pattern = "x--- ---- ---- ----" }
//! bass = { instrument = "saw-bass", pattern = "1-1- 1-1- 1-1- 1-8-" }
//! arpeggio = { instrument = "pluck", pattern = "1358 5313 5853 1358" }
//! kick = "x... x... x... x..."
//! snare = { instrument = "snare", pattern = ".... x... .... x..." }
//! hat = "o.x. o.x. o.x. o.xo"
//! ```
//!
//! The tests also ask that a tune lasts a minute, that its chords are in its key, that its melody
//! agrees with its chords, and that it is as loud as the others.

use std::collections::BTreeMap;
use std::ops::{Range, RangeInclusive};

use serde::Deserialize;
use toml::Spanned;

use super::instruments::Instrument;
use super::notation::{Bar, STEPS_PER_BEAT, is_pattern_of, split_note_name};
use crate::sound::key::{Pitch, Scale};

pub const BARS_PER_SECTION: usize = 8;
const BEATS_PER_MINUTE: RangeInclusive<f32> = 40.0..=240.0;
const SWINGS: RangeInclusive<f32> = 0.0..=0.5;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Tune {
    pub tonic: Tonic,
    pub scale: Scale,
    /// The names of the sections, in the order in which they are played.
    form: Vec<Spanned<String>>,
    sections: BTreeMap<String, Spanned<Section>>,
    /// The ways to play it. One is enough.
    pub variations: Vec<Spanned<Variation>>,
}

/// The first note of the scale, such as `A` or `Bb`, in semitones above C.
#[derive(Deserialize)]
#[serde(try_from = "String")]
pub struct Tonic(pub Pitch);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Section {
    pub role: Role,
    pub bars: Vec<Spanned<Bar>>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Role {
    Verse,
    /// The hi-hat opens, and the arpeggio comes in at a lower intensity.
    Chorus,
    /// The drums drop to half time.
    Bridge,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Variation {
    pub beats_per_minute: f32,
    /// The share of a step by which every second step is late. May be left out.
    #[serde(default)]
    pub swing: f32,
    /// In semitones. May be left out.
    #[serde(default)]
    pub transpose: Pitch,
    /// Makes it as loud as the others.
    pub gain: f32,
    /// Plays the melody.
    pub lead: Instrument,
    /// `x` plays the chord.
    pub chords: Part,
    /// `1`, `3`, `5` and `8` are the chord's root, third, fifth and octave.
    pub bass: Part,
    /// Written as the bass is.
    pub arpeggio: Part,
    /// On the drums, `x` is a full hit and `o` a light one.
    pub kick: Spanned<String>,
    pub snare: Part,
    pub hat: Spanned<String>,
}

/// An instrument, and the pattern that it plays in every bar.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Part {
    pub instrument: Instrument,
    pub pattern: Spanned<String>,
}

/// What is wrong, and the bytes of the file that it is in.
type Fault = (Range<usize>, String);

impl Tune {
    /// The error names the `file` and the line.
    pub fn parse(file: &str, text: &str) -> Result<Self, String> {
        let describe = |(span, cause): Fault| format!("{}: {cause}", location(file, text, span));
        let tune: Self = toml::from_str(text).map_err(|error| {
            describe((error.span().unwrap_or_default(), error.message().to_owned()))
        })?;
        tune.check().map_err(describe)?;
        Ok(tune)
    }

    fn check(&self) -> Result<(), Fault> {
        if self.form.is_empty() || self.variations.is_empty() {
            return Err((0..0, "expected a form and at least one variation".to_owned()));
        }
        for name in &self.form {
            if !self.sections.contains_key(name.get_ref()) {
                return Err((name.span(), format!("unknown section {}", name.get_ref())));
            }
        }
        for section in self.sections.values() {
            let count = section.get_ref().bars.len();
            if count != BARS_PER_SECTION {
                let cause = format!("expected {BARS_PER_SECTION} bars, found {count}");
                return Err((section.span(), cause));
            }
        }
        self.variations.iter().try_for_each(check_variation)
    }

    /// The section that is played at this position in the form, counted from 0.
    pub fn section(&self, position: usize) -> &Section {
        self.sections[self.form[position].get_ref()].get_ref()
    }

    pub fn bar_count(&self) -> usize {
        self.form.len() * BARS_PER_SECTION
    }
}

fn check_variation(variation: &Spanned<Variation>) -> Result<(), Fault> {
    let Variation { beats_per_minute, swing, chords, bass, arpeggio, kick, snare, hat, .. } =
        variation.get_ref();
    let numbers =
        [("beats_per_minute", beats_per_minute, BEATS_PER_MINUTE), ("swing", swing, SWINGS)];
    for (key, number, allowed) in numbers {
        if !allowed.contains(number) {
            let cause = format!("expected {key} from {} to {}", allowed.start(), allowed.end());
            return Err((variation.span(), cause));
        }
    }
    let patterns = [
        (&chords.pattern, "x"),
        (&bass.pattern, "1358"),
        (&arpeggio.pattern, "1358"),
        (kick, "xo"),
        (&snare.pattern, "xo"),
        (hat, "xo"),
    ];
    for (pattern, notes) in patterns {
        if !is_pattern_of(notes, pattern.get_ref()) {
            return Err((pattern.span(), format!("expected 16 steps, each one of {notes}-.")));
        }
    }
    Ok(())
}

/// The file and the line on which `span` starts, as in `menu.toml:12`.
pub fn location(file: &str, text: &str, span: Range<usize>) -> String {
    let line = 1 + text[..span.start].matches('\n').count();
    format!("{file}:{line}")
}

impl TryFrom<String> for Tonic {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        match split_note_name(&name) {
            Some((semitones, "")) => Ok(Self(semitones)),
            _ => Err(format!("unknown note {name}")),
        }
    }
}

impl Variation {
    pub fn step_s(&self) -> f32 {
        60.0 / self.beats_per_minute / STEPS_PER_BEAT as f32
    }
}
