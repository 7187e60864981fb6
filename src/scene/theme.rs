//! The colours of each theme, by the part that they play.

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
    hues: [u32; 7],
}

impl Palette {
    pub fn hue(&self, hue: Hue) -> Colour {
        Colour::hex(self.hues[hue as usize])
    }
}

const DEFAULT: Palette = Palette {
    background: Colour::hex(0x0a0c14),
    panel: Colour::hex(0x151927),
    line: Colour::hex(0x343c58),
    dim: Colour::hex(0x8d97b5),
    text: Colour::hex(0xdfe4f0),
    hues: [0xffffff, 0x00ff00, 0x3ddc7a, 0xff0000, 0xffc83d, 0x35d0f2, 0xff5fa8],
};

const HIGH_CONTRAST: Palette = Palette {
    background: Colour::BLACK,
    panel: Colour::BLACK,
    line: Colour::hex(0x9a9a9a),
    dim: Colour::hex(0xd6d6d6),
    text: Colour::hex(0xf4f4f4),
    hues: [0xffffff, 0x00ff00, 0x30ff70, 0xff5050, 0xffe600, 0x00f0ff, 0xff8ad8],
};

/// Blues against oranges and yellows, which stay apart without red or green vision.
const COLOUR_BLIND: Palette = Palette {
    hues: [0xffffff, 0x4da6ff, 0x56b4e9, 0xf07800, 0xf0e442, 0x6fc3ff, 0xf5a623],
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
