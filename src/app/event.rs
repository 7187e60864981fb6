//! What the window tells the app.

use std::path::PathBuf;

use super::input::KeyPress;
use crate::geometry::{Size, Vec2};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    KeyDown(KeyPress),
    KeyRepeat(KeyPress),
    KeyUp(KeyPress),
    /// A character that the desktop has composed, which belongs to no one key.
    Typed(char),
    /// In pixels of the picture.
    PointerMoved(Vec2),
    PointerLeft,
    ButtonDown(Button),
    ButtonUp(Button),
    /// One notch of the wheel, or as much of a swipe.
    Wheel(Wheel),
    Touch(Touch),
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

/// A finger on a touchscreen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Tells it from the other fingers for as long as it is down.
    pub finger: u64,
    pub phase: TouchPhase,
    /// In pixels of the picture.
    pub at: Vec2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    Down,
    Moved,
    Up,
    /// The desktop has taken the touch for a gesture of its own.
    Cancelled,
}
