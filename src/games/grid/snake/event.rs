//! What can happen in Snake's open game and on its stages.

use crate::games::Events;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SnakeEvent {
    Turned,
    /// `streak` counts the meals of a series before this one.
    Ate {
        points: u32,
        streak: u8,
    },
    BonusAppeared,
    BonusTaken {
        points: u32,
    },
    CropRipened,
    Teleported,
    KeyTaken,
    GatesOpened,
    Poisoned,
    AppleRegrew,
    ShuttersChanged,
    JewelAppeared,
    GuardianHit,
    GuardianDefeated,
    ExitOpened,
    Cleared,
    Crashed,
    /// A beat of the countdown after a crash.
    Counted,
}

impl SnakeEvent {
    pub fn is_meal(self) -> bool {
        matches!(self, Self::Ate { .. })
    }
}

pub type SnakeEvents = Events<SnakeEvent>;
