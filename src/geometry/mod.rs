//! Vectors, rectangles, swept contact and seeded random numbers.
//!
//! The rules are built on these, so they use only `+ - * /` and `sqrt`, which give the same bits on
//! every platform. The y axis points down.

mod capsule;
pub mod ease;
mod pixel;
mod rect;
mod rng;
mod vec2;

pub use capsule::Capsule;
pub use pixel::{PixelRect, Size};
pub use rect::{Rect, View};
pub use rng::Rng;
pub use vec2::{Direction, Vec2, vec2};
