//! A run, and all that is known about it besides its inputs.

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{PlayerName, Tape};
use crate::games::{Game, Setup, Standing, Statistics, Ticks};
use crate::geometry::Rng;
use crate::messages::{Text, text};

#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub header: Header,
    pub tape: Tape,
}

/// All about a run but its inputs.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Header {
    pub setup: Setup,
    pub seed: u64,
    pub kind: RunKind,
    /// When the run began, to the millisecond. In a file of format 1, when it ended.
    pub date: Timestamp,
    pub length: Ticks,
    /// The result that the run claims.
    pub standing: Standing,
    /// Empty in a file of format 1.
    pub statistics: Statistics,
    pub name: Option<PlayerName>,
}

/// What all saves and copies of one run have in common.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct RunId {
    setup: Setup,
    seed: u64,
    date: Timestamp,
}

impl Header {
    /// The header of a nameless run that has brought `game` to where it is.
    pub fn new(
        setup: Setup,
        seed: u64,
        kind: RunKind,
        date: Timestamp,
        length: Ticks,
        game: &dyn Game,
    ) -> Self {
        let standing = game.standing();
        let statistics = game.statistics();
        Self { setup, seed, kind, date, length, standing, statistics, name: None }
    }

    pub fn id(&self) -> RunId {
        // Assists may be taken up in the middle of a run.
        RunId { setup: self.setup.unassisted(), seed: self.seed, date: self.date }
    }
}

/// How a run came about, which decides where it is ranked. Files store the index in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RunKind {
    /// From a seed that nobody knew.
    Fresh,
    Daily(Day),
    /// From a seed that the player chose.
    Seeded,
    Race,
    /// Taken over from a replay.
    Practice,
    /// The player's own lost stage, taken up again shortly before its end.
    Retry,
}

impl RunKind {
    /// A word for any run but an ordinary one.
    pub fn label(self, setup: Setup) -> Option<Text> {
        match self {
            _ if self.has_fair_seed() && setup.is_assisted() => Some(text!("kind-assisted")),
            Self::Fresh => None,
            Self::Daily(_) => Some(text!("kind-daily")),
            Self::Seeded => Some(text!("kind-seeded")),
            Self::Race => Some(text!("kind-race")),
            Self::Practice => Some(text!("kind-practice")),
            Self::Retry => Some(text!("kind-retry")),
        }
    }
}

/// A UTC date, as days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Day(u16);

impl Day {
    const SECONDS: i64 = 24 * 60 * 60;

    pub fn of(moment: Timestamp) -> Self {
        Self((moment.as_second() / Self::SECONDS).clamp(0, u16::MAX.into()) as u16)
    }

    /// The same for everyone, and for good.
    pub fn seed(self) -> u64 {
        Rng::new(self.0.into()).seed()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let midnight =
            Timestamp::from_second(i64::from(self.0) * Self::SECONDS).unwrap_or_default();
        midnight.strftime("%F").fmt(out)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_daily_seed_changes_at_midnight_utc_and_only_then() {
        let day = |text: &str| Day::of(text.parse().unwrap());
        let second = day("2027-01-02T00:00:00Z");
        assert_eq!(second.to_string(), "2027-01-02");
        assert_eq!(second, day("2027-01-03T08:59:59+09:00"));
        assert_ne!(second.seed(), day("2027-01-01T23:59:59Z").seed());
        assert_eq!(second.seed(), 7_603_460_286_095_262_458, "stored daily runs depend on this");
    }
}
