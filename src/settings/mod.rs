//! The player's settings: their values, and the file that keeps them.

mod entries;
pub mod fault;
mod file;
mod keys;
mod names;
mod reading;
mod statements;
#[cfg(test)]
mod tests;
mod text;
mod values;
mod writing;

pub use file::SettingsFile;
pub use keys::{ActiveKeys, Bindings, Key, KeySet, KeySpeed};
pub use values::Settings;
