//! What can happen in Rally.

use super::stage::Character;
use crate::games::court::{CourtEvent, GameEvent, Smash};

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
    /// A blast that can take gems goes off.
    Blast,
    SmashCharged,
    Smashed(Smash),
    /// A ball comes out of a portal.
    Teleported,
    PickupTaken,
    /// One of several balls is lost, which costs nothing.
    ExtraBallLost,
    LifeLost,
    BossHit {
        points: u32,
    },
    /// The ball strikes a boss's armour.
    BossUnhurt,
    /// A boss's armour opens for a while.
    BossOpened,
    AttackBegun,
    AttackLanded,
    /// An attack hits the paddles, which costs a life.
    PaddleStruck,
    /// A boss has lost the last of its phases, in a version that has a finale.
    BossFell(Character),
    /// A boss has lost one of its phases.
    BossBeaten {
        points: u32,
    },
    /// A board of gems is cleared, and the stage has another.
    BoardCleared,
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
