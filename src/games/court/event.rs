//! The events of the physics, which each court game includes among its own.

use crate::games::Side;
use crate::geometry::Vec2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CourtEvent {
    /// The ball leaves a paddle, served or returned.
    PaddleHit {
        side: Side,
        velocity: Vec2,
        /// How well play is going, from 0 to 7. It raises the pitch of the sound.
        streak: u8,
    },
    WallHit,
    ColliderHit,
    /// A beat of the countdown before a serve.
    ServeBeat,
}

/// The event type of a court game.
pub trait GameEvent: Copy + From<CourtEvent> {
    /// The court's event, if this is one.
    fn court_event(self) -> Option<CourtEvent>;
}
