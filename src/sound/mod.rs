//! Synthesized sound, mixed into slices of stereo samples.
//!
//! `synth` turns notes into samples. `effects` and `music` each decide which notes to play, and
//! `mixer` adds the two together.

mod effects;
mod key;
mod mixer;
mod music;
mod request;
mod synth;
#[cfg(test)]
mod tests;

pub use effects::Sfx;
pub use mixer::Mixer;
pub use music::{Music, MusicTheme};
pub use request::{Mix, Sound};
