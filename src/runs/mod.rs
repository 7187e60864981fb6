//! Runs: a seed and its inputs, which are both a score and a replay.
//!
//! The score tables are worked out from the folder of runs. There is no index to damage, and two
//! open windows cannot lose each other's results.

mod checker;
mod columns;
mod error;
mod file;
mod folder;
mod name;
mod playback;
mod progress;
mod ranking;
mod recorder;
mod run;
mod scoreboard;
mod tape;

pub use checker::Checker;
pub use error::{Damage, MAX_FILE_BYTES, MAX_TICKS, RunError};
pub use folder::{Folder, Listing, Skipped, StoredRun};
pub use name::PlayerName;
pub use playback::Playback;
pub use progress::{Progress, StarCount};
pub use ranking::{League, Table};
pub use recorder::{Recorder, Recording};
pub use run::{Day, Header, Run, RunId, RunKind};
pub use scoreboard::{Scoreboard, TOP};
pub use tape::Tape;
