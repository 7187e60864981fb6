//! Runs: a seed and its inputs, which are both a score and a replay.
//!
//! The score tables are worked out from the folder of runs. There is no index to damage, and two
//! open windows cannot lose each other's results.

mod checker;
mod error;
mod file;
mod folder;
mod playback;
mod ranking;
mod run;
mod scoreboard;
mod tape;

pub use checker::Checker;
pub use error::{MAX_FILE_BYTES, MAX_TICKS, RunError};
pub use folder::{Folder, Listing, Skipped, StoredRun};
pub use playback::Playback;
pub use ranking::Table;
pub use run::{Day, Header, Kind, Run, RunId};
pub use scoreboard::{Placing, Scoreboard, TOP};
pub use tape::{Recorder, Recording, Tape};
