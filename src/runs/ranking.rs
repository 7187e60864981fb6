//! Which runs compete with each other, and in what order.

use std::cmp::Reverse;

use jiff::Timestamp;

use super::run::{Day, Header, RunKind};
use crate::games::tour::{Stars, StarsOnOffer};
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

    pub fn is_assisted(self) -> bool {
        self.league == League::Assisted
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

    /// For a run of a stage.
    pub fn stars_on_offer(self) -> StarsOnOffer {
        match self {
            // Everyone knows a stage, so racing one gives no unfair knowledge.
            Self::Fresh | Self::Daily(_) | Self::Race => StarsOnOffer::All,
            Self::Retry => StarsOnOffer::First,
            Self::Seeded | Self::Practice => StarsOnOffer::None,
        }
    }

    /// Whether such a run can be ranked.
    pub fn competes_in(self, setup: Setup) -> bool {
        if setup.is_stage() {
            self.stars_on_offer() != StarsOnOffer::None
        } else {
            self.has_fair_seed()
        }
    }
}

impl Header {
    pub fn can_earn_stars(&self) -> bool {
        self.setup.is_stage() && self.kind.stars_on_offer() != StarsOnOffer::None
    }

    /// The stars that the run earns, if it clears a stage.
    pub fn stars(&self) -> Option<Stars> {
        self.setup.stage()?;
        Stars::of(self.standing)?.limited_to(self.kind.stars_on_offer())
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
