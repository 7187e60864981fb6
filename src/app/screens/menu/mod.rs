//! The first screen: a card for each mode, and a panel with the selected one's options.

mod card;
mod demo;
mod layout;
mod screen;

pub use screen::MenuScreen;
