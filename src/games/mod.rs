//! The games, and what the rest of the program needs to know about one.
//!
//! A game is a pure function of its [`Setup`], a seed and one [`Input`] a tick. It sees no clock,
//! window, file or speaker. Stored replays depend on every rule: a change to what a game does with
//! its inputs needs a new [`Mode::rules_version`], with the old rules kept for the old files.

pub mod court;
mod cue;
pub mod grid;
mod input;
mod mode;

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::geometry::{Direction, Rect, Vec2};
use crate::scene::Pen;
pub use cue::{Cue, Cues, Happening};
pub use input::{Controls, Input, PaddleX, Side, Ticks};
pub use mode::{Choice, Mode, Poster, Ranking, Setup, cycle};

/// Every mode, in the menu's order. The menu, command line, scores and replays follow this list.
pub static MODES: &[&Mode] = &[
    &court::pong::MODE,
    &court::rally::MODE,
    &court::versus::MODE,
    &grid::snake::MODE,
    &grid::collect::MODE,
];

/// The space in which every game is played and drawn.
pub const FIELD: Rect = Rect::new(0.0, 0.0, 1280.0, 720.0);

pub trait Rules {
    /// Plays one tick. Not called once the standing has an ending.
    fn tick(&mut self, input: Input, cues: &mut Cues);

    fn standing(&self) -> Standing;

    fn controls(&self) -> Controls;

    /// Where the player's eye belongs: the ball, or the head.
    fn focus(&self) -> Vec2;

    /// What the player is after or has run into, which a dialog tries not to hide either.
    fn goal(&self) -> Vec2 {
        self.focus()
    }

    /// The input of a simple automatic player, which poses the game for its picture in the menu.
    fn demo_input(&self) -> Input;

    /// The ball's spin, from -1 to 1, while there is a ball in flight to leave a trail.
    fn trail(&self) -> Option<f32> {
        None
    }

    /// The way that the player is going, in a game that is steered.
    fn heading(&self) -> Option<Direction> {
        None
    }

    /// The turn that a click at `point` asks for, in a game that is steered.
    fn turn_toward(&self, _point: Vec2) -> Option<Direction> {
        None
    }
}

pub trait Picture {
    /// Draws all that lies under the effects.
    fn draw_field(&self, pen: &mut Pen, moment: &Moment);

    /// Draws what the player must never lose sight of.
    fn draw_pieces(&self, pen: &mut Pen, moment: &Moment);

    /// Draws the pieces as another run's ghost, in a mode that has [`Mode::races`].
    fn draw_ghost(&self, _pen: &mut Pen, _moment: &Moment) {}
}

/// Rules with a picture, which can be copied to return to later.
pub trait Game: Rules + Picture + fmt::Debug + Send {
    fn duplicate(&self) -> Box<dyn Game>;
}

impl<T: Rules + Picture + fmt::Debug + Send + Clone + 'static> Game for T {
    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}

/// What a picture shows that the rules do not know.
#[derive(Clone, Copy, Debug, Default)]
pub struct Moment {
    /// How much of the next tick's time has passed, from 0 to 1.
    pub between: f32,
    /// The newest position of each paddle that a person holds, by [`Side`].
    pub paddles: [Option<f32>; 2],
    /// A turn that was pressed and that no tick has taken yet.
    pub turn: Option<Direction>,
    /// The latest blow, for squash and recoil, and how much of it is left, from 1 to 0.
    pub impact: Option<(Cue, f32)>,
}

/// How a run stands. Replay files store this, so its fields and their order are fixed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    pub score: u32,
    /// The top player's score, in a match.
    pub rival: Option<u32>,
    /// What a table ranks the run by, if it has earned a place in one.
    pub merit: Option<u32>,
    pub ending: Option<Ending>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Lost,
    Won,
}

impl Standing {
    /// The standing of one player who is ranked by score.
    pub fn solo(score: u32, ending: Option<Ending>) -> Self {
        Self { score, rival: None, merit: Some(score), ending }
    }
}

/// `12`, or `3:5` for a match.
impl fmt::Display for Standing {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self.rival {
            Some(rival) => write!(out, "{}:{rival}", self.score),
            None => write!(out, "{}", self.score),
        }
    }
}
