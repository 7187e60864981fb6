//! Synthesized sound: each effect is a few notes, mixed into slices of stereo samples.

mod mixer;
mod tunes;

pub use mixer::Mixer;
pub use tunes::Tune;

/// A request to play one tune.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub tune: Tune,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// Steps up the major scale from the tune's own pitch.
    pub step: u8,
    /// From 0 to 1.
    pub volume: f32,
}

impl From<Tune> for Sound {
    fn from(tune: Tune) -> Self {
        Self { tune, pan: 0.0, step: 0, volume: 1.0 }
    }
}
