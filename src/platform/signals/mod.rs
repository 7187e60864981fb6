//! Turns Ctrl+C, and the system's other requests to stop, into an orderly close.

#[cfg(unix)]
#[path = "unix.rs"]
mod system;
#[cfg(windows)]
#[path = "windows.rs"]
mod system;

use std::io;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::{Duration, Instant};

/// How long the game has to save before a second signal ends it. Signals often come in pairs: a
/// closing terminal and its shell each send one.
const TIME_TO_SAVE: Duration = Duration::from_secs(2);

/// The first signal that asked the program to stop, once there has been one.
#[derive(Clone, Default)]
pub struct StopSignal(Arc<OnceLock<system::Signal>>);

impl StopSignal {
    /// Calls `wake` from another thread at the first signal. A second one ends the process, in
    /// case it has hung.
    pub fn listen(wake: impl FnOnce() + Send + 'static) -> io::Result<Self> {
        let mut listener = system::Listener::new()?;
        let stop = Self::default();
        let received = stop.0.clone();
        thread::spawn(move || {
            let Some(first) = listener.wait() else { return };
            let deadline = Instant::now() + TIME_TO_SAVE;
            received.get_or_init(|| first);
            wake();

            let Some(second) = listener.wait() else { return };
            thread::sleep(deadline.saturating_duration_since(Instant::now()));
            system::end_process(second);
        });
        Ok(stop)
    }

    pub fn is_received(&self) -> bool {
        self.0.get().is_some()
    }

    /// If a signal has come, ends the process as that signal would have. A shell needs that exit
    /// status to know that it should stop a script too.
    pub fn end_process_if_received(&self) {
        if let Some(&signal) = self.0.get() {
            system::end_process(signal);
        }
    }
}
