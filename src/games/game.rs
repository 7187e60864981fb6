//! What a game must provide: rules that say what happens, and a presentation of it.

use std::fmt;

use super::{
    Controls, Cue, Cues, Effect, Ending, MAX_PLAYERS, Seat, Standing, Statistics, TickInput,
    TrailPoint,
};
use crate::geometry::{Direction, Vec2};
use crate::messages::{Text, text};
use crate::scene::{Colour, Palette, Pen};

pub trait Rules {
    /// Plays one tick. Not called once the standing has an ending.
    fn tick(&mut self, input: TickInput, cues: &mut Cues);

    fn standing(&self) -> Standing;

    fn statistics(&self) -> Statistics;

    fn controls(&self) -> Controls;

    /// Where the player's eye belongs: the ball, or the head.
    fn focus(&self) -> Vec2;

    /// What the player is after or has run into, which a dialog tries not to hide either.
    fn goal(&self) -> Vec2 {
        self.focus()
    }

    /// The input of a simple automatic player, for the game's picture in the menu.
    fn demo_input(&self) -> TickInput;

    /// The direction of a player's last step, in a game that is steered.
    fn heading(&self, _seat: Seat) -> Option<Direction> {
        None
    }

    /// The turn that the first player's click at `point` asks for, in a game that is steered.
    fn turn_toward(&self, _point: Vec2) -> Option<Direction> {
        None
    }
}

/// How a game looks and sounds, and what it says. None of it can change a result.
pub trait Presentation {
    fn background(&self, palette: Palette) -> Colour {
        palette.background
    }

    /// Draws all that lies under the effects.
    fn draw_field(&self, pen: &mut Pen, frame: &FrameState);

    /// Draws what the player must never lose sight of.
    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState);

    /// Draws the pieces as another run's ghost, in a mode whose seeds are contested.
    fn draw_ghost(&self, _pen: &mut Pen, _frame: &FrameState) {}

    /// The answer to a cue of the tick that was just played.
    fn effect(&self, cue: Cue) -> Effect;

    /// The ball, while there is one in flight to leave a trail.
    fn trail(&self) -> Option<TrailPoint> {
        None
    }

    /// The heading of the result screen.
    fn verdict(&self, ending: Ending) -> Text {
        match ending {
            Ending::Won => text!("you-win"),
            Ending::Lost => text!("game-over"),
        }
    }
}

/// Rules with their presentation, which can be copied to return to later.
pub trait Game: Rules + Presentation + fmt::Debug + Send {
    fn duplicate(&self) -> Box<dyn Game>;
}

impl<T: Rules + Presentation + fmt::Debug + Send + Clone + 'static> Game for T {
    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}

/// What one frame shows that the rules do not know.
#[derive(Clone, Copy, Debug, Default)]
pub struct FrameState {
    /// How much of the next tick's time has passed, from 0 to 1.
    pub between: f32,
    /// By seat, the newest position of each paddle that a person holds.
    pub paddles: [Option<f32>; MAX_PLAYERS],
    /// By seat, a turn that was pressed and that no tick has taken yet.
    pub turns: [Option<Direction>; MAX_PLAYERS],
    /// The latest impact, for squash and recoil, and how much of it is left, from 1 to 0.
    pub impact: Option<(Cue, f32)>,
}
