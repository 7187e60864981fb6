//! The limits on a run, and the reasons for which a file is refused.

use std::{fmt, io};

use crate::games::{Ending, RulesVersion, StageId, Standing, Ticks};
use crate::messages::{Text, label, text};

pub const MAX_TICKS: Ticks = Ticks::from_seconds(24 * 60 * 60);
pub const MAX_FILE_BYTES: usize = 16_000_000;

/// Why a file is not a run that can be played.
#[derive(Debug)]
pub enum RunError {
    Unreadable(io::Error),
    NotAFile,
    Foreign,
    Newer(UnknownFeature),
    Damaged(Damage),
    TooLarge,
    TooLong,
    Untrue { claimed: Standing, reached: Standing },
    UntrueStatistics,
}

/// What a file has that this release does not know.
#[derive(Debug)]
pub enum UnknownFeature {
    Format(u16),
    Mode(String),
    Rules(&'static str, RulesVersion),
    Option { name: String, value: String },
    Stage(StageId),
    Field(u8),
}

#[derive(Clone, Copy, Debug, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Damage {
    CutShort,
    TooMuch,
    Header,
    HeaderChecksum,
    Date,
    DailySeed,
    Inputs,
    InputsChecksum,
    InputsLength,
    InputsAfterEnd,
}

impl From<io::Error> for RunError {
    fn from(error: io::Error) -> Self {
        Self::Unreadable(error)
    }
}

impl From<Damage> for RunError {
    fn from(damage: Damage) -> Self {
        Self::Damaged(damage)
    }
}

impl std::error::Error for RunError {}

impl fmt::Display for RunError {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self {
            Self::Unreadable(error) => error.to_string().into(),
            Self::NotAFile => text!("not-a-file"),
            Self::Foreign => text!("not-a-replay"),
            Self::Newer(feature) => text!("newer", what = feature.describe()),
            Self::Damaged(damage) => text!("damaged", how = label("damage", damage.into())),
            Self::TooLarge => text!("too-large", megabytes = MAX_FILE_BYTES / 1_000_000),
            Self::TooLong => text!("too-long"),
            Self::Untrue { claimed, reached } if claimed.scores == reached.scores => {
                text!("untrue", claimed = in_detail(claimed), reached = in_detail(reached))
            }
            Self::Untrue { claimed, reached } => {
                text!("untrue", claimed = claimed.scores, reached = reached.scores)
            }
            Self::UntrueStatistics => text!("untrue-statistics"),
        })
    }
}

impl UnknownFeature {
    /// Names from the file are quoted, with their control characters spelled out.
    fn describe(&self) -> Text {
        match self {
            Self::Format(version) => text!("newer-format", version = u32::from(*version)),
            Self::Mode(name) => text!("newer-mode", mode = format!("{name:?}")),
            Self::Rules(mode, version) => {
                text!("newer-rules", mode = mode.to_string(), version = u32::from(version.0))
            }
            Self::Option { name, value } => {
                text!("newer-option", option = format!("{name:?}"), value = format!("{value:?}"))
            }
            Self::Stage(stage) => text!("newer-stage", stage = stage.to_string()),
            Self::Field(tag) => text!("newer-field", tag = u32::from(*tag)),
        }
    }
}

fn in_detail(standing: &Standing) -> Text {
    let ending = match standing.ending {
        None => text!("result-unfinished"),
        Some(Ending::Lost) => text!("result-lost"),
        Some(Ending::Won) => text!("result-won"),
    };
    let ranking = match standing.ranked_points {
        None => text!("result-unranked"),
        Some(points) => text!("result-ranked", points = points),
    };
    text!("result-in-detail", score = standing.scores, ending = ending, ranking = ranking)
}
