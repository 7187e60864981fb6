//! Runs: a seed and its inputs, which are both a score and a replay.
//!
//! The score tables are worked out from the folder of runs. There is no index to damage, and two
//! open windows cannot lose each other's results.

mod file;
mod folder;
mod playback;
mod ranking;
mod tape;

use std::fmt;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::games::{Setup, Standing, Ticks};
use crate::geometry::Dice;
pub use folder::{Entry, Folder, Listing};
pub use playback::Playback;
pub use ranking::{TOP, Table};
pub use tape::{Recorder, Tape};

pub const MAX_TICKS: Ticks = Ticks::from_seconds(24 * 60 * 60);
pub const MAX_FILE_BYTES: usize = 16_000_000;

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
    pub kind: Kind,
    /// When the run ended, to the millisecond.
    pub date: Timestamp,
    pub length: Ticks,
    /// The result that the run claims.
    pub standing: Standing,
}

/// How a run came about, which decides where it is ranked. Files store the place in this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// From a seed that nobody knew.
    Fresh,
    Daily(Day),
    /// From a seed that the player chose.
    Seeded,
    Race,
    /// Taken over from a replay.
    Practice,
}

impl Kind {
    /// A word for any run but an ordinary one.
    pub fn label(self) -> Option<&'static str> {
        match self {
            Self::Fresh => None,
            Self::Daily(_) => Some("daily"),
            Self::Seeded => Some("seeded"),
            Self::Race => Some("race"),
            Self::Practice => Some("practice"),
        }
    }
}

/// A UTC date, as days since 1970.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(u16);

impl Day {
    const SECONDS: i64 = 24 * 60 * 60;

    pub fn of(moment: Timestamp) -> Self {
        Self((moment.as_second() / Self::SECONDS).clamp(0, u16::MAX.into()) as u16)
    }

    /// The same for everyone, and for good.
    pub fn seed(self) -> u64 {
        Dice::new(self.0.into()).seed()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let midnight =
            Timestamp::from_second(i64::from(self.0) * Self::SECONDS).unwrap_or_default();
        midnight.strftime("%F").fmt(out)
    }
}

/// Why a file is not a run that can be played.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    #[error(transparent)]
    Unreadable(#[from] std::io::Error),
    #[error("not a blipcade replay")]
    Foreign,
    #[error("made by a newer blipcade ({0}); upgrade to open it")]
    Newer(String),
    #[error("damaged: {0}")]
    Damaged(&'static str),
    #[error("larger than the limit of 16 MB")]
    TooLarge,
    #[error("longer than the limit of 24 hours")]
    TooLong,
    #[error(
        "does not play to the result that it claims: {claimed} is claimed, {reached} is reached"
    )]
    Untrue { claimed: String, reached: String },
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
