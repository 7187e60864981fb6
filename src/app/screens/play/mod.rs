//! A game being played: waiting, counting down, running, paused or over.

mod attempt;
mod countdown;
mod dialogs;
mod input;
mod key_names;
mod outcome;
mod phase;
mod results;
mod screen;
mod stage;
mod view;

pub use screen::PlayScreen;
