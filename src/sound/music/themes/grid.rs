//! The grid games' theme: playful and sly, in D dorian.

use crate::sound::key::Scale;
use crate::sound::music::instruments::*;
use crate::sound::music::score::{Line, Role, Score, Section, Variation};

pub const SCORE: Score = Score {
    home: "D",
    scale: Scale::Dorian,
    form: &[&QUESTION, &ANSWER, &CHORUS, &ANSWER],
    variations: &[GARDEN, DUNES, CAVERN, CLOCKWORK],
};

/// On tiptoe, sliding into notes from a semitone below.
const QUESTION: Section = Section {
    role: Role::Verse,
    bars: [
        "Dm7    | D5  .   F5  G#5 A5  .   F5  .",
        "G7     | G5  .   .   F5  D5  .   B4  .",
        "Dm7    | D5  .   F5  G#5 A5  .   C6  .",
        "G7     | B5  -   .   G5  .   .   .   .",
        "Fmaj7  | A5  .   A5  G5  F5  .   E5  .",
        "Em7    | G5  .   G5  F5  E5  .   D5  .",
        "Am7    | C5  .   A4  .   C5  D#5 E5  .",
        "Am7    | .   .   A4  .   .   .   C5  C#5",
    ],
};

/// The same opening, which then sneaks home.
const ANSWER: Section = Section {
    role: Role::Verse,
    bars: [
        "Dm7    | D5  .   F5  G#5 A5  .   F5  .",
        "G7     | G5  .   .   F5  D5  .   B4  .",
        "Dm7    | D5  .   F5  G#5 A5  .   C6  .",
        "G7     | B5  -   .   G5  .   .   .   .",
        "Fmaj7  | A5  .   C6  .   A5  G5  F5  .",
        "G7     | G5  .   B5  .   G5  F5  D5  .",
        "Am7    | E5  .   G5  .   E5  .   C5  C#5",
        "Dm7    | D5  -   .   .   A4  .   D5  .",
    ],
};

/// Long notes that slither, and three creeping steps upwards.
const CHORUS: Section = Section {
    role: Role::Chorus,
    bars: [
        "Fmaj7  | C5  -   -   F5  A5  -   -   -",
        "G      | B5  -   A5  G5  -   -   D5  -",
        "Em7    | B4  -   -   E5  G5  -   -   -",
        "Am7    | A5  -   G5  E5  -   -   C5  -",
        "Dm7    | F5  .   F5  .   .   E5  F5  .",
        "Em7    | G5  .   G5  .   .   F#5 G5  .",
        "Fmaj7  | A5  .   A5  .   .   G#5 A5  .",
        "Am7    | C6  .   A5  .   E5  .   C5  C#5",
    ],
};

/// D dorian: a marimba over a bouncing bass.
const GARDEN: Variation = Variation {
    beats_per_minute: 112.0,
    swing: 0.24,
    transpose: 0,
    gain: 0.77,
    lead: &MARIMBA,
    chords: Line(&KEYS, "..x- ...x ..x- ..x-"),
    bass: Line(&RUBBER_BASS, "1-.. 5-.1 8-.. 5-.5"),
    arpeggio: Line(&DROPLET, ".5.8 .5.3 .5.8 .3.5"),
    kick: "x... ...o x... ....",
    snare: Line(&RIM, ".... x... .... x..o"),
    hat: "x.oo x.oo x.oo x.oo",
};

/// A dorian: a reed, and hand drums in threes.
const DUNES: Variation = Variation {
    beats_per_minute: 104.0,
    swing: 0.0,
    transpose: -5,
    gain: 0.84,
    lead: &REED_LEAD,
    chords: Line(&PAD, "x--- ---- ---- ----"),
    bass: Line(&ROUND_BASS, "1--1 --5- 1--8 --5-"),
    arpeggio: Line(&PLUCK, "1.15 .18. 1.15 .85."),
    kick: "x... .... x..o ....",
    snare: Line(&CLAP, "...x ..x. .... ..x."),
    hat: "x.oo .ox. x.oo .oxo",
};

/// E dorian: a whistle over a walking bass, slow and heavily swung.
const CAVERN: Variation = Variation {
    beats_per_minute: 96.0,
    swing: 0.33,
    transpose: 2,
    gain: 0.84,
    lead: &WHISTLE,
    chords: Line(&KEYS, "x--- ..x- ---. ...x"),
    bass: Line(&ROUND_BASS, "1--- 3--- 5--- 8-.5"),
    arpeggio: Line(&DROPLET, "8..5 ..3. .5.8 ..5."),
    kick: "x... ...o ..x. ....",
    snare: Line(&SNARE, ".... o... .... x..."),
    hat: "x..o x..o x..o x.oo",
};

/// B dorian, the fastest: a hollow lead, with an organ off the beat.
const CLOCKWORK: Variation = Variation {
    beats_per_minute: 124.0,
    swing: 0.08,
    transpose: -3,
    gain: 0.87,
    lead: &HOLLOW_LEAD,
    chords: Line(&ORGAN, "..x. ..x. ..x. ..xx"),
    bass: Line(&RUBBER_BASS, "1-.8 ..1- 5-.8 .51-"),
    arpeggio: Line(&PLUCK, "1585 3585 1585 3853"),
    kick: "x... x... x... x...",
    snare: Line(&CLAP, ".... x... .... x.o."),
    hat: "oox. oox. oox. ooxo",
};
