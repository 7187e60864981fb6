//! Saves runs, and keeps each one in memory until it is known to be on disk.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::worker::{Wait, Waker, Worker};
use crate::app::notices::Notices;
use crate::messages::text;
use crate::runs::{Folder, Header, Recording, Run, RunId, StoredRun};

const RETRY_AFTER: Duration = Duration::from_secs(10);

/// A run as it stood at some moment.
pub struct RunSnapshot {
    pub header: Header,
    pub recording: Recording,
    /// Whether no later save of the run will follow.
    pub is_final: bool,
}

impl RunSnapshot {
    pub fn to_run(&self) -> Run {
        Run { header: self.header, tape: self.recording.clone().into_tape() }
    }
}

/// Runs that could not be saved even by a last try.
#[derive(Debug, thiserror::Error)]
#[error("could not save {count} of your runs in {}: {cause}", folder.display())]
pub struct UnsavedRuns {
    count: usize,
    folder: PathBuf,
    cause: String,
}

struct Pending {
    snapshot: Arc<RunSnapshot>,
    /// Why the last try failed, if one has.
    failure: Option<String>,
}

pub struct RunSaver {
    folder: Folder,
    worker: Worker<Arc<RunSnapshot>, (Arc<RunSnapshot>, io::Result<StoredRun>)>,
    /// Only the newest snapshot of each run, so that a retry never replaces a later save.
    pending: Vec<Pending>,
    retry_at: Option<Duration>,
}

impl RunSaver {
    pub fn start(folder: Folder, wake: Waker) -> Self {
        let target = folder.clone();
        let worker = Worker::start(wake, move |snapshot: Arc<RunSnapshot>| {
            let outcome = target.save(&snapshot.to_run());
            (snapshot, outcome)
        });
        Self { folder, worker, pending: Vec::new(), retry_at: None }
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// Has `snapshot` written in place of any earlier save of its run.
    pub fn save(&mut self, snapshot: Arc<RunSnapshot>) {
        self.worker.ask(snapshot.clone());
        match self.pending.iter_mut().find(|it| it.snapshot.header.id() == snapshot.header.id()) {
            Some(earlier) => earlier.snapshot = snapshot,
            None => self.pending.push(Pending { snapshot, failure: None }),
        }
    }

    /// Whether the last try at saving this run failed.
    pub fn has_failed(&self, run: RunId) -> bool {
        self.pending.iter().any(|it| it.snapshot.header.id() == run && it.failure.is_some())
    }

    /// When [`Self::update`] will next try the failed saves again.
    pub fn retry_at(&self) -> Option<Duration> {
        self.retry_at
    }

    /// Takes in what came of the saves, and gives the runs whose final save is newly on disk.
    pub fn update(&mut self, now: Duration, wait: Wait, notices: &mut Notices) -> Vec<StoredRun> {
        if self.retry_at.take_if(|due| *due <= now).is_some() {
            self.retry();
        }
        let mut finished = Vec::new();
        while let Some((snapshot, outcome)) = self.worker.next_report(wait) {
            let Some(index) =
                self.pending.iter().position(|it| Arc::ptr_eq(&it.snapshot, &snapshot))
            else {
                // A later save of the same run is on its way.
                continue;
            };
            match outcome {
                Ok(stored) => {
                    self.pending.remove(index);
                    finished.extend(snapshot.is_final.then_some(stored));
                }
                Err(cause) => {
                    let is_first_failure = self.pending[index].failure.is_none();
                    if is_first_failure {
                        let folder = self.folder.path();
                        notices.tell(|| {
                            text!("run-not-saved", folder = folder, cause = cause.to_string())
                        });
                    }
                    self.pending[index].failure = Some(cause.to_string());
                    self.retry_at = Some(now + RETRY_AFTER);
                }
            }
        }
        finished
    }

    fn retry(&mut self) {
        for pending in self.pending.iter().filter(|it| it.failure.is_some()) {
            self.worker.ask(pending.snapshot.clone());
        }
    }

    /// Waits for every save, and gives those that failed a last try.
    pub fn close(&mut self, now: Duration, notices: &mut Notices) -> Result<(), UnsavedRuns> {
        self.update(now, Wait::UntilDone, notices);
        self.retry();
        self.update(now, Wait::UntilDone, notices);
        let Some(last) = self.pending.last() else { return Ok(()) };
        Err(UnsavedRuns {
            count: self.pending.len(),
            folder: self.folder.path().to_owned(),
            cause: last.failure.clone().unwrap_or_default(),
        })
    }
}
