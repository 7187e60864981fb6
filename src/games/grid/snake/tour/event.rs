//! What can happen on a stage.

use super::picture::Lock;
use crate::games::Events;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum StageEvent {
    Turned,
    /// `streak` counts the quick meals before this one.
    Ate {
        streak: u8,
    },
    CropRipened,
    Teleported,
    KeyTaken(Lock),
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

pub type StageEvents = Events<StageEvent>;
