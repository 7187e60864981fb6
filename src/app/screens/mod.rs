//! One file or folder a screen. None of them knows another.

mod demo;
mod finale;
mod free_play;
mod home;
mod key_bindings;
mod map;
mod name;
mod option_choosers;
mod play;
mod player;
mod replay;
mod scores;
mod settings;
mod stars;

pub use finale::FinaleScreen;
pub use free_play::FreePlayScreen;
pub use home::HomeScreen;
pub use key_bindings::KeyBindingsScreen;
pub use map::MapScreen;
pub use name::NameScreen;
pub use play::PlayScreen;
pub use replay::ReplayScreen;
pub use scores::ScoresScreen;
pub use settings::SettingsScreen;
