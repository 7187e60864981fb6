//! Which runs compete with each other, and in what order.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::run::{Day, Header, Kind};
use crate::games::{Ranking, Setup, Standing, Ticks};

/// The runs of one setup: of all time, or from one day's seed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    pub setup: Setup,
    pub day: Option<Day>,
}

/// A run's place in its table, where lower is better. Of two equal runs, the earlier stays ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Order {
    merit: Reverse<Option<u32>>,
    time: Ticks,
    date: Timestamp,
}

impl Kind {
    /// The day whose table a run of this kind belongs in.
    pub fn day(self) -> Option<Day> {
        match self {
            Self::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// Whether the player could not choose the seed, or know it ahead of other players.
    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Fresh | Self::Daily(_))
    }
}

impl Header {
    /// The table that ranks this run, if any does. A score of 0 has no rank.
    pub fn table(&self) -> Option<Table> {
        let has_rank = self.kind.is_ranked() && self.standing.merit > Some(0);
        has_rank.then_some(Table { setup: self.setup, day: self.kind.day() })
    }

    /// The result as its table shows it, which for Collect is the score of the first minute.
    pub fn ranked_standing(&self) -> Standing {
        let mut standing = self.standing;
        if self.setup.mode.ranking == Ranking::FirstMinute {
            standing.score = standing.merit.unwrap_or(standing.score);
        }
        standing
    }

    pub(super) fn order(&self) -> Order {
        let time = if self.setup.mode.ranking == Ranking::Margin { self.length } else { Ticks(0) };
        Order { merit: Reverse(self.standing.merit), time, date: self.date }
    }
}
