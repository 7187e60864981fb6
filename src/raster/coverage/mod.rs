//! How much of a pixel each form covers, for a row of pixels at a time.
//!
//! Only exactly rounded operations are used, so every processor paints the same bytes.

mod basic;
mod rounded;
mod stroke;

pub use basic::{Coverage, Disc, Full, PlacedMask, Triangle};
pub use rounded::{Ring, Solid, interior};
pub use stroke::{THINNEST_TUBE, Taper, Tube};
