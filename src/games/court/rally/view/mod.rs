//! How Rally looks and sounds.

pub mod band;
mod boss;
mod bricks;
pub mod cues;
mod dawn;
mod fixtures;
pub mod pickups;
mod presentation;
pub mod words;

pub use band::HUE;
