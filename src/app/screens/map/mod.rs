//! A tour's map: its worlds, the stages of one world, and what is known about the chosen stage.

mod layout;
mod screen;
mod view;

pub use screen::MapScreen;
