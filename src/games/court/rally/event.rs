//! What can happen in Rally.

use crate::games::court::{CourtEvent, GameEvent};

/// A `streak` is the multiplier less one, and raises the pitch of the sound.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RallyEvent {
    Court(CourtEvent),
    GemTaken {
        points: u32,
        streak: u8,
    },
    BrickBroken {
        streak: u8,
    },
    /// A hard brick is hit, and does not break yet.
    BrickChipped,
    /// A ball comes out of a portal.
    Teleported,
    PickupTaken,
    /// One of several balls is lost, which costs nothing.
    ExtraBallLost,
    LifeLost,
    BossHit {
        points: u32,
    },
    /// A boss has lost one of its phases.
    BossBeaten {
        points: u32,
    },
    StageCleared {
        points: u32,
    },
}

impl From<CourtEvent> for RallyEvent {
    fn from(event: CourtEvent) -> Self {
        Self::Court(event)
    }
}

impl GameEvent for RallyEvent {
    fn court_event(self) -> Option<CourtEvent> {
        if let Self::Court(event) = self { Some(event) } else { None }
    }
}
