//! The player's settings: their values, and the file that keeps them.
//!
//! `values` lists every setting, and `entries` says how each kind of value is written. `document`
//! parses and edits the file's text, `reading` makes settings of it, and `file` loads and saves it.

mod document;
mod entries;
mod fault;
mod file;
mod keys;
mod reading;
#[cfg(test)]
mod tests;
mod values;

pub use fault::Fault;
pub use file::{Changes, SettingsFile};
pub use keys::{ActiveKeys, Bindings, Key, KeySet, KeySpeed};
pub use values::Settings;
