//! Closes the app, and so saves its run, however the program ends.

use std::cell::RefCell;
use std::panic::{self, AssertUnwindSafe};

use crate::app::App;

thread_local! {
    /// When the X11 display is lost, Xlib calls `exit` from inside the event loop, and no function
    /// on the stack returns. `exit` does drop the thread's own variables, so the app lives in one.
    static OPEN_APP: RefCell<Option<CloseOnDrop>> = const { RefCell::new(None) };
}

struct CloseOnDrop(App);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        // The process is failing already, or has closed the app before and got the result.
        let _ = self.0.close();
    }
}

/// Lends the app to `play`, and closes it whether `play` returns, panics or exits the process.
pub fn close_after<T>(app: App, play: impl FnOnce(&mut App) -> T) -> T {
    let played = OPEN_APP.with_borrow_mut(|slot| {
        let CloseOnDrop(app) = slot.insert(CloseOnDrop(app));
        panic::catch_unwind(AssertUnwindSafe(|| play(app)))
    });
    // This cannot be left to the end of the process: by then Windows has stopped the thread that
    // writes the files.
    drop(OPEN_APP.take());
    played.unwrap_or_else(|cause| panic::resume_unwind(cause))
}
