//! How Rally looks and sounds.

mod armour;
mod attacks;
pub mod band;
mod board;
mod boss;
mod bricks;
pub mod cues;
mod dawn;
mod fall;
mod finale;
mod fixtures;
pub mod pickups;
mod presentation;
mod smash;
pub mod words;

pub use band::HUE;
