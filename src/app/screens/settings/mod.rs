//! The pages of settings. Every change takes effect at once.

mod row;
mod screen;

pub use screen::SettingsScreen;
