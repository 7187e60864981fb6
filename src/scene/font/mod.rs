//! The two kinds of letters: a smooth typeface for words, and a bitmap font for scores.

mod bitmap;
mod glyph;
mod sheet;
mod typeface;

pub(super) use bitmap::BitmapFont;
pub use glyph::{Glyph, Ink};
pub use typeface::{Mask, can_write};
pub(super) use typeface::{Weight, line};
