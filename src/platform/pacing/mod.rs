//! Decides when frames begin.

mod pacer;
mod refresh;
mod second_frame;
#[cfg(test)]
mod tests;

pub use pacer::{Pacer, Rate};
pub use second_frame::Conditions;
