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
    /// A ring round the ball or the head, and thicker paddles.
    pub is_bold: bool,
}

impl Look {
    pub fn new(theme: Theme, intensity: Intensity) -> Self {
        let mut palette = theme.palette();
        palette.glows &= intensity != Intensity::Off;
        Self { palette, intensity, is_bold: false }
    }
}

impl Default for Look {
    fn default() -> Self {
        Self::new(Theme::default(), Intensity::default())
    }
}
