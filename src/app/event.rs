//! What the window tells the app.

use std::path::PathBuf;

use super::input::KeyPress;
use crate::geometry::{Size, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown(KeyPress),
    KeyRepeat(KeyPress),
    KeyUp(KeyPress),
    /// In pixels of the picture.
    PointerMoved(Vec2),
    PointerLeft,
    ButtonDown(Button),
    ButtonUp(Button),
    /// One notch of the wheel, or as much of a swipe.
    Wheel(Wheel),
    /// The picture's size in pixels.
    Resized(Size),
    /// The player has left the window at this size, in logical pixels.
    WindowSized(Size),
    /// The desktop has taken the window into or out of fullscreen.
    Fullscreen(bool),
    /// The window was minimised, stalled or could not be drawn in.
    Interrupted,
    Unfocused,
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wheel {
    Up,
    Down,
}
