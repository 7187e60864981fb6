//! One file or folder a screen. None of them knows another.

mod finale;
mod goal_words;
mod key_bindings;
mod map;
mod menu;
mod name;
mod option_choosers;
mod play;
mod replay;
mod scores;
mod settings;

pub use finale::FinaleScreen;
pub use key_bindings::KeyBindingsScreen;
pub use map::MapScreen;
pub use menu::MenuScreen;
pub use name::NameScreen;
pub use play::PlayScreen;
pub use replay::ReplayScreen;
pub use scores::ScoresScreen;
pub use settings::SettingsScreen;
