//! The bitmap font: two bold faces of the public-domain X11 `misc-fixed` family, as shipped by
//! `embedded-graphics`, in Latin-1 and Cyrillic.

use std::ops::Range;
use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::{MonoFont, iso_8859_1 as latin, iso_8859_5 as cyrillic};
use embedded_graphics::prelude::{OriginDimensions, Point};

use crate::geometry::PixelRect;

/// One row of dots in each number, the leftmost dot in the lowest bit.
type Bitmap = [u16; 18];

const LATIN_COUNT: u32 = 0x100;
const CYRILLIC: Range<u32> = 0x400..0x460;
/// The rows of the small face from the top of a capital down to the baseline.
const CAPITAL_ROWS: Range<usize> = 2..11;
/// Replacements for the [`CAPITAL_ROWS`] of letters that are hard to read in the small bold face:
/// its V looks like a Y, and the others like blots.
const REDRAWN: [(char, [u16; 9]); 5] = [
    ('M', [0x23, 0x37, 0x3f, 0x2b, 0x2b, 0x23, 0x23, 0x23, 0x23]),
    ('V', [0x33, 0x33, 0x33, 0x33, 0x33, 0x33, 0x1e, 0x1e, 0x0c]),
    ('W', [0x23, 0x23, 0x23, 0x23, 0x2b, 0x2b, 0x3f, 0x37, 0x23]),
    ('m', [0x00, 0x00, 0x00, 0x1f, 0x2b, 0x2b, 0x2b, 0x2b, 0x2b]),
    ('w', [0x00, 0x00, 0x00, 0x23, 0x2b, 0x2b, 0x2b, 0x2b, 0x16]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Face {
    Small,
    Large,
}

impl Face {
    /// The width of a character's cell, in dots.
    pub(super) fn width(self) -> i32 {
        match self {
            Self::Small => 7,
            Self::Large => 9,
        }
    }

    /// The height of a character's cell, in dots.
    pub(super) fn height(self) -> i32 {
        match self {
            Self::Small => 13,
            Self::Large => 18,
        }
    }
}

/// For each face, the bitmaps of Latin-1 and then those of Cyrillic.
static BITMAPS: LazyLock<[Vec<Bitmap>; 2]> = LazyLock::new(|| {
    let mut small = extract_face(&latin::FONT_7X13_BOLD, &cyrillic::FONT_7X13_BOLD);
    let large = extract_face(&latin::FONT_9X18_BOLD, &cyrillic::FONT_9X18_BOLD);
    for (letter, rows) in REDRAWN {
        small[letter as usize][CAPITAL_ROWS].copy_from_slice(&rows);
    }
    [small, large]
});

fn extract_face(latin: &MonoFont, cyrillic: &MonoFont) -> Vec<Bitmap> {
    let latin_bitmaps = (0..LATIN_COUNT).map(|code| extract(latin, code));
    let cyrillic_bitmaps = CYRILLIC.map(|code| extract(cyrillic, code));
    latin_bitmaps.chain(cyrillic_bitmaps).collect()
}

/// Copies one character out of the font's image, which holds them all in a grid.
fn extract(font: &MonoFont, code: u32) -> Bitmap {
    let cell = font.character_size;
    let character = char::from_u32(code).unwrap_or('?');
    let index = font.glyph_mapping.index(character) as u32;
    let cells_per_row = font.image.size().width / cell.width;
    let left = index % cells_per_row * cell.width;
    let top = index / cells_per_row * cell.height;
    let mut bitmap = Bitmap::default();
    for y in 0..cell.height {
        for x in 0..cell.width {
            let dot = font.image.pixel(Point::new((left + x) as i32, (top + y) as i32));
            if dot.is_some_and(|dot| dot.is_on()) {
                bitmap[y as usize] |= 1 << x;
            }
        }
    }
    bitmap
}

/// One character, placed on whole pixels and enlarged by a whole number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    pub(super) face: Face,
    pub character: char,
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) scale: i32,
}

impl Glyph {
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { left: self.left + right, top: self.top + down, ..self }
    }

    pub(super) fn cell(self) -> PixelRect {
        self.dots(0, 0, self.face.width(), self.face.height())
    }

    /// The rectangles that make up the character. One that the font lacks is a question mark.
    pub fn strokes(self) -> impl Iterator<Item = PixelRect> {
        let index = match u32::from(self.character) {
            code @ ..LATIN_COUNT => code,
            code if CYRILLIC.contains(&code) => code - CYRILLIC.start + LATIN_COUNT,
            _ => u32::from('?'),
        };
        let mut rows = BITMAPS[self.face as usize][index as usize];
        let mut y = 0;
        // Each step takes the first run of dots that is left, as far down as it goes, and erases it.
        std::iter::from_fn(move || {
            y += rows[y..].iter().position(|&row| row != 0)?;
            let x = rows[y].trailing_zeros();
            let width = (rows[y] >> x).trailing_ones();
            let run = ((1 << width) - 1) << x;
            let mut height = 0;
            for row in rows[y..].iter_mut().take_while(|row| **row & run == run) {
                *row &= !run;
                height += 1;
            }
            Some(self.dots(x as i32, y as i32, width as i32, height))
        })
    }

    /// The pixels of a rectangle that is given in dots of the cell.
    fn dots(self, x: i32, y: i32, width: i32, height: i32) -> PixelRect {
        let left = self.left + x * self.scale;
        let top = self.top + y * self.scale;
        PixelRect { left, top, right: left + width * self.scale, bottom: top + height * self.scale }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn strokes(character: char) -> Vec<PixelRect> {
        Glyph { face: Face::Small, character, left: 0, top: 0, scale: 1 }.strokes().collect()
    }

    #[test]
    fn latin_and_cyrillic_are_drawn_and_the_rest_is_a_question_mark() {
        assert_eq!(strokes(' '), []);
        assert_eq!(strokes('-').len(), 1);
        for known in ['A', 'é', 'Ж'] {
            assert_ne!(strokes(known), strokes('?'));
        }
        for unknown in ['猫', '\u{1b}', '\n'] {
            assert_eq!(strokes(unknown), strokes('?'));
        }
    }
}
