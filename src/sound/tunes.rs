//! The notes of every sound effect.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Tune {
    Paddle,
    Wall,
    Bumper,
    Level,
    Prize,
    Bonus,
    Turn,
    Count,
    Miss,
    Cleared,
    GameOver,
    Victory,
    Select,
}

#[derive(Clone, Copy)]
pub(super) struct Note {
    pub start_s: f32,
    pub length_s: f32,
    /// Semitones above middle C.
    pub pitch: f32,
    /// Semitones that the pitch moves during the note.
    pub slide: f32,
    pub loudness: f32,
}

const fn note(start_s: f32, length_s: f32, pitch: f32, slide: f32, loudness: f32) -> Note {
    Note { start_s, length_s, pitch, slide, loudness }
}

/// Short notes `gap_s` apart, the last one held.
const fn run<const N: usize>(gap_s: f32, pitches: [f32; N]) -> [Note; N] {
    let mut notes = [note(0.0, 0.0, 0.0, 0.0, 0.0); N];
    let mut at = 0;
    while at < N {
        let length_s = if at + 1 == N { 4.0 * gap_s } else { 1.6 * gap_s };
        notes[at] = note(at as f32 * gap_s, length_s, pitches[at], 0.0, 0.7);
        at += 1;
    }
    notes
}

impl Tune {
    pub(super) fn notes(self) -> &'static [Note] {
        match self {
            Self::Paddle => {
                const { &[note(0.0, 0.11, 7.0, 0.0, 1.0), note(0.0, 0.05, -5.0, -7.0, 0.5)] }
            }
            Self::Wall => const { &[note(0.0, 0.07, -5.0, 0.0, 0.7)] },
            Self::Bumper => const { &[note(0.0, 0.12, -3.0, 9.0, 0.8)] },
            Self::Level => const { &run(0.06, [12.0, 16.0, 19.0]) },
            Self::Prize => const { &run(0.045, [12.0, 19.0]) },
            Self::Bonus => const { &run(0.04, [19.0, 24.0, 28.0]) },
            Self::Turn => const { &[note(0.0, 0.03, 0.0, 0.0, 0.25)] },
            Self::Count => const { &[note(0.0, 0.08, 12.0, 0.0, 0.5)] },
            Self::Miss => const { &[note(0.0, 0.35, -2.0, -14.0, 0.9)] },
            Self::Cleared => const { &run(0.085, [12.0, 16.0, 19.0, 24.0, 19.0, 24.0]) },
            Self::GameOver => const { &run(0.15, [3.0, 0.0, -5.0, -12.0]) },
            Self::Victory => const { &run(0.11, [7.0, 12.0, 16.0, 19.0, 16.0, 19.0, 24.0]) },
            Self::Select => const { &[note(0.0, 0.05, 14.0, 0.0, 0.35)] },
        }
    }
}
