//! The thirty-two stages, a file for each world. The letters are explained in `picture.rs`.

mod dusk;
mod forge;
mod lagoon;
mod list;
mod orbit;
mod stage;

pub use list::{STAGES_PER_WORLD, TOUR, get};
