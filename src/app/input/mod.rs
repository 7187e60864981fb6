//! From the player's keys and pointer to what the screens and the rules take.

mod keyboard;
mod pointer;

pub use keyboard::{KeyLabels, KeyPress, Steer};
pub use pointer::Pointer;
