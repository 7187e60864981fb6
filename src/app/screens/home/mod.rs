//! The home screen: a card for each mode, which goes on with it where the player is.

mod card;
mod layout;
mod screen;

pub use screen::HomeScreen;
