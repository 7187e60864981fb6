//! How a run stands, and what it is ranked by.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{MAX_PLAYERS, Seat, Ticks};
use crate::messages::Placeholder;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub scores: Scores,
    /// What the mode ranks the run by, if it has earned a rank: a score, or the margin of a win.
    pub ranked_points: Option<u32>,
    pub ending: Option<Ending>,
}

impl Standing {
    /// The standing of one player who is ranked by score.
    pub fn solo(score: u32, ending: Option<Ending>) -> Self {
        Self { scores: Scores::from([score]), ranked_points: Some(score), ending }
    }

    /// The first player's score.
    pub fn score(self) -> u32 {
        self.scores.of(Seat::First)
    }
}

/// For the people at the machine. Replay files store the index in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Lost,
    Won,
}

/// A score for each of one to four players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Scores {
    points: [u32; MAX_PLAYERS],
    players: u8,
}

impl Scores {
    /// Nothing if there are no scores, or too many.
    pub fn new(by_seat: &[u32]) -> Option<Self> {
        let mut points = [0; MAX_PLAYERS];
        points.get_mut(..by_seat.len())?.copy_from_slice(by_seat);
        (!by_seat.is_empty()).then_some(Self { points, players: by_seat.len() as u8 })
    }

    pub fn by_seat(&self) -> &[u32] {
        &self.points[..self.players.into()]
    }

    pub fn of(self, seat: Seat) -> u32 {
        self.points[seat as usize]
    }
}

impl<const PLAYERS: usize> From<[u32; PLAYERS]> for Scores {
    fn from(by_seat: [u32; PLAYERS]) -> Self {
        Self::new(&by_seat).expect("a game has one to four players")
    }
}

impl From<Scores> for Placeholder {
    fn from(scores: Scores) -> Self {
        match scores.by_seat() {
            &[only] => only.into(),
            _ => scores.to_string().into(),
        }
    }
}

/// `12`, or `3:5` for a match.
impl fmt::Display for Scores {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}", self.points[0])?;
        self.by_seat()[1..].iter().try_for_each(|points| write!(out, ":{points}"))
    }
}

/// A run's claim to a rank in a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// More is better.
    pub points: u32,
    /// Between equal points, less is better.
    pub time: Ticks,
    /// The result as the table shows it.
    pub shown: Scores,
}

impl Rank {
    /// By the points alone, which are also what the table shows. Nothing scored is no rank.
    pub fn by_points(standing: Standing, _length: Ticks) -> Option<Self> {
        let points = standing.ranked_points.filter(|&points| points > 0)?;
        Some(Self { points, time: Ticks(0), shown: Scores::from([points]) })
    }

    /// By the margin of a win, and then by how quickly it came.
    pub fn by_margin(standing: Standing, length: Ticks) -> Option<Self> {
        Some(Self { points: standing.ranked_points?, time: length, shown: standing.scores })
    }
}
