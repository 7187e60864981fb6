//! The limits on a run, and the reasons for which a file is refused.

use crate::games::Ticks;

pub const MAX_TICKS: Ticks = Ticks::from_seconds(24 * 60 * 60);
pub const MAX_FILE_BYTES: usize = 16_000_000;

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
