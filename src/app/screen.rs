//! What every screen does, and how one leads to the next.

use std::fmt;
use std::time::Duration;

use super::{Event, Play, Shared};
use crate::games::Standing;
use crate::scene::Scene;

pub trait Screen {
    fn event(&mut self, event: &Event, shared: &mut Shared) -> Option<Go>;

    /// Begins the scene and fills it.
    fn draw(&self, shared: &Shared, scene: &mut Scene);

    fn title(&self) -> Title;

    /// Whether the picture changes by itself. Time passes only for a screen that says so.
    fn is_moving(&self) -> bool {
        false
    }

    fn advance(&mut self, _elapsed: Duration, _shared: &mut Shared) {}

    /// Whether a message would get in the player's way.
    fn needs_attention(&self) -> bool {
        false
    }

    /// Whether the next key is to be bound, and so must do nothing else.
    fn takes_any_key(&self) -> bool {
        false
    }

    fn captures_pointer(&self) -> bool {
        false
    }

    /// The screen is about to be dropped.
    fn leave(&mut self, _shared: &mut Shared) {}
}

pub enum Go {
    Back,
    Open(Box<dyn Screen>),
    /// Leaves every screen but the menu, and plays.
    Play(Box<Play>),
    Quit,
}

impl Go {
    pub fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    pub fn play(play: Play) -> Self {
        Self::Play(Box::new(play))
    }
}

/// The window's title, which tells the state to taskbars and screen readers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Title {
    Menu,
    Page(&'static str),
    Game { name: &'static str, standing: Standing, state: Option<&'static str> },
    Replay { name: &'static str, standing: Standing, paused: bool },
}

impl Title {
    pub(super) fn is_replay(self) -> bool {
        matches!(self, Self::Replay { .. })
    }
}

impl fmt::Display for Title {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Menu => Ok(()),
            Self::Page(name) => write!(out, "{name} - "),
            Self::Game { name, standing, state: None } => write!(out, "{name} {standing} - "),
            Self::Game { name, standing, state: Some(state) } => {
                write!(out, "{name} {standing} ({state}) - ")
            }
            Self::Replay { name, standing, paused } => {
                write!(out, "{name} {standing} (replay{}) - ", if paused { " paused" } else { "" })
            }
        }?;
        out.write_str("blipcade")
    }
}
