//! The bitmap font: bold capitals in four sizes, each enlarged only by whole numbers.

use std::sync::LazyLock;

use super::sheet::{self, Picture};
use crate::geometry::PixelRect;

/// Smallest first. They are read together, so that no later frame has to allocate for one.
static SHEETS: LazyLock<[Sheet; 4]> = LazyLock::new(|| {
    [
        Sheet::read(9, include_str!("display-9.txt")),
        Sheet::read(11, include_str!("display-11.txt")),
        Sheet::read(13, include_str!("display-13.txt")),
        Sheet::read(18, include_str!("display-18.txt")),
    ]
});

struct Sheet {
    capital_dots: i32,
    /// In the order of their characters.
    outlines: Vec<Outline>,
}

/// One letter, in dots from its left edge and the top of the capitals.
struct Outline {
    character: char,
    /// Holds the ink, and at least the height of the capitals. Its width is the advance.
    cell: PixelRect,
    /// They do not overlap.
    rects: Vec<PixelRect>,
}

/// One sheet, enlarged by a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BitmapFont {
    sheet: u8,
    scale: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Letter {
    font: BitmapFont,
    /// Among its sheet's outlines.
    index: u16,
}

impl Sheet {
    fn read(capital_dots: i32, text: &str) -> Self {
        let mut outlines = Vec::new();
        sheet::read(text, |picture| outlines.push(Outline::new(picture, capital_dots)));
        outlines.sort_by_key(|outline| outline.character);
        Self { capital_dots, outlines }
    }

    /// A capital stands in for missing lower case.
    fn find(&self, character: char) -> Option<usize> {
        let exactly = |wanted| self.outlines.binary_search_by_key(&wanted, |it| it.character).ok();
        exactly(character).or_else(|| exactly(character.to_uppercase().next()?))
    }
}

impl Outline {
    /// Takes the first run of dots that is left, as far down as it goes, until none is left.
    fn new(picture: Picture, capital_dots: i32) -> Self {
        let Picture { character, width, top, mut rows } = picture;
        let mut rects = Vec::new();
        for y in 0..rows.len() {
            while rows[y] != 0 {
                let left = rows[y].trailing_zeros();
                let length = (rows[y] >> left).trailing_ones();
                let run = ((1 << length) - 1) << left;
                let mut end = y;
                while end < rows.len() && rows[end] & run == run {
                    rows[end] &= !run;
                    end += 1;
                }
                rects.push(PixelRect {
                    left: left as i32,
                    top: i32::from(top) + y as i32,
                    right: (left + length) as i32,
                    bottom: i32::from(top) + end as i32,
                });
            }
        }
        let capital = PixelRect { left: 0, top: 0, right: width as i32, bottom: capital_dots };
        Self { character, cell: rects.iter().copied().fold(capital, PixelRect::union), rects }
    }
}

impl BitmapFont {
    /// Each sheet at one pixel a dot.
    pub fn unscaled() -> impl Iterator<Item = Self> {
        (0..SHEETS.len() as u8).map(|sheet| Self { sheet, scale: 1 })
    }

    /// The font whose capitals come nearest to a height without passing it, or else the smallest.
    /// A finer sheet is preferred to a coarser one that is only a little nearer.
    pub fn with_capitals(pixels: i32) -> Self {
        /// The share of its height that a font gives up for each dot that its sheet has more.
        const WORTH_OF_A_DOT: f32 = 0.012;

        let enlarged = |font: Self| Self { scale: (pixels / font.capital_pixels()) as u16, ..font };
        let merit = |font: &Self| {
            font.capital_pixels() as f32 * (1.0 + WORTH_OF_A_DOT * font.sheet().capital_dots as f32)
        };
        let fitting = Self::unscaled().map(enlarged).filter(|font| font.scale > 0);
        let best = fitting.max_by(|one, other| merit(one).total_cmp(&merit(other)));
        best.unwrap_or(Self { sheet: 0, scale: 1 })
    }

    fn sheet(self) -> &'static Sheet {
        &SHEETS[usize::from(self.sheet)]
    }

    pub fn capital_pixels(self) -> i32 {
        self.sheet().capital_dots * i32::from(self.scale)
    }

    /// A character that the font lacks is a question mark.
    pub fn letter(self, character: char) -> Letter {
        let index = self.sheet().find(character).or_else(|| self.sheet().find('?'));
        Letter { font: self, index: index.expect("every sheet has a question mark") as u16 }
    }

    pub fn width(self, text: &str) -> i32 {
        text.chars().map(|character| self.letter(character).cell().right).sum()
    }

    fn enlarge(self, dots: PixelRect) -> PixelRect {
        let scale = i32::from(self.scale);
        PixelRect {
            left: dots.left * scale,
            top: dots.top * scale,
            right: dots.right * scale,
            bottom: dots.bottom * scale,
        }
    }
}

impl Letter {
    fn outline(self) -> &'static Outline {
        &self.font.sheet().outlines[usize::from(self.index)]
    }

    /// In pixels from its left edge and the top of the capitals. Its width is the advance.
    pub(in crate::scene) fn cell(self) -> PixelRect {
        self.font.enlarge(self.outline().cell)
    }

    /// The rectangles that make it up, when its cell lies at `bounds`.
    pub fn rects(self, bounds: PixelRect) -> impl Iterator<Item = PixelRect> {
        let down = bounds.top - self.cell().top;
        self.outline()
            .rects
            .iter()
            .map(move |&dots| self.font.enlarge(dots).moved(bounds.left, down))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::Language;

    fn rects(font: BitmapFont, character: char) -> Vec<PixelRect> {
        let letter = font.letter(character);
        letter.rects(letter.cell()).collect()
    }

    #[test]
    fn every_sheet_has_every_character_of_every_language() {
        for language in Language::all() {
            let messages = language.source().lines().filter(|line| !line.starts_with('#'));
            for character in messages.flat_map(str::chars) {
                assert!(SHEETS.iter().all(|sheet| sheet.find(character).is_some()), "{character}");
            }
        }
    }

    #[test]
    fn digits_are_of_one_width_and_look_alikes_differ() {
        for font in BitmapFont::unscaled() {
            assert!(('1'..='9').all(|digit| font.width(&digit.to_string()) == font.width("0")));
            for [one, other] in [['I', 'l'], ['l', '1'], ['I', '1'], ['0', 'O'], ['3', 'З']] {
                assert_ne!(rects(font, one), rects(font, other), "{one} in {font:?}");
            }
        }
    }

    #[test]
    fn an_unknown_character_is_a_question_mark() {
        for font in BitmapFont::unscaled() {
            assert_eq!(rects(font, ' '), []);
            for unknown in ['猫', '\u{1b}', '\n'] {
                assert_eq!(rects(font, unknown), rects(font, '?'));
            }
        }
    }
}
