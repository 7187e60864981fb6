//! Snake's tour: eat all the food of a stage, and leave by its exit.
//!
//! A [`Stage`] is a picture. A [`Level`] is that picture in play, and moves only when the snake
//! steps, so a route that works once works always. A [`StageGame`] adds time, lives and stars.

mod apples;
mod beat;
mod critter;
mod guardian;
mod level;
mod route;
mod rules;
mod stage;
mod stages;
#[cfg(test)]
mod tests;
mod view;

pub use level::Level;
pub use route::Style;
pub use rules::StageGame;
pub use stage::Stage;
pub use stages::TOUR;
