//! The scores, one file a theme. `notation` explains how they are written.

pub mod court;
pub mod grid;
pub mod menu;
