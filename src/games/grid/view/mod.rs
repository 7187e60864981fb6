//! Draws what the games with snakes share.

pub mod body;
mod food;
mod garden;
mod head;
mod pose;
mod skin;
mod tube;

pub use food::{arrival_size, draw_apple, draw_bonus};
pub use garden::{FRAMING, Garden};
pub use head::{GULP_SECONDS, Head};
#[cfg(test)]
pub use pose::Corners;
pub use pose::Pose;
pub use skin::{Markings, Skin};
