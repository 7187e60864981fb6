//! A character that has been given its position on the screen.

use super::bitmap::Letter;
use super::typeface::MaskId;
use crate::geometry::PixelRect;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Glyph {
    /// As it was written, even if a bitmap font shows it as a capital.
    pub character: char,
    /// How many characters come before it in its line, so that a scene can be read.
    pub index: u16,
    /// The pixels that hold its ink.
    pub bounds: PixelRect,
    pub ink: Ink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    /// Solid rectangles, from the bitmap font.
    Dots(Letter),
    /// A coverage for each pixel, from the typeface.
    Mask(MaskId),
}

impl Glyph {
    /// The same glyph, some pixels away.
    pub fn moved(self, right: i32, down: i32) -> Self {
        Self { bounds: self.bounds.moved(right, down), ..self }
    }
}
