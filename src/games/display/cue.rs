//! A game's answer to one of its events, in terms that the effects and the replay viewer know.

use arrayvec::ArrayVec;

use super::Effect;
use crate::games::FIELD;
use crate::games::events::MAX_EVENTS_PER_TICK;
use crate::geometry::Vec2;

pub type Cues = ArrayVec<Cue, MAX_EVENTS_PER_TICK>;

#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub at: Vec2,
    pub effect: Effect,
    /// The mark that it leaves on a replay's timeline.
    pub milestone: Option<Milestone>,
    /// Whether the backdrop may have changed with it. The old one is then wiped off.
    pub changes_backdrop: bool,
}

/// A moment that is marked on a replay's timeline.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    /// A new stage, phase of a boss, level or round begins.
    Chapter,
    PointWon,
    /// A life, a ball or a point.
    Loss,
}

impl Cue {
    pub fn new(at: Vec2, mut effect: Effect) -> Self {
        // A ball that has left the field throws its sparks back in.
        if !FIELD.contains(at) {
            effect.drift = (FIELD.centre() - at).unit() * effect.scatter;
        }
        effect.sound.pan = at.x / FIELD.centre().x - 1.0;
        Self { at, effect, milestone: None, changes_backdrop: false }
    }

    pub fn marked(self, milestone: Milestone) -> Self {
        Self { milestone: Some(milestone), ..self }
    }
}
