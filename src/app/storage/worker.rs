//! A thread that does jobs in order, and gives one report for each.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

/// Called from a worker's thread when it has a report, to wake the event loop.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

/// Whether to wait for jobs that are not done yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    No,
    UntilDone,
}

pub struct Worker<Job, Report> {
    jobs: Sender<Job>,
    reports: Receiver<Report>,
    unreported: usize,
}

impl<Job: Send + 'static, Report: Send + 'static> Worker<Job, Report> {
    pub fn start(wake: Waker, mut work: impl FnMut(Job) -> Report + Send + 'static) -> Self {
        let (jobs, inbox) = mpsc::channel();
        let (outbox, reports) = mpsc::channel();
        thread::spawn(move || {
            for job in inbox {
                if outbox.send(work(job)).is_ok() {
                    wake();
                }
            }
        });
        Self { jobs, reports, unreported: 0 }
    }

    pub fn ask(&mut self, job: Job) {
        if self.jobs.send(job).is_ok() {
            self.unreported += 1;
        }
    }

    pub fn is_idle(&self) -> bool {
        self.unreported == 0
    }

    pub fn next_report(&mut self, wait: Wait) -> Option<Report> {
        let report = match wait {
            _ if self.is_idle() => None,
            Wait::No => self.reports.try_recv().ok(),
            Wait::UntilDone => self.reports.recv().ok(),
        }?;
        self.unreported -= 1;
        Some(report)
    }
}
