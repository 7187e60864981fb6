//! Does the work on disk, in order, on a thread away from the frame loop.

use std::collections::HashSet;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use jiff::Timestamp;

use crate::runs::{Entry, Folder, Run};
use crate::settings::{Settings, SettingsFile};

/// The skipped files that are named one by one.
const NAMED_SKIPS: usize = 2;

pub enum Job {
    List,
    SaveRun(Arc<Run>),
    /// Before and after a change.
    SaveSettings(Box<[Settings; 2]>),
}

/// What came of one job.
#[derive(Default)]
pub struct Report {
    pub listed: Option<Vec<Entry>>,
    pub saved: Option<Entry>,
    /// The date of a run that could not be saved.
    pub unsaved: Option<Timestamp>,
    pub messages: Vec<String>,
}

pub struct Clerk {
    jobs: Sender<Job>,
    reports: Receiver<Report>,
    unreported: usize,
}

impl Clerk {
    pub fn start(runs: Folder, settings: SettingsFile, wake: Box<dyn Fn() + Send>) -> Self {
        let ((jobs, inbox), (outbox, reports)) = (mpsc::channel(), mpsc::channel());
        thread::spawn(move || {
            let mut told = HashSet::new();
            for job in inbox {
                let mut report = work(job, &runs, &settings);
                // A lasting fault is told once, but every lost run is.
                report.messages.retain(|it| report.unsaved.is_some() || told.insert(it.clone()));
                if outbox.send(report).is_ok() {
                    wake();
                }
            }
        });
        Self { jobs, reports, unreported: 0 }
    }

    pub fn ask(&mut self, job: Job) {
        self.unreported += usize::from(self.jobs.send(job).is_ok());
    }

    pub fn is_idle(&self) -> bool {
        self.unreported == 0
    }

    pub fn report(&mut self) -> Option<Report> {
        self.reports.try_recv().ok().inspect(|_| self.unreported -= 1)
    }

    /// The next report, unless every job has had one.
    pub fn wait_for_report(&mut self) -> Option<Report> {
        self.unreported = self.unreported.checked_sub(1)?;
        self.reports.recv().ok()
    }
}

fn work(job: Job, runs: &Folder, settings: &SettingsFile) -> Report {
    let mut report = Report::default();
    match job {
        Job::List => {
            let listing = runs.list();
            let named = listing.skipped.iter().take(NAMED_SKIPS);
            report
                .messages
                .extend(named.map(|(path, cause)| format!("Skipped {}: {cause}", path.display())));
            if listing.skipped.len() > NAMED_SKIPS {
                let more = listing.skipped.len() - NAMED_SKIPS;
                report
                    .messages
                    .push(format!("Skipped {more} more; `blipcade scores` names them all"));
            }
            report.listed = Some(listing.entries);
        }
        Job::SaveRun(run) => match runs.save(&run) {
            Ok(entry) => report.saved = Some(entry),
            Err(cause) => {
                report.unsaved = Some(run.header.date);
                report
                    .messages
                    .push(format!("The run was not saved in {}: {cause}", runs.path().display()));
            }
        },
        Job::SaveSettings(change) => {
            report.messages.extend(match settings.save(&change[0], &change[1]) {
                Ok(copy) => {
                    copy.map(|copy| format!("Your faulty settings are kept as {}", copy.display()))
                }
                Err(cause) => Some(format!(
                    "Settings were not saved in {}: {cause}",
                    settings.path().display()
                )),
            })
        }
    }
    report
}
