//! Turns a scene into RGBA bytes, repainting only what changed.
//!
//! The backdrop is painted once, into a buffer of its own; a new one is wiped in, a strip a frame.
//!
//! Each frame's list of shapes is compared with the last one's. Shapes that are in both, in the same
//! order, are *kept*. All others, old or new, mark the tiles under them as damaged. A pixel outside
//! the damage has the same shapes over it as before, so it is already right.
//!
//! The damaged tiles are restored from the backdrop, and every shape that reaches into them is
//! painted there again. A shape's effect on a pixel depends only on that shape and that pixel, so
//! the result equals a full repaint byte for byte.

mod backdrop;
mod blend;
mod brush;
mod coverage;
mod diff;
mod painter;
mod pixel_buffer;
#[cfg(test)]
mod tests;
mod tiles;

pub use painter::{Raster, picture};
