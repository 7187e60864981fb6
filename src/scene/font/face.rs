//! The faces and their cuts, and the choice of a cut and a scale for a size in pixels.

use std::sync::LazyLock;

use super::cut::Cut;

/// Keeps a height that is a whole number of pixels, but for float error, from being rounded down.
const ROUNDING_SLACK_PIXELS: f32 = 0.0001;

/// The cuts of a face, smallest first.
type Cuts = [Cut; 4];

/// Both faces are read together, so that no later frame has to allocate for one.
static FACES: LazyLock<[Cuts; 2]> = LazyLock::new(|| {
    let text = [
        Cut::read(9, include_str!("text-9.txt")),
        Cut::read(11, include_str!("text-11.txt")),
        Cut::read(13, include_str!("text-13.txt")),
        Cut::read(18, include_str!("text-18.txt")),
    ];
    let display = [
        Cut::read(9, include_str!("display-9.txt")),
        Cut::read(11, include_str!("display-11.txt")),
        Cut::read(13, include_str!("display-13.txt")),
        Cut::read(18, include_str!("display-18.txt")),
    ];
    [text, display]
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face {
    /// For sentences.
    Text,
    /// Bold capitals, for scores, titles and buttons.
    Display,
}

impl Face {
    fn cuts(self) -> &'static Cuts {
        &FACES[self as usize]
    }

    /// Each cut at one pixel a dot.
    pub fn fonts(self) -> impl Iterator<Item = Font> {
        (0..self.cuts().len() as u8).map(move |cut| Font { face: self, cut, scale: 1 })
    }

    /// The font whose capitals come nearest to a height without passing it, or else the smallest.
    /// A finer cut is preferred to a coarser one that is only a little nearer.
    pub fn font(self, capital_pixels: f32) -> Font {
        /// The share of its height that a font gives up for each dot that its cut has more.
        const WORTH_OF_A_DOT: f32 = 0.012;

        let room = (capital_pixels + ROUNDING_SLACK_PIXELS) as i32;
        let enlarged = |font: Font| Font { scale: (room / font.capital_pixels()) as u16, ..font };
        let merit = |font: &Font| {
            font.capital_pixels() as f32 * (1.0 + WORTH_OF_A_DOT * font.cut().capital_dots as f32)
        };
        let fitting = self.fonts().map(enlarged).filter(|font| font.scale > 0);
        let best = fitting.max_by(|one, other| merit(one).total_cmp(&merit(other)));
        best.unwrap_or(Font { face: self, cut: 0, scale: 1 })
    }
}

/// One cut of a face, enlarged by a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Font {
    face: Face,
    cut: u8,
    scale: u16,
}

impl Font {
    pub(super) fn cut(self) -> &'static Cut {
        &self.face.cuts()[usize::from(self.cut)]
    }

    pub fn has(self, character: char) -> bool {
        self.cut().find(character).is_some()
    }

    pub fn dot_pixels(self) -> i32 {
        i32::from(self.scale)
    }

    pub fn capital_pixels(self) -> i32 {
        self.cut().capital_dots * self.dot_pixels()
    }

    /// The pixels from the start of `character` to the start of the next one.
    pub fn advance(self, character: char) -> i32 {
        let cut = self.cut();
        i32::from(cut.letter(cut.index(character)).cell.right) * self.dot_pixels()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cut_covers_english_spanish_and_russian() {
        let shared = (' '..='~').chain('А'..='я').chain("ЁёÁÉÍÓÚÜÑáéíóúüñ¿¡×·–—…«»’".chars());
        for character in shared {
            for cut in FACES.iter().flatten() {
                assert!(cut.find(character).is_some(), "{character}");
            }
        }
        for character in '\u{a0}'..='ÿ' {
            assert!(Face::Text.cuts().iter().all(|cut| cut.find(character).is_some()));
        }
    }

    #[test]
    fn digits_are_of_one_width() {
        for font in Face::Text.fonts().chain(Face::Display.fonts()) {
            assert!(('1'..='9').all(|digit| font.advance(digit) == font.advance('0')), "{font:?}");
        }
    }
}
