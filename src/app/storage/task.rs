//! One job on a thread of its own, for work that must not queue behind other work.

use std::sync::mpsc::{self, Receiver};
use std::thread;

use super::worker::{Wait, Waker};

/// Dropping it lets the job run on, and throws its result away.
pub struct Task<Outcome>(Receiver<Outcome>);

impl<Outcome: Send + 'static> Task<Outcome> {
    pub fn start(wake: &Waker, work: impl FnOnce() -> Outcome + Send + 'static) -> Self {
        let (outbox, outcome) = mpsc::channel();
        let wake = wake.clone();
        thread::spawn(move || {
            if outbox.send(work()).is_ok() {
                wake();
            }
        });
        Self(outcome)
    }

    /// The result, which is given only once.
    pub fn outcome(&self, wait: Wait) -> Option<Outcome> {
        match wait {
            Wait::No => self.0.try_recv().ok(),
            Wait::UntilDone => self.0.recv().ok(),
        }
    }
}
