//! A request for music.

use super::score::{Score, Variation};
use super::themes::{court, grid, menu};
use crate::sound::key::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum MusicTheme {
    Menu,
    Court,
    Grid,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Music {
    pub theme: MusicTheme,
    /// A world's number, from 0. The variations repeat, so any number will do.
    /// A change comes in on the next bar.
    pub variation: u8,
    /// From 0 to 3, each with more layers. More counts as 3. A change comes in on the next beat.
    pub intensity: u8,
}

impl Music {
    pub(super) fn score(self) -> &'static Score {
        match self.theme {
            MusicTheme::Menu => &menu::SCORE,
            MusicTheme::Court => &court::SCORE,
            MusicTheme::Grid => &grid::SCORE,
        }
    }

    pub(super) fn style(self) -> &'static Variation {
        let variations = self.score().variations;
        &variations[usize::from(self.variation) % variations.len()]
    }

    pub(super) fn key(self) -> Key {
        Key::new(self.score().tonic() + self.style().transpose, self.score().scale)
    }
}
