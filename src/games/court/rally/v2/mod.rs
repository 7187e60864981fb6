//! Version 2 of Rally's rules: a tour of four worlds, and a score run that draws on its stages.
//!
//! A stage is one picture or, for a boss, one for each phase. A picture is read into a [`Board`].
//! Whatever turns the ball keeps to a band across the middle and slows the ball, so that the player
//! always has 300 ms of warning.

mod board;
mod boss;
mod bricks;
mod course;
mod fixtures;
mod gems;
mod pickups;
mod picture;
mod rules;
mod stages;
mod tally;
#[cfg(test)]
mod tests;
mod view;

pub use board::Board;
pub use rules::RallyV2;
pub use stages::TOUR;
