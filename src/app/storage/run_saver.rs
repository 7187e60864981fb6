//! Saves runs, and keeps each one in memory until it is known to be on disk.

use std::io;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::worker::{Wait, Waker, Worker};
use crate::app::notices::Notices;
use crate::runs::{Folder, Header, Recording, Run, RunId, StoredRun};

const RETRY_AFTER: Duration = Duration::from_secs(10);

/// A run as it stood at some moment.
pub struct Draft {
    pub header: Header,
    pub recording: Recording,
    /// Whether no later save of the run will follow.
    pub is_final: bool,
}

impl Draft {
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
    draft: Arc<Draft>,
    /// Why the last try failed, if one has.
    failure: Option<String>,
}

pub struct RunSaver {
    folder: Folder,
    worker: Worker<Arc<Draft>, (Arc<Draft>, io::Result<StoredRun>)>,
    /// Only the newest draft of each run, so that a retry never replaces a later save.
    pending: Vec<Pending>,
    retry_at: Option<Duration>,
}

impl RunSaver {
    pub fn start(folder: Folder, wake: Waker) -> Self {
        let target = folder.clone();
        let worker = Worker::start(wake, move |draft: Arc<Draft>| {
            let outcome = target.save(&draft.to_run());
            (draft, outcome)
        });
        Self { folder, worker, pending: Vec::new(), retry_at: None }
    }

    /// Has `draft` written in place of any earlier save of its run.
    pub fn save(&mut self, draft: Arc<Draft>) {
        self.worker.ask(draft.clone());
        match self.pending.iter_mut().find(|it| it.draft.header.id() == draft.header.id()) {
            Some(earlier) => earlier.draft = draft,
            None => self.pending.push(Pending { draft, failure: None }),
        }
    }

    /// Whether the last try at saving this run failed.
    pub fn has_failed(&self, run: RunId) -> bool {
        self.pending.iter().any(|it| it.draft.header.id() == run && it.failure.is_some())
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
        while let Some((draft, outcome)) = self.worker.next_report(wait) {
            let Some(place) = self.pending.iter().position(|it| Arc::ptr_eq(&it.draft, &draft))
            else {
                // A later save of the same run is on its way.
                continue;
            };
            match outcome {
                Ok(stored) => {
                    self.pending.remove(place);
                    finished.extend(draft.is_final.then_some(stored));
                }
                Err(cause) => {
                    let is_first_failure = self.pending[place].failure.is_none();
                    if is_first_failure {
                        let folder = self.folder.path().display();
                        notices.tell(format!("The run was not saved in {folder}: {cause}"));
                    }
                    self.pending[place].failure = Some(cause.to_string());
                    self.retry_at = Some(now + RETRY_AFTER);
                }
            }
        }
        finished
    }

    fn retry(&mut self) {
        for pending in self.pending.iter().filter(|it| it.failure.is_some()) {
            self.worker.ask(pending.draft.clone());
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
