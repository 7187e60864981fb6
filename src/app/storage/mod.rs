//! Work on disk, which never happens on the thread that draws frames.
//!
//! Each job has a thread of its own, so that a save never waits behind the checking of scores.

mod records;
mod run_saver;
mod score_keeper;
mod settings_store;
mod sharing;
mod source;
mod task;
mod worker;

pub use records::Records;
pub use run_saver::{RunSnapshot, UnsavedRuns};
pub use settings_store::SettingsStore;
pub use sharing::{FolderOpener, Sharing};
pub use source::RunSource;
pub use task::Task;
pub use worker::{Wait, Waker};
