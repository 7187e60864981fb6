//! The tunes that are built in, and a request to play one.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use strum::VariantArray;

use super::tune::{Tune, Variation};
use crate::sound::key::Key;

pub(super) static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/sound/music/tunes");

/// In the order of the themes.
static TUNES: LazyLock<Vec<Tune>> = LazyLock::new(|| {
    let parse = |theme: &MusicTheme| Tune::parse(&theme.file_name(), theme.text());
    let tunes: Result<_, _> = MusicTheme::VARIANTS.iter().map(parse).collect();
    tunes.expect("the built-in tunes are valid")
});

/// The name of a tune. `DeepSea` would be the file `tunes/deep-sea.toml`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum MusicTheme {
    Menu,
    Court,
    Grid,
}

impl MusicTheme {
    /// Parses every tune, unless that has been done.
    pub(super) fn prepare() {
        LazyLock::force(&TUNES);
    }

    pub(super) fn file_name(self) -> String {
        format!("{self}.toml")
    }

    pub(super) fn text(self) -> &'static str {
        let text = FILES.get_file(self.file_name()).and_then(|file| file.contents_utf8());
        text.unwrap_or_else(|| panic!("there is no tunes/{} in UTF-8", self.file_name()))
    }

    pub(super) fn tune(self) -> &'static Tune {
        &TUNES[self as usize]
    }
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
    pub(super) fn variation(self) -> &'static Variation {
        let variations = &self.theme.tune().variations;
        variations[usize::from(self.variation) % variations.len()].get_ref()
    }

    pub(super) fn key(self) -> Key {
        let tune = self.theme.tune();
        Key::new(tune.tonic.0 + self.variation().transpose, tune.scale)
    }
}
