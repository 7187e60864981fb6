//! What can happen in a match.

use crate::games::{Events, Seat};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ArenaEvent {
    /// A beat of the countdown.
    Counted,
    RoundBegan,
    /// A person's turn was accepted.
    Turned,
    Ate(Seat),
    KnockedOut(Seat),
    /// Another ring of cells is marked to become wall.
    RingMarked,
    RoundWon(Seat),
}

pub type ArenaEvents = Events<ArenaEvent>;
