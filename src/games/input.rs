//! The one input that drives every game, whether it comes from people, a file or a bot.

use std::ops::{Index, IndexMut};

use super::FIELD;
use crate::geometry::Direction;

pub const MAX_PLAYERS: usize = 4;

/// Which player. On a court, the first is at the bottom and the second at the top.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seat {
    First,
    Second,
    Third,
    Fourth,
}

impl Seat {
    pub const ALL: [Self; MAX_PLAYERS] = [Self::First, Self::Second, Self::Third, Self::Fourth];
}

/// All that the rules learn about the players in one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TickInput {
    /// By seat. Those that no person holds are ignored.
    pub players: [PlayerInput; MAX_PLAYERS],
    /// Whether play stood still before this tick, while the players were free to move.
    pub after_pause: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PlayerInput {
    pub paddle: PaddleX,
    pub turn: Option<Direction>,
    /// Whether the action button was pressed since the tick before.
    pub button: bool,
}

impl TickInput {
    /// The first player's paddle at `x`.
    pub fn paddle(x: f32) -> Self {
        let mut input = Self::default();
        input[Seat::First].paddle = PaddleX::nearest(x);
        input
    }

    /// The first player's turn.
    pub fn turn(turn: Option<Direction>) -> Self {
        let mut input = Self::default();
        input[Seat::First].turn = turn;
        input
    }
}

impl Index<Seat> for TickInput {
    type Output = PlayerInput;

    fn index(&self, seat: Seat) -> &PlayerInput {
        &self.players[seat as usize]
    }
}

impl IndexMut<Seat> for TickInput {
    fn index_mut(&mut self, seat: Seat) -> &mut PlayerInput {
        &mut self.players[seat as usize]
    }
}

/// Where a paddle's centre is wanted, in whole units of the field. The rules keep it inside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PaddleX(pub i16);

impl PaddleX {
    pub fn nearest(x: f32) -> Self {
        Self(x.round() as i16)
    }

    pub fn units(self) -> f32 {
        self.0.into()
    }
}

impl Default for PaddleX {
    fn default() -> Self {
        Self((FIELD.max.x / 2.0) as i16)
    }
}

/// What the people at the machine control. They hold the first `people` seats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Controls {
    /// A paddle each, whose centre stays `margin` from the side walls.
    Paddles {
        people: usize,
        margin: f32,
    },
    Turns {
        people: usize,
    },
}

impl Controls {
    pub fn people(self) -> usize {
        match self {
            Self::Paddles { people, .. } | Self::Turns { people } => people,
        }
    }
}
