//! Which runs compete with each other, and in what order.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::run::{Day, Header, RunKind};
use crate::games::tour::Stars;
use crate::games::{Rank, Scores, Setup, Ticks};

/// The runs of one setup, which includes its version of the rules, in one league.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    /// Without assists.
    pub setup: Setup,
    pub league: League,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum League {
    AllTime,
    /// The runs that had any assists, of which a retry is one.
    Assisted,
    /// The runs from one day's seed.
    Daily(Day),
}

impl Table {
    /// The table that goes with such a run, whether or not it will be ranked there.
    pub fn of(setup: Setup, kind: RunKind) -> Self {
        let league = match kind {
            _ if setup.is_assisted() => League::Assisted,
            RunKind::Retry => League::Assisted,
            RunKind::Daily(day) => League::Daily(day),
            _ => League::AllTime,
        };
        Self { setup: setup.unassisted(), league }
    }

    pub fn day(self) -> Option<Day> {
        match self.league {
            League::Daily(day) => Some(day),
            League::AllTime | League::Assisted => None,
        }
    }
}

/// A run's position in its table, where lower is better. Of two equal runs, the earlier stays ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Order {
    points: Reverse<u32>,
    time: Ticks,
    date: Timestamp,
}

impl RunKind {
    /// Whether the player could not choose the seed, or know it ahead of other players.
    pub fn has_fair_seed(self) -> bool {
        matches!(self, Self::Fresh | Self::Daily(_))
    }

    /// Whether such a run can be ranked.
    pub fn competes_in(self, setup: Setup) -> bool {
        // Everyone knows a stage, so racing one gives no unfair knowledge.
        self.has_fair_seed() || (matches!(self, Self::Race | Self::Retry) && setup.is_stage())
    }
}

impl Header {
    /// The stars that the run earns, if it clears a stage.
    pub fn stars(&self) -> Option<Stars> {
        let earns_stars = self.setup.is_stage() && self.kind.competes_in(self.setup);
        let stars = Stars::of(self.standing).filter(|_| earns_stars)?;
        Some(if self.kind == RunKind::Retry { Stars::FIRST_ONLY } else { stars })
    }

    /// What the run is ranked by, if it competes. A stage's runs rank by stars, and then by time.
    fn rank(&self) -> Option<Rank> {
        if let Some(stars) = self.stars() {
            return Some(Rank {
                points: stars.count(),
                time: self.length,
                shown: self.standing.scores,
            });
        }
        let competes = !self.setup.is_stage() && self.kind.competes_in(self.setup);
        self.setup.rank(self.standing, self.length).filter(|_| competes)
    }

    /// The table that ranks this run, if any does.
    pub fn table(&self) -> Option<Table> {
        self.rank().map(|_| Table::of(self.setup, self.kind))
    }

    /// The result as its table shows it.
    pub fn ranked_scores(&self) -> Scores {
        self.rank().map_or(self.standing.scores, |rank| rank.shown)
    }

    pub(super) fn order(&self) -> Option<Order> {
        self.rank().map(|rank| Order {
            points: Reverse(rank.points),
            time: rank.time,
            date: self.date,
        })
    }
}
