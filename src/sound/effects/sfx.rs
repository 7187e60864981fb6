//! The notes of every sound effect.

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Sfx {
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

impl Note {
    /// A note at full loudness that starts with the sfx and holds its pitch.
    const fn new(pitch: f32, length_s: f32) -> Self {
        Self { start_s: 0.0, length_s, pitch, slide: 0.0, loudness: 1.0 }
    }

    const fn slide(self, slide: f32) -> Self {
        Self { slide, ..self }
    }

    const fn loudness(self, loudness: f32) -> Self {
        Self { loudness, ..self }
    }
}

/// Short notes `gap_s` apart, the last one held.
const fn melody<const N: usize>(gap_s: f32, pitches: [f32; N]) -> [Note; N] {
    const SHORT_NOTE_GAPS: f32 = 1.6;
    const HELD_NOTE_GAPS: f32 = 4.0;
    const LOUDNESS: f32 = 0.7;

    let mut notes = [Note::new(0.0, 0.0); N];
    let mut index = 0;
    while index < N {
        let is_last = index + 1 == N;
        let gaps = if is_last { HELD_NOTE_GAPS } else { SHORT_NOTE_GAPS };
        notes[index] = Note::new(pitches[index], gaps * gap_s).loudness(LOUDNESS);
        notes[index].start_s = index as f32 * gap_s;
        index += 1;
    }
    notes
}

impl Sfx {
    pub(super) fn notes(self) -> &'static [Note] {
        match self {
            Self::Paddle => {
                const { &[Note::new(7.0, 0.11), Note::new(-5.0, 0.05).slide(-7.0).loudness(0.5)] }
            }
            Self::Wall => const { &[Note::new(-5.0, 0.07).loudness(0.7)] },
            Self::Bumper => const { &[Note::new(-3.0, 0.12).slide(9.0).loudness(0.8)] },
            Self::Level => const { &melody(0.06, [12.0, 16.0, 19.0]) },
            Self::Prize => const { &melody(0.045, [12.0, 19.0]) },
            Self::Bonus => const { &melody(0.04, [19.0, 24.0, 28.0]) },
            Self::Turn => const { &[Note::new(0.0, 0.03).loudness(0.25)] },
            Self::Count => const { &[Note::new(12.0, 0.08).loudness(0.5)] },
            Self::Miss => const { &[Note::new(-2.0, 0.35).slide(-14.0).loudness(0.9)] },
            Self::Cleared => const { &melody(0.085, [12.0, 16.0, 19.0, 24.0, 19.0, 24.0]) },
            Self::GameOver => const { &melody(0.15, [3.0, 0.0, -5.0, -12.0]) },
            Self::Victory => const { &melody(0.11, [7.0, 12.0, 16.0, 19.0, 16.0, 19.0, 24.0]) },
            Self::Select => const { &[Note::new(14.0, 0.05).loudness(0.35)] },
        }
    }
}
