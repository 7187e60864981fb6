//! The ladder: six rivals, each with a face, a habit and a court, and each played to five points.

mod cast;
mod face;
mod features;
mod rules;
mod rungs;
mod tactic;
mod view;

pub use cast::TOUR;
pub use rules::Ladder;
pub use rungs::{Habit, Rung};
pub use tactic::{Shot, Tactic};
