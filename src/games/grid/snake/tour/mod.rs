//! Snake's tour: eat all the food of a stage, and leave by its exit.
//!
//! A [`Stage`] is read from a file. A [`Level`] is that stage in play, and moves only when the
//! snake steps, so a route that works once always works. A [`StageGame`] adds time, lives and stars.

mod apples;
mod critter;

mod guardian;
mod level;
mod picture;
mod route;
mod rules;
mod shutters;
mod stage;
#[cfg(test)]
mod tests;
mod view;

pub use level::{Level, TourTerms};
pub use route::{Style, best_way};
pub use rules::StageGame;
pub use stage::Stage;
