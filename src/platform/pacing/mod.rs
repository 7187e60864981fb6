//! Decides when frames begin.

mod pacer;
mod refresh;
mod second_frame;
#[cfg(test)]
mod tests;

pub use pacer::{Conditions, Pacer, Rate};
