//! A game being played: waiting, counting down, running, paused or over.

mod attempt;
mod countdown;
mod dialogs;
mod key_names;
mod live;
mod outcome;
mod results;
mod screen;
mod summary;
mod view;

pub use screen::PlayScreen;
