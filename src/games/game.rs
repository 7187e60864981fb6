//! What a game must provide: rules that say what happens, and a presentation of it.

use std::fmt;

use super::display::{Band, Cues, FrameState, Framing, TrailPoint};
use super::{Controls, Ending, Scores, Seat, Standing, Statistics, TickInput};
use crate::geometry::{Direction, Vec2};
use crate::messages::{Text, text};
use crate::scene::{Colour, Hue, Lettering, Palette, Pen};
use crate::sound::Music;

pub trait Rules {
    /// Plays one tick. Not called once the standing has an ending.
    fn tick(&mut self, input: TickInput);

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

    /// Whether the assist that works the action button would press it for the next tick.
    fn assisted_press(&self) -> bool {
        false
    }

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
///
/// It is drawn in this order: the backdrop, the field, a ghost, the effects, the pieces, the band.
/// All but the band are in the field's units.
pub trait Presentation {
    fn framing(&self) -> Framing {
        Framing::Full
    }

    fn lettering(&self) -> Lettering {
        Lettering::Typeface
    }

    /// The colour of the window around the field.
    fn background(&self, _palette: Palette) -> Colour {
        Colour::BLACK
    }

    /// Draws what stands still for a whole stage or more.
    fn draw_backdrop(&self, _pen: &mut Pen) {}

    /// Draws what lies under the effects. What should shake is shifted by `frame.shake`.
    fn draw_field(&self, pen: &mut Pen, frame: &FrameState);

    /// Draws the pieces as another run's ghost, in a race. A game whose ghost would play on a
    /// board that cannot be seen draws none.
    fn draw_ghost(&self, _pen: &mut Pen, _frame: &FrameState) {}

    /// Draws what the player must never lose sight of.
    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState);

    /// Draws the figures above an inset field, and any words over it, in the band's units.
    fn draw_band(&self, _pen: &mut Pen, _band: Band, _frame: &FrameState) {}

    /// The answers to the events of the tick that was just played.
    fn cues(&self) -> Cues;

    /// How fast ticks are played at this moment: below 1 for slow motion.
    fn time_scale(&self) -> f32 {
        1.0
    }

    /// The ball at `index`, while it is in flight and leaves a trail.
    fn trail(&self, _index: usize) -> Option<TrailPoint> {
        None
    }

    /// The music that goes with the game as it stands.
    fn music(&self) -> Option<Music> {
        None
    }

    /// What to say about how the game has ended.
    fn verdict(&self, ending: Ending, scores: Scores) -> Verdict {
        match ending {
            Ending::Won => Verdict::won(scores),
            Ending::Lost => Verdict::new(text!("game-over"), Hue::Coral, scores),
        }
    }
}

/// A row of the standings.
pub struct Contender {
    pub name: Text,
    pub hue: Hue,
    pub score: u32,
    /// What else they did in the match.
    pub remark: Text,
}

pub struct Verdict {
    pub words: Text,
    pub hue: Hue,
    pub summary: Summary,
}

/// What the results show under their heading.
pub enum Summary {
    /// In the order in which they are read out: the winner's first.
    Scores(Scores),
    /// Everyone in a match of several, the best first.
    Standings(Vec<Contender>),
}

impl Verdict {
    pub fn new(words: Text, hue: Hue, scores: Scores) -> Self {
        Self { words, hue, summary: Summary::Scores(scores) }
    }

    pub fn won(scores: Scores) -> Self {
        Self::new(text!("you-win"), Hue::Gold, scores)
    }
}

/// Rules with their presentation, which can be copied to return to later.
pub trait Game: Rules + Presentation + fmt::Debug + Send + Sync {
    fn duplicate(&self) -> Box<dyn Game>;
}

impl<T: Rules + Presentation + fmt::Debug + Send + Sync + Clone + 'static> Game for T {
    fn duplicate(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
