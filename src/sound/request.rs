//! What the mixer can be asked for.

use super::effects::Sfx;
use super::music::Music;

/// A request to play one sound effect.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sound {
    pub sfx: Sfx,
    /// From -1, left, to 1, right.
    pub pan: f32,
    /// Steps up the music's scale from the effect's own pitch. More than 14 count as 14.
    pub step: u8,
    /// From 0 to 1.
    pub volume: f32,
}

impl From<Sfx> for Sound {
    fn from(sfx: Sfx) -> Self {
        Self { sfx, pan: 0.0, step: 0, volume: 1.0 }
    }
}

/// Which music should be playing, and how loud everything should be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mix {
    pub music: Option<Music>,
    /// From 0 to 1. At zero the music is paused.
    pub music_gain: f32,
    /// From 0 to 1. At zero the effects that are sounding are stopped.
    pub effects_gain: f32,
}

impl Default for Mix {
    fn default() -> Self {
        Self { music: None, music_gain: 1.0, effects_gain: 1.0 }
    }
}
