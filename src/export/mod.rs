//! Turns a run into a picture that can be shared: a PNG of a moment, or a GIF of a stretch.
//!
//! A GIF stays small and steady in three ways. Each frame holds only the pixels that changed. One
//! palette serves a whole *shot*, which is some seconds over one backdrop. And where so much moves
//! that the file would grow too fast, frames are shown for longer.

mod animation;
mod budget;
mod canvas;
mod error;
mod film;
mod palette;
mod search;
mod still;
mod survey;
#[cfg(test)]
mod tests;

pub use animation::write_gif;
pub use error::ExportError;
pub use film::Clip;
pub use still::write_png;
