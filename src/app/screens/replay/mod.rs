//! A run above a timeline, from which it can be taken over, raced or shared.

mod screen;
mod timeline;

pub use screen::ReplayScreen;
