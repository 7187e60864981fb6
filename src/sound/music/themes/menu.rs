//! The menu's theme: warm and unhurried, in F major.

use crate::sound::key::Scale;
use crate::sound::music::instruments::*;
use crate::sound::music::score::{Line, Role, Score, Section, Variation};

pub const SCORE: Score = Score {
    home: "F",
    scale: Scale::Major,
    form: &[&QUESTION, &ANSWER, &CHORUS, &ANSWER],
    variations: &[LOUNGE],
};

/// A rising figure, heard twice, that ends away from home.
const QUESTION: Section = Section {
    role: Role::Verse,
    bars: [
        "Fmaj7  | A4  -   C5  -   E5  -   -   C5",
        "Am7    | E5  -   D5  C5  -   -   A4  -",
        "Bbmaj7 | D5  -   F5  -   A5  -   -   F5",
        "C      | G5  -   -   -   E5  -   .   .",
        "Dm7    | F5  -   E5  D5  -   -   A4  -",
        "Am7    | C5  -   D5  E5  -   -   C5  -",
        "Gm7    | D5  -   -   Bb4 G4  -   A4  Bb4",
        "C      | C5  -   -   -   -   -   .   .",
    ],
};

/// The same opening, brought home.
const ANSWER: Section = Section {
    role: Role::Verse,
    bars: [
        "Fmaj7  | A4  -   C5  -   E5  -   -   C5",
        "Am7    | E5  -   D5  C5  -   -   A4  -",
        "Bbmaj7 | D5  -   F5  -   A5  -   -   F5",
        "C      | G5  -   -   -   E5  -   .   .",
        "Dm7    | F5  -   G5  A5  -   -   F5  -",
        "Gm7    | G5  -   F5  D5  -   -   Bb4 -",
        "C7     | C5  -   E5  -   G5  -   -   E5",
        "F      | F5  -   -   -   -   -   .   .",
    ],
};

/// A three-note run that steps down, and then climbs to the highest note.
const CHORUS: Section = Section {
    role: Role::Chorus,
    bars: [
        "Bbmaj7 | .   F5  G5  A5  -   -   F5  -",
        "C      | G5  -   -   E5  -   -   C5  -",
        "Am7    | .   E5  F5  G5  -   -   E5  -",
        "Dm7    | F5  -   -   D5  -   -   A4  -",
        "Gm7    | .   Bb4 C5  D5  -   -   F5  -",
        "Am7    | E5  -   -   G5  -   -   A5  -",
        "Bbmaj7 | Bb5 -   A5  -   F5  -   D5  -",
        "C7     | E5  -   -   -   G5  -   .   .",
    ],
};

/// A flute over electric piano, lightly swung.
const LOUNGE: Variation = Variation {
    beats_per_minute: 96.0,
    swing: 0.16,
    transpose: 0,
    gain: 0.87,
    lead: &FLUTE,
    chords: Line(&KEYS, "x--- --x- ---- x---"),
    bass: Line(&ROUND_BASS, "1--- --1. 5--- ..8."),
    arpeggio: Line(&DROPLET, "1.5. 8.53 ..5. 8.5."),
    kick: "x... ..o. x... ....",
    snare: Line(&RIM, ".... x... .... x..."),
    hat: "x.o. x.oo x.o. x.oo",
};
