//! The picture of version 2.

mod boss;
mod bricks;
mod dawn;
mod fixtures;
mod pickups;
mod presentation;
