//! Draws what the games with snakes share.

mod body;
mod face;
mod figure;
mod food;
mod place;
mod pose;
mod tube;

pub use body::{Markings, Skin};
pub use figure::is_meal;
pub use food::{draw_apple, draw_bonus};
pub use place::{FRAMING, Garden};
#[cfg(test)]
pub use pose::Corners;
pub use pose::Pose;
