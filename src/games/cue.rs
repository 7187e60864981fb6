//! What the rules report as it happens, for effects and sound to answer.

use arrayvec::ArrayVec;

use super::Side;
use crate::geometry::Vec2;
use crate::scene::Hue;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub what: Happening,
    pub at: Vec2,
}

/// A `streak` says how well things are going, and raises the pitch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Happening {
    Return {
        side: Side,
        velocity: Vec2,
        streak: u8,
    },
    Wall,
    Bumper,
    Level,
    Prize {
        points: u32,
        hue: Hue,
        streak: u8,
    },
    BonusAppears,
    Turn,
    Count,
    /// A ball or a life is lost.
    Miss,
    /// A stage is cleared.
    Cleared {
        points: u32,
    },
    /// A match's point goes to the player.
    Point,
}

/// The cues of one tick. Any past its room are dropped, which the rules never notice.
#[derive(Debug, Default)]
pub struct Cues(ArrayVec<Cue, 8>);

impl Cues {
    pub fn add(&mut self, what: Happening, at: Vec2) {
        let _ = self.0.try_push(Cue { what, at });
    }

    pub fn iter(&self) -> impl Iterator<Item = Cue> {
        self.0.iter().copied()
    }
}
