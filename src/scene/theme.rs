//! The colours of each theme, by their role.

use super::Colour;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    #[default]
    Default,
    HighContrast,
    ColourBlind,
}

/// A colour by its name in the default theme. Other themes may show another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Hue {
    White,
    Green,
    Mint,
    Red,
    Gold,
    Cyan,
    Pink,
    Coral,
    Orange,
    Violet,
    Blue,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub background: Colour,
    pub panel: Colour,
    /// Borders and other structure.
    pub line: Colour,
    /// Text of second importance.
    pub dim: Colour,
    /// A little darker than white, so that the ball is the brightest thing on screen.
    pub text: Colour,
    /// In the order of [`Hue`].
    hues: [u32; 11],
    /// Whether things have halos.
    pub glows: bool,
    /// Whether floors have colours and patterns. Without, they are black.
    pub has_scenery: bool,
}

impl Palette {
    pub fn hue(&self, hue: Hue) -> Colour {
        Colour::hex(self.hues[hue as usize])
    }
}

const DEFAULT: Palette = Palette {
    background: Colour::hex(0x080716),
    panel: Colour::hex(0x161433),
    line: Colour::hex(0x3a3670),
    dim: Colour::hex(0x9d99c9),
    text: Colour::hex(0xe6e4f5),
    hues: [
        0xffffff, 0x00ff00, 0x4ee88a, 0xff0000, 0xffc83d, 0x35d0f2, 0xff5fa8, 0xff5a64, 0xff9440,
        0xb08cff, 0x6b9dff,
    ],
    glows: true,
    has_scenery: true,
};

const HIGH_CONTRAST: Palette = Palette {
    background: Colour::BLACK,
    panel: Colour::BLACK,
    line: Colour::hex(0x9a9a9a),
    dim: Colour::hex(0xd6d6d6),
    text: Colour::hex(0xf4f4f4),
    hues: [
        0xffffff, 0x00ff00, 0x30ff70, 0xff5050, 0xffe600, 0x00f0ff, 0xff8ad8, 0xff6a6a, 0xffa030,
        0xd0b0ff, 0x90b8ff,
    ],
    glows: false,
    has_scenery: false,
};

/// Blues against oranges and yellows, which stay apart without red or green vision.
const COLOUR_BLIND: Palette = Palette {
    hues: [
        0xffffff, 0x4da6ff, 0x56b4e9, 0xf07800, 0xf0e442, 0x6fc3ff, 0xffe9c2, 0xf07800, 0xf5a623,
        0xd0a0d8, 0x5c8cff,
    ],
    ..DEFAULT
};

impl Theme {
    pub const fn palette(self) -> Palette {
        match self {
            Self::Default => DEFAULT,
            Self::HighContrast => HIGH_CONTRAST,
            Self::ColourBlind => COLOUR_BLIND,
        }
    }
}

#[cfg(test)]
mod tests {
    use strum::VariantArray;

    use super::*;

    fn luminance(colour: Colour) -> f32 {
        let [red, green, blue] = colour.rgb.map(|level| (f32::from(level) / 255.0).powf(2.2));
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }

    #[test]
    fn every_ink_has_a_contrast_of_four_on_a_panel() {
        for theme in Theme::VARIANTS {
            let palette = theme.palette();
            let hues = Hue::VARIANTS.iter().map(|&hue| palette.hue(hue));
            for ink in hues.chain([palette.dim, palette.text]) {
                let contrast = (luminance(ink) + 0.05) / (luminance(palette.panel) + 0.05);
                assert!(contrast >= 4.0, "{theme:?} {ink:?}: {contrast}");
            }
        }
    }
}
