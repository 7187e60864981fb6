//! The state that the app wants its window to be in.

use std::fmt;

use crate::games::{Mode, Scores};
use crate::messages::{Language, Text, text};
use crate::runs::StarCount;
use crate::sound::Mix;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowState {
    pub title: Title,
    /// That of the title.
    pub language: Language,
    /// Hide the pointer and keep it in the window.
    pub capture_pointer: bool,
    pub fullscreen: bool,
    /// A sound may come at any moment, so the speaker should stay awake.
    pub audible: bool,
    /// The music and the gains that the speaker should have.
    pub mix: Mix,
    pub quit: bool,
}

/// The window's title, which tells the state to taskbars and screen readers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Title {
    Home,
    Scores,
    Settings,
    Assists,
    Name,
    KeyBindings,
    /// With the stars, once they are known.
    Map(&'static Mode, Option<StarCount>),
    FreePlay(&'static Mode),
    Finale(&'static Mode),
    Game {
        mode: &'static Mode,
        scores: Scores,
        state: GameState,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameState {
    Ready,
    Playing,
    Paused,
    Over,
    Replay,
    ReplayPaused,
}

impl fmt::Display for Title {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let page = |name: Text| text!("title-page", page = name);
        out.write_str(&match *self {
            Self::Home => text!("title-home"),
            Self::Scores => page(text!("scores")),
            Self::Settings => page(text!("settings")),
            Self::Assists => page(text!("assists")),
            Self::Name => page(text!("name")),
            Self::KeyBindings => page(text!("key-bindings")),
            Self::Map(mode, None) => text!("title-map", mode = mode.title()),
            Self::Map(mode, Some(StarCount { earned, total })) => {
                text!("title-map-stars", mode = mode.title(), earned = earned, total = total)
            }
            Self::FreePlay(mode) => text!("title-options", mode = mode.title()),
            Self::Finale(mode) => text!("title-finale", mode = mode.title()),
            Self::Game { mode, scores, state } => {
                let with = |state: Text| {
                    text!("title-game-state", mode = mode.title(), score = scores, state = state)
                };
                match state {
                    GameState::Playing => text!("title-game", mode = mode.title(), score = scores),
                    GameState::Ready => with(text!("state-ready")),
                    GameState::Paused => with(text!("state-paused")),
                    GameState::Over => with(text!("state-game-over")),
                    GameState::Replay => with(text!("state-replay")),
                    GameState::ReplayPaused => with(text!("state-replay-paused")),
                }
            }
        })
    }
}
