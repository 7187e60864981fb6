//! Decides when frames begin: one for each refresh of the display.
//!
//! More frames than refreshes would shorten the lag a little. But the desktop does not say when a
//! refresh comes, so the display would skip frames unevenly, and the ball would stutter.

mod measurement;
mod pacer;
mod refresh;
#[cfg(test)]
mod tests;

pub use pacer::Pacer;
pub use refresh::LONGEST_PERIOD;
