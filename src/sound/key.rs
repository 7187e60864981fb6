//! Pitches, scales and keys.

/// Semitones, counted as in MIDI: middle C is 60.
pub type Pitch = i32;

pub const MIDDLE_C: Pitch = 60;
pub const OCTAVE: Pitch = 12;
const DEGREES_PER_OCTAVE: i32 = 7;

pub fn frequency_hz(pitch: Pitch) -> f32 {
    const CONCERT_A: Pitch = 69;
    const CONCERT_A_HZ: f32 = 440.0;
    CONCERT_A_HZ * ((pitch - CONCERT_A) as f32 / OCTAVE as f32).exp2()
}

/// The same note in the octave that starts at `lowest`.
pub fn in_octave_from(lowest: Pitch, pitch: Pitch) -> Pitch {
    lowest + (pitch - lowest).rem_euclid(OCTAVE)
}

#[derive(Clone, Copy, Debug, PartialEq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Scale {
    Major,
    Minor,
    Dorian,
}

impl Scale {
    fn semitones(self) -> [Pitch; DEGREES_PER_OCTAVE as usize] {
        match self {
            Self::Major => [0, 2, 4, 5, 7, 9, 11],
            Self::Minor => [0, 2, 3, 5, 7, 8, 10],
            Self::Dorian => [0, 2, 3, 5, 7, 9, 10],
        }
    }

    /// The degree from which the same notes make a major scale.
    pub fn relative_major_degree(self) -> i32 {
        match self {
            Self::Major => 0,
            Self::Minor => 2,
            Self::Dorian => -1,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Key {
    /// In the octave around middle C.
    tonic: Pitch,
    pub scale: Scale,
}

impl Key {
    pub const C_MAJOR: Self = Self { tonic: MIDDLE_C, scale: Scale::Major };

    pub fn new(tonic: Pitch, scale: Scale) -> Self {
        Self { tonic: in_octave_from(MIDDLE_C - OCTAVE / 2, tonic), scale }
    }

    /// Degree 0 is the tonic, 2 its third, 4 its fifth, and 7 its octave.
    pub fn pitch(self, degree: i32) -> Pitch {
        let octaves = degree.div_euclid(DEGREES_PER_OCTAVE);
        let index = degree.rem_euclid(DEGREES_PER_OCTAVE) as usize;
        self.tonic + octaves * OCTAVE + self.scale.semitones()[index]
    }
}
