//! Turns a run into a picture that can be shared: a PNG of a moment, or a GIF of a clip.
//!
//! A GIF stays small and steady in three ways. Each frame holds only the pixels that changed. One
//! palette serves a whole *segment*, which is some seconds over one backdrop. And where so much moves
//! that the file would grow too fast, frames are shown for longer.

mod animation;
mod budget;
mod clip;
mod delta;
mod error;
mod palette;
mod segment;
mod still;
#[cfg(test)]
mod tests;

pub use animation::write_gif;
pub use clip::Clip;
pub use error::ExportError;
pub use still::write_png;
