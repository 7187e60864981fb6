//! A small subtractive synthesizer. It works in blocks of about a millisecond: envelopes and
//! filters move once a block, and loudness glides across it, so that nothing clicks.

mod block;
mod filter;
mod patch;
mod reverb;
#[cfg(test)]
mod tests;
mod voice;
mod voices;
mod wave;

pub use block::{BLOCK_FRAMES, Block, Fader, SILENCE};
pub use patch::Patch;
pub use voice::Note;
pub use voices::Voices;
pub use wave::Wave;
