//! The player's choices about how things are drawn.

use crate::scene::{Palette, Theme};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Intensity {
    #[default]
    Full,
    /// No shake and no flash.
    Reduced,
    Off,
}

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub palette: Palette,
    pub intensity: Intensity,
}

impl Default for Look {
    fn default() -> Self {
        Self { palette: Theme::default().palette(), intensity: Intensity::default() }
    }
}
