//! The window, the pacing of its frames, and the speaker.
//!
//! Frames work like a browser's `requestAnimationFrame`: drawing happens only in `RedrawRequested`,
//! and another is requested only while the app has something new to show.

mod adapter;
mod blit;
mod closing;
#[cfg(any(windows, test))]
mod console;
mod health;
mod icon;
mod input;
mod keys;
mod pacing;
mod placement;
mod pointer;
mod shell;
mod signals;
mod speaker;
mod surface;
#[cfg(test)]
mod tests;
mod window;

use std::panic;
use std::sync::Arc;

use anyhow::{Context, Result};
use winit::event_loop::{DeviceEvents, EventLoop};

use crate::app::{App, Waker};
use crate::geometry::Size;
pub use icon::icon_rgba;
use shell::{Shell, Wake};
use signals::StopSignal;

/// Opens a window and runs an app in it until it is closed.
///
/// `start` makes the app, given a way to wake it from another thread. `size`, in physical pixels,
/// overrides the size in the settings. After a signal such as Ctrl+C, this closes the app
/// and then ends the process.
pub fn run(size: Option<Size>, start: impl FnOnce(Waker) -> App) -> Result<()> {
    let events = connect()?;
    // Raw motion would wake the loop a second time for each move, and for moves in other windows.
    events.listen_device_events(DeviceEvents::Never);
    let stop =
        StopSignal::listen(waker(&events, Wake::Signal)).context("cannot listen for Ctrl+C")?;
    let app = start(Arc::new(waker(&events, Wake::DiskDone)));
    closing::close_after(app, |app| {
        let mut shell = Shell::new(app, size, stop.clone());
        let ended = events.run_app(&mut shell);
        // winit's own error says no more than that it failed.
        let outcome = ended.ok().context("lost the display").and(shell.outcome);
        app.close()?;
        outcome
    })?;
    stop.end_process_if_received();
    Ok(())
}

fn waker(events: &EventLoop<Wake>, reason: Wake) -> impl Fn() + Send + Sync + use<> {
    let proxy = events.create_proxy();
    // Once the loop has ended there is nobody left to wake.
    move || _ = proxy.send_event(reason)
}

fn connect() -> Result<EventLoop<Wake>> {
    // winit loads the desktop's libraries as it starts, and panics if the keyboard's is missing. Its
    // errors are no better for a player: they name its source files.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(|| EventLoop::with_user_event().build());
    panic::set_hook(hook);
    built.ok().and_then(Result::ok).context(
        "cannot reach a display; run it on a desktop, with DISPLAY or WAYLAND_DISPLAY set \
         (X11 also needs libxkbcommon-x11, libXcursor and libXi installed)",
    )
}
