//! The court games' theme: driving synthwave, in A minor.

use crate::sound::key::Scale;
use crate::sound::music::instruments::*;
use crate::sound::music::score::{Line, Role, Score, Section, Variation};

pub const SCORE: Score = Score {
    home: "A",
    scale: Scale::Minor,
    form: &[&QUESTION, &ANSWER, &CHORUS, &BRIDGE, &CHORUS],
    variations: &[NEON, GLACIER, FURNACE, ORBIT],
};

/// The hook bounces across a fifth, in a rhythm of three, three and two.
const QUESTION: Section = Section {
    role: Role::Verse,
    bars: [
        "Am     | E5  -   -   A4  -   -   E5  -",
        "F      | F5  -   -   E5  C5  -   A4  -",
        "C      | G4  -   -   C5  -   -   E5  -",
        "G      | D5  -   -   -   -   -   B4  C5",
        "Am     | E5  -   -   A4  -   -   E5  -",
        "F      | F5  -   -   G5  A5  -   F5  -",
        "G      | G5  -   -   D5  -   -   B4  -",
        "Em     | E5  -   -   -   -   -   .   .",
    ],
};

/// The hook again, climbing to the home note.
const ANSWER: Section = Section {
    role: Role::Verse,
    bars: [
        "Am     | E5  -   -   A4  -   -   E5  -",
        "F      | F5  -   -   E5  C5  -   A4  -",
        "C      | G4  -   -   C5  -   -   E5  -",
        "G      | D5  -   -   -   -   -   B4  C5",
        "Dm     | F5  -   -   D5  -   -   A5  -",
        "F      | A5  -   -   G5  F5  -   C5  -",
        "G      | D5  -   -   G5  -   -   B5  -",
        "Am     | A5  -   -   -   -   -   .   .",
    ],
};

/// One figure, a step lower each time, and a climb back.
const CHORUS: Section = Section {
    role: Role::Chorus,
    bars: [
        "F      | A5  -   -   -   A5  G5  A5  C6",
        "G      | B5  -   -   -   G5  -   D5  -",
        "Em     | G5  -   -   -   G5  E5  G5  B5",
        "Am     | A5  -   -   -   E5  -   C5  -",
        "Dm     | F5  -   -   -   F5  E5  F5  A5",
        "Em     | G5  -   -   -   B5  -   G5  -",
        "F      | A5  -   -   -   C6  -   A5  -",
        "G      | B5  -   -   -   -   -   .   .",
    ],
};

/// A breath between the choruses.
const BRIDGE: Section = Section {
    role: Role::Bridge,
    bars: [
        "Dm7    | D5  -   -   -   -   -   F5  -",
        "Am     | E5  -   -   -   -   -   .   .",
        "Dm7    | D5  -   -   -   F5  -   A5  -",
        "C      | G5  -   -   -   -   -   .   .",
        "Fmaj7  | A4  -   C5  -   E5  -   -   -",
        "G      | B4  -   D5  -   G5  -   -   -",
        "Fmaj7  | C5  -   F5  -   A5  -   -   -",
        "G      | G5  -   D5  -   B4  -   G5  -",
    ],
};

/// A minor: a saw lead, and a kick on every beat.
const NEON: Variation = Variation {
    beats_per_minute: 122.0,
    swing: 0.0,
    transpose: 0,
    gain: 0.64,
    lead: &SAW_LEAD,
    chords: Line(&PAD, "x--- ---- ---- ----"),
    bass: Line(&SAW_BASS, "1-1- 1-1- 1-1- 1-8-"),
    arpeggio: Line(&PLUCK, "1358 5313 5853 1358"),
    kick: "x... x... x... x...",
    snare: Line(&SNARE, ".... x... .... x..."),
    hat: "o.x. o.x. o.x. o.xo",
};

/// C minor: chimes over a slower, broken beat.
const GLACIER: Variation = Variation {
    beats_per_minute: 110.0,
    swing: 0.14,
    transpose: 3,
    gain: 0.79,
    lead: &CHIME,
    chords: Line(&PAD, "x--- ---- x--- ----"),
    bass: Line(&RUBBER_BASS, "1--1 --1- ..1- 5-8-"),
    arpeggio: Line(&DROPLET, "8.51 .58. 51.5 8.53"),
    kick: "x..o ..x. ..x. ....",
    snare: Line(&CLAP, ".... x... .... x..o"),
    hat: "xoo. xoo. xoo. xoxo",
};

/// E minor: a reedy lead and a galloping bass.
const FURNACE: Variation = Variation {
    beats_per_minute: 134.0,
    swing: 0.0,
    transpose: -5,
    gain: 0.6,
    lead: &REED_LEAD,
    chords: Line(&STAB, "x--x --x- ..x- -.x-"),
    bass: Line(&SAW_BASS, "1-11 1-11 1-11 1-85"),
    arpeggio: Line(&PLUCK, "8585 8353 8585 8351"),
    kick: "x... ..x. x.o. ....",
    snare: Line(&SNARE, ".... x..o .... x..."),
    hat: "x.x. x.x. x.x. x.x.",
};

/// G minor, the fastest: a hollow lead, leaping octaves and chords off the beat.
const ORBIT: Variation = Variation {
    beats_per_minute: 142.0,
    swing: 0.0,
    transpose: -2,
    gain: 0.64,
    lead: &HOLLOW_LEAD,
    chords: Line(&STAB, "..x- ..x- ..x- .xx-"),
    bass: Line(&SAW_BASS, "1-8- 1-8- 1-8- 1858"),
    arpeggio: Line(&DROPLET, "1538 1538 5831 5835"),
    kick: "x... x... x... x.o.",
    snare: Line(&CLAP, ".... x... .o.. x..."),
    hat: "ooxo ooxo ooxo ooxo",
};
