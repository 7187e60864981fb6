//! The two bitmap faces, each in several sizes, and their characters as placed on a screen.

mod cut;
mod face;
mod glyph;
mod sheet;

pub(super) use face::{Face, Font};
pub use glyph::Glyph;
