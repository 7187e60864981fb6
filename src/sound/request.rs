//! A request for a sound effect.

use super::Sfx;

/// A request to play one sfx.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub sfx: Sfx,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// Steps up the major scale from the sfx's own pitch.
    pub step: u8,
    /// From 0 to 1.
    pub volume: f32,
}

impl From<Sfx> for Sound {
    fn from(sfx: Sfx) -> Self {
        Self { sfx, pan: 0.0, step: 0, volume: 1.0 }
    }
}
