//! What the window tells the app.

use std::path::PathBuf;

use crate::geometry::{Size, Vec2};
use crate::settings::Key;

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown(Key),
    KeyRepeat(Key),
    KeyUp(Key),
    /// In pixels of the picture.
    PointerMoved(Vec2),
    ButtonDown(Button),
    ButtonUp(Button),
    /// The picture's size in pixels.
    Resized(Size),
    /// The player has left the window at this size, in logical pixels.
    WindowSized(Size),
    /// The desktop has taken the window into or out of fullscreen.
    Fullscreen(bool),
    /// The window lost focus, was minimised or stalled.
    Interrupted,
    Focused,
    FileDropped(PathBuf),
    /// Work on disk has finished, so there may be something new to show.
    DiskDone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}

impl Event {
    /// Whether it is one of the two ways to step back from a screen.
    pub(super) fn is_back(&self) -> bool {
        matches!(self, Self::KeyDown(Key::Escape) | Self::ButtonDown(Button::Right))
    }
}
