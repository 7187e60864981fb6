//! Reads the text in which scores are written.
//!
//! A bar is a chord and eight eighth notes, as in `Am | E5 - - A4 . . C#5 Bb4`.
//! A pattern is a symbol for each sixteenth, in four beats, as in `x--- ..x. x--- ....`.
//! In both, `-` holds the note before it and `.` is a rest.
//!
//! A fault in a score panics. The tests read every score.

use crate::sound::key::{OCTAVE, Pitch};

pub const STEPS_PER_BEAT: usize = 4;
pub const STEPS_PER_BAR: usize = 16;
const STEPS_PER_EIGHTH: usize = 2;

/// The semitones above C of the note that `text` starts with, and the rest of the text.
pub fn split_note_name(text: &str) -> (Pitch, &str) {
    let (letter, rest) = text.split_at(1);
    let natural = "C.D.EF.G.A.B".find(letter).expect("a note from A to G") as Pitch;
    match rest.split_at_checked(1) {
        Some(("#", rest)) => (natural + 1, rest),
        Some(("b", rest)) => (natural - 1, rest),
        _ => (natural, rest),
    }
}

fn read_pitch(text: &str) -> Pitch {
    let (semitones, octave) = split_note_name(text);
    let octave: Pitch = octave.parse().expect("an octave after the note");
    (octave + 1) * OCTAVE + semitones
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

    fn read(name: &str) -> Self {
        let (root, quality) = split_note_name(name);
        match quality {
            "" => Self { root, third: 4, seventh: None },
            "m" => Self { root, third: 3, seventh: None },
            "7" => Self { root, third: 4, seventh: Some(10) },
            "m7" => Self { root, third: 3, seventh: Some(10) },
            "maj7" => Self { root, third: 4, seventh: Some(11) },
            _ => panic!("unknown chord {name}"),
        }
    }

    /// Three notes that give the chord its colour. A seventh chord leaves its root to the bass.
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
    pub fn read(line: &str) -> Self {
        let (chord, notes) = line.split_once('|').expect("a chord before the melody");
        let words = notes.split_whitespace();
        assert_eq!(words.clone().count() * STEPS_PER_EIGHTH, STEPS_PER_BAR, "{line}");
        let mut melody = [None; STEPS_PER_BAR];
        for (eighth, word) in words.clone().enumerate() {
            if word != "-" && word != "." {
                let holds = words.clone().skip(eighth + 1).take_while(|&it| it == "-").count();
                let steps = (1 + holds) * STEPS_PER_EIGHTH;
                let note = MelodyNote { pitch: read_pitch(word), steps };
                melody[eighth * STEPS_PER_EIGHTH] = Some(note);
            }
        }
        Self { chord: Chord::read(chord.trim()), melody }
    }
}

/// A bar of rhythm.
pub type Pattern = &'static str;

/// A note of a pattern.
pub struct Stroke {
    pub symbol: u8,
    pub steps: usize,
}

/// The note that starts at this step of the pattern, if one does.
pub fn stroke_at(pattern: Pattern, step: usize) -> Option<Stroke> {
    let mut symbols = pattern.bytes().filter(|&symbol| symbol != b' ').skip(step);
    match symbols.next().expect("sixteen steps in a pattern") {
        b'.' | b'-' => None,
        symbol => Some(Stroke { symbol, steps: 1 + symbols.take_while(|&it| it == b'-').count() }),
    }
}
