//! What the rules report as it happens, for effects and sound to answer.

use arrayvec::ArrayVec;

use super::{Seat, Side};
use crate::geometry::Vec2;

const MAX_CUES_PER_TICK: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cue {
    pub kind: CueKind,
    pub at: Vec2,
}

/// A `streak` says how well things are going, from 0 to 7.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CueKind {
    /// The ball leaves a paddle, served or returned.
    PaddleHit {
        side: Side,
        velocity: Vec2,
        streak: u8,
    },
    WallHit,
    ColliderHit,
    LevelUp,
    PrizeTaken {
        prize: Prize,
        points: u32,
        streak: u8,
    },
    BonusAppeared,
    Turned,
    /// A beat of the count before a serve.
    Counted,
    /// A ball or a life is lost.
    Missed,
    StageCleared {
        points: u32,
    },
    /// The computer has missed, and a match's point goes to the player.
    PointWon,
    /// Something that breaks is struck, and holds.
    Chipped,
    /// Something has gone into a portal at `from`, and comes out at the cue.
    Teleported {
        from: Vec2,
    },
    PickupTaken,
    /// An extra ball is gone, which costs nothing.
    ExtraBallLost,
    BossHit {
        points: u32,
    },
    /// A boss has lost a phase, or its last.
    BossBroken {
        points: u32,
    },
    /// A gate or an exit opens.
    Unlocked,
    Poisoned,
    /// One of several snakes has eaten.
    SnakeFed {
        seat: Seat,
    },
    /// One of several snakes is out of the round.
    SnakeOut {
        seat: Seat,
    },
    RoundBegun,
    RoundWon {
        seat: Seat,
    },
    /// Another ring of cells is marked to become wall.
    WallsClosing,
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

impl CueKind {
    pub fn milestone(self) -> Option<Milestone> {
        match self {
            Self::StageCleared { .. }
            | Self::BossBroken { .. }
            | Self::LevelUp
            | Self::RoundBegun => Some(Milestone::Chapter),
            Self::PointWon | Self::RoundWon { seat: Seat::First } => Some(Milestone::PointWon),
            Self::Missed | Self::SnakeOut { seat: Seat::First } => Some(Milestone::Loss),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Prize {
    Gem,
    Food,
    Bonus,
    Brick,
    Key,
}

/// The cues of one tick. Any past its room are dropped, which the rules never notice.
#[derive(Debug, Default)]
pub struct Cues(ArrayVec<Cue, MAX_CUES_PER_TICK>);

impl Cues {
    pub fn add(&mut self, kind: CueKind, at: Vec2) {
        let _ = self.0.try_push(Cue { kind, at });
    }

    pub fn iter(&self) -> impl Iterator<Item = Cue> {
        self.0.iter().copied()
    }
}
