//! Synthesized sound: each effect is a few notes, mixed into slices of stereo samples.

mod mixer;
mod request;
mod sfx;

pub use mixer::Mixer;
pub use request::Sound;
pub use sfx::Sfx;
