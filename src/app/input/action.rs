//! What the player asks of a screen, whichever key or button it came from.

use arrayvec::ArrayVec;

use super::{KeyPress, Steer};
use crate::geometry::Direction;
use crate::settings::KeySet;

/// What one event stands for. A finger that comes down both points and clicks.
pub type Actions = ArrayVec<Action, 2>;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Confirm,
    Back,
    /// Moves the focus, or turns a chooser.
    Move(Direction),
    /// Moves the focus to the next control, wherever that lies.
    NextControl,
    Click,
    ClickReleased,
    PointerMoved,
    /// Turns the chooser under the pointer back by -1, or on by 1.
    Wheel(isize),

    Pause,
    /// Nobody is watching: the window lost its focus, was hidden or stalled.
    Interrupt,
    Restart,
    RestartReleased,
    Steer(Steer),
    /// A steering key is still held.
    SteerRepeated(Steer),
    Swipe(Direction),
    /// The action button of a set of keys. A second finger counts as the first set's.
    Button(KeySet),

    Watch,
    Race,
    TakeOver,
    SaveClip,
    ShowFile,
    /// Steps to the next of the names that were used before.
    NextPlayer,
    Type(char),
    Erase,
    /// Back by -1, or forward by 1.
    Seek(SeekBy, i32),
    /// The key that was asked for, whatever it usually does.
    Bind(KeyPress),

    Mute,
    Fullscreen,
    FrameTimes,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SeekBy {
    Tick,
    TwoSeconds,
    Tenth,
    Whole,
}

/// What a screen is doing, which decides the action that a key stands for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum InputContext {
    Menu,
    /// A game waits to be started. Steering keys steer, and the rest are as in a menu.
    Ready,
    PlayingPaddles,
    PlayingTurns,
    /// As in a menu, but a key that is still held from the game does nothing.
    Results,
    Replay,
    /// Letters are letters, and neither commands nor steering keys.
    Typing,
    /// The next key is to be bound.
    Binding,
}

impl InputContext {
    pub fn is_playing(self) -> bool {
        matches!(self, Self::PlayingPaddles | Self::PlayingTurns)
    }

    /// Whether the pointer is hidden and kept in the window.
    pub fn captures_pointer(self) -> bool {
        self == Self::PlayingPaddles
    }
}
