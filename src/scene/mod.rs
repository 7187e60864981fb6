//! What to draw: a background colour, a backdrop and a list of shapes in pixels, back to front.
//!
//! Screens add shapes through a [`Pen`], which works in their own units.

mod colour;
mod font;
mod form;
mod list;
mod marks;
mod paint;
mod pen;
mod text;
mod theme;

pub use colour::Colour;
pub use font::{Glyph, Ink, Mask, can_write};
pub use form::{Form, Glow, RoundedRect, Stroke};
pub use list::{Pane, Scene, Shape};
pub use paint::{Blend, Paint, Shading};
pub use pen::{Lettering, Pen};
pub use text::{Align, TextStyle, measure, shortened, wrap};
pub use theme::{Hue, Palette, Theme};
