//! Opens a run in the background, so that a long one never holds up the window.

use std::path::PathBuf;
use std::time::Duration;

use super::notices::Notices;
use super::route::{Purpose, Route};
use super::storage::{RunSource, Task, Wait, Waker};
use crate::messages::text;
use crate::runs::{Playback, RunError};

/// A shorter wait than this is not worth a word.
const NOTICED_AFTER: Duration = Duration::from_millis(150);

pub struct Loader {
    wake: Waker,
    loading: Option<Loading>,
}

struct Loading {
    file: PathBuf,
    purpose: Purpose,
    since: Duration,
    task: Task<Result<Box<Playback>, RunError>>,
}

impl Loader {
    pub fn new(wake: Waker) -> Self {
        Self { wake, loading: None }
    }

    /// Gives up any run that was being opened.
    pub fn start(&mut self, source: RunSource, purpose: Purpose, now: Duration) {
        let file = source.file().unwrap_or_default();
        let task = Task::start(&self.wake, || source.open());
        self.loading = Some(Loading { file, purpose, since: now, task });
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_some()
    }

    pub fn cancel(&mut self) {
        self.loading = None;
    }

    /// When the message that a run is being opened should appear.
    pub fn noticed_at(&self) -> Option<Duration> {
        Some(self.loading.as_ref()?.since + NOTICED_AFTER)
    }

    /// Where the run leads, once it is open. If it cannot be opened, a message says why.
    pub fn finish(&mut self, wait: Wait, notices: &mut Notices) -> Option<Route> {
        let outcome = self.loading.as_ref()?.task.outcome(wait)?;
        let Loading { file, purpose, .. } = self.loading.take()?;
        if let Err(cause) = &outcome {
            notices.tell(|| text!("file-fault", file = file.as_path(), cause = cause.to_string()));
        }
        Some(purpose.route(outcome.ok()?))
    }
}
