//! A game being played: waiting, counting down, running, paused or over.

mod attempt;
mod dialogs;
mod input;
mod phase;
mod view;

pub use phase::PlayScreen;
