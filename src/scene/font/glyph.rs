//! A character that has been given its place on the screen.

use super::cut::Stroke;
use super::face::Font;
use crate::geometry::PixelRect;

/// One character, placed on whole pixels and enlarged by a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// As it was written, even if it shows as a capital or a question mark.
    pub character: char,
    font: Font,
    /// Where the font's cut keeps the letter.
    index: u16,
    left: i32,
    /// The top of the capitals.
    top: i32,
}

impl Glyph {
    pub(in crate::scene) fn new(font: Font, character: char, left: i32, top: i32) -> Self {
        Self { character, font, index: font.cut().index(character) as u16, left, top }
    }

    /// The same glyph, some pixels away.
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { left: self.left + right, top: self.top + down, ..self }
    }

    /// Holds all the ink: as wide as the advance, and at least as high as the capitals.
    pub fn cell(self) -> PixelRect {
        self.pixels(self.font.cut().letter(self.index.into()).cell)
    }

    /// The rectangles that make up the character. They do not overlap.
    pub fn strokes(self) -> impl Iterator<Item = PixelRect> {
        self.font.cut().strokes(self.index.into()).iter().map(move |&stroke| self.pixels(stroke))
    }

    /// The number of spaces between `previous` and this glyph, if it carries on the same line.
    pub fn spaces_after(self, previous: Self) -> Option<usize> {
        let same_line = self.font == previous.font && self.top == previous.top;
        let gap = self.left - previous.cell().right;
        let space = self.font.advance(' ');
        (same_line && gap >= 0 && gap % space == 0).then_some((gap / space) as usize)
    }

    fn pixels(self, dots: Stroke) -> PixelRect {
        let scale = self.font.dot_pixels();
        PixelRect {
            left: self.left + i32::from(dots.left) * scale,
            top: self.top + i32::from(dots.top) * scale,
            right: self.left + i32::from(dots.right) * scale,
            bottom: self.top + i32::from(dots.bottom) * scale,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::face::Face;
    use super::*;

    fn strokes(font: Font, character: char) -> Vec<PixelRect> {
        Glyph::new(font, character, 0, 0).strokes().collect()
    }

    fn fonts() -> impl Iterator<Item = Font> {
        Face::Text.fonts().chain(Face::Display.fonts())
    }

    #[test]
    fn an_unknown_character_is_a_question_mark() {
        for font in fonts() {
            assert_eq!(strokes(font, ' '), []);
            for unknown in ['猫', '\u{1b}', '\n'] {
                assert_eq!(strokes(font, unknown), strokes(font, '?'));
            }
        }
    }

    #[test]
    fn look_alikes_differ() {
        for font in fonts() {
            for [one, other] in [['I', 'l'], ['l', '1'], ['I', '1'], ['0', 'O'], ['3', 'З']] {
                assert_ne!(strokes(font, one), strokes(font, other), "{one} in {font:?}");
            }
        }
    }

    #[test]
    fn the_cell_holds_all_the_ink_wherever_it_is_moved() {
        for font in fonts() {
            for character in ' '..='ё' {
                let glyph = Glyph::new(font, character, 0, 0).moved(5, -7);
                assert_eq!(glyph, Glyph::new(font, character, 5, -7));
                assert_eq!(glyph.strokes().fold(glyph.cell(), PixelRect::union), glyph.cell());
            }
        }
    }
}
