//! Where a screen can lead. A screen names a route and knows nothing of the screen behind it.

use std::path::PathBuf;

use super::storage::RunSource;
use crate::games::{Mode, Setup, Ticks};
use crate::runs::{Header, Playback};

pub enum Navigation {
    Open(Route),
    /// Opens a run in the background, and then goes on with it.
    Load(RunSource, Purpose),
    Back,
    Quit,
}

/// What a run is opened for.
#[derive(Clone, Copy)]
pub enum Purpose {
    Watch,
    Race,
    TakeOver(Ticks),
    Retry(Ticks),
}

impl Purpose {
    pub fn route(self, playback: Box<Playback>) -> Route {
        match self {
            Self::Watch => Route::Replay(playback),
            Self::Race => Route::Play(Origin::Race(playback)),
            Self::TakeOver(moment) => Route::Play(Origin::TakeOver(playback, moment)),
            Self::Retry(moment) => Route::Play(Origin::Retry(playback, moment)),
        }
    }
}

pub enum Route {
    /// Leaves every screen but the home screen first. A stage has its map under it.
    Play(Origin),
    /// Takes the place of a replay that is showing.
    Replay(Box<Playback>),
    /// A mode's tour, at the setup's stage if it has one. Leaves every screen but the home screen first.
    Map(Setup),
    FreePlay(&'static Mode),
    Finale(&'static Mode),
    /// Opens on a run, or else on the last that was played.
    Scores(Option<Box<Header>>),
    Settings,
    Assists,
    Name,
    KeyBindings,
}

/// What a run starts from, and what a restart goes back to.
pub enum Origin {
    New(Plan),
    /// A run's seed, against its ghost.
    Race(Box<Playback>),
    /// Practice from a moment of a run.
    TakeOver(Box<Playback>, Ticks),
    /// The stage that the player has just lost, from a moment before its end.
    Retry(Box<Playback>, Ticks),
}

#[derive(Clone, Copy, Debug)]
pub struct Plan {
    pub setup: Setup,
    pub seed: Seed,
}

#[derive(Clone, Copy, Debug)]
pub enum Seed {
    Fresh,
    Daily,
    Chosen(u64),
}

/// The first screen.
pub enum Opening {
    Home,
    Play(Plan),
    Watch(Box<Playback>),
    /// The home screen, until this replay has been opened. If it cannot be, the window says why.
    File(PathBuf),
}

impl Origin {
    pub fn setup(&self) -> Setup {
        match self {
            Self::New(plan) => plan.setup,
            Self::Race(playback) | Self::TakeOver(playback, _) | Self::Retry(playback, _) => {
                playback.header().setup.unassisted()
            }
        }
    }
}

impl From<Route> for Navigation {
    fn from(route: Route) -> Self {
        Self::Open(route)
    }
}

impl From<Origin> for Navigation {
    fn from(origin: Origin) -> Self {
        Self::Open(Route::Play(origin))
    }
}
