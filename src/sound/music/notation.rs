//! The notation of bars and patterns in a tune's file.
//!
//! A bar is a chord, `|` and eight eighth notes, as in `Am | E5 - - A4 . . C#5 Bb4`. A chord is its
//! root and then nothing (major), `m`, `7`, `m7` or `maj7`. A note ends in its octave, and
//! middle C is `C4`.
//!
//! A pattern is a symbol for each of a bar's sixteen steps, as in `x--- ..x. x--- ....`.
//!
//! In both, `-` holds the note before it and `.` is a rest.

use std::fmt;

use serde::de::{self, Deserialize, Deserializer, Visitor};

use crate::sound::key::{OCTAVE, Pitch};

pub const STEPS_PER_BEAT: usize = 4;
pub const STEPS_PER_BAR: usize = 16;
const STEPS_PER_EIGHTH: usize = 2;

/// The semitones above C of the note that `text` starts with, and the rest of the text.
pub fn split_note_name(text: &str) -> Option<(Pitch, &str)> {
    let (letter, rest) = text.split_at_checked(1)?;
    let natural = match letter {
        "C" => 0,
        "D" => 2,
        "E" => 4,
        "F" => 5,
        "G" => 7,
        "A" => 9,
        "B" => 11,
        _ => return None,
    };
    Some(match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    })
}

fn parse_pitch(text: &str) -> Option<Pitch> {
    let (semitones, octave) = split_note_name(text)?;
    let octave = octave.parse::<Pitch>().ok().filter(|octave| (0..=8).contains(octave))?;
    Some((octave + 1) * OCTAVE + semitones)
}

#[derive(Clone, Copy)]
pub struct Chord {
    /// Semitones above C.
    pub root: Pitch,
    /// Semitones above the root.
    pub third: Pitch,
    /// Semitones above the root.
    seventh: Option<Pitch>,
}

impl Chord {
    pub const FIFTH: Pitch = 7;

    fn parse(name: &str) -> Option<Self> {
        let (root, quality) = split_note_name(name)?;
        Some(match quality {
            "" => Self { root, third: 4, seventh: None },
            "m" => Self { root, third: 3, seventh: None },
            "7" => Self { root, third: 4, seventh: Some(10) },
            "m7" => Self { root, third: 3, seventh: Some(10) },
            "maj7" => Self { root, third: 4, seventh: Some(11) },
            _ => return None,
        })
    }

    /// The notes that the chord instrument plays. A seventh chord leaves its root to the bass.
    pub fn upper_notes(self) -> [Pitch; 3] {
        [self.third, Self::FIFTH, self.seventh.unwrap_or(0)].map(|interval| self.root + interval)
    }

    pub fn contains(self, pitch: Pitch) -> bool {
        let is_same_note = |note: Pitch| (pitch - note) % OCTAVE == 0;
        is_same_note(self.root) || self.upper_notes().into_iter().any(is_same_note)
    }
}

#[derive(Clone, Copy)]
pub struct MelodyNote {
    pub pitch: Pitch,
    pub steps: usize,
}

pub struct Bar {
    pub chord: Chord,
    /// The note that starts at each step, if one does.
    pub melody: [Option<MelodyNote>; STEPS_PER_BAR],
}

impl Bar {
    fn parse(text: &str) -> Result<Self, String> {
        let (chord, notes) =
            text.split_once('|').ok_or("expected a chord and | before the notes")?;
        let chord = chord.trim();
        let chord = Chord::parse(chord).ok_or_else(|| format!("unknown chord {chord}"))?;
        let words = Vec::from_iter(notes.split_whitespace());
        if words.len() * STEPS_PER_EIGHTH != STEPS_PER_BAR {
            return Err(format!("expected 8 eighth notes, found {}", words.len()));
        }
        if words[0] == "-" {
            return Err("a note cannot be held from the bar before".to_owned());
        }
        let mut melody = [None; STEPS_PER_BAR];
        for (eighth, &word) in words.iter().enumerate() {
            if word != "-" && word != "." {
                let pitch = parse_pitch(word).ok_or_else(|| format!("unknown note {word}"))?;
                let holds = words[eighth + 1..].iter().take_while(|&&it| it == "-").count();
                let steps = (1 + holds) * STEPS_PER_EIGHTH;
                melody[eighth * STEPS_PER_EIGHTH] = Some(MelodyNote { pitch, steps });
            }
        }
        Ok(Self { chord, melody })
    }
}

/// With `#[serde(try_from)]`, an error would get the line of the whole list and not of the bar.
impl<'de> Deserialize<'de> for Bar {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_str(BarVisitor)
    }
}

struct BarVisitor;

impl Visitor<'_> for BarVisitor {
    type Value = Bar;

    fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str("a bar in quotes")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<Bar, E> {
        Bar::parse(text).map_err(E::custom)
    }
}

pub struct PatternNote {
    pub symbol: u8,
    pub steps: usize,
}

fn symbols_of(pattern: &str) -> impl Iterator<Item = u8> {
    pattern.bytes().filter(|&symbol| symbol != b' ')
}

/// Whether `pattern` fills a bar with holds, rests and the symbols in `notes`.
pub fn is_pattern_of(notes: &str, pattern: &str) -> bool {
    let is_allowed = |symbol| b"-.".contains(&symbol) || notes.as_bytes().contains(&symbol);
    symbols_of(pattern).count() == STEPS_PER_BAR && symbols_of(pattern).all(is_allowed)
}

/// The note that starts at this step of the pattern, if one does.
pub fn pattern_note(pattern: &str, step: usize) -> Option<PatternNote> {
    let mut symbols = symbols_of(pattern).skip(step);
    let symbol = symbols.next().filter(|symbol| !b"-.".contains(symbol))?;
    let holds = symbols.take_while(|&it| it == b'-').count();
    Some(PatternNote { symbol, steps: 1 + holds })
}
