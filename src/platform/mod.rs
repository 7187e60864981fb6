//! The window, the pacing of its frames, and the speaker.
//!
//! Frames work like a browser's `requestAnimationFrame`: drawing happens only in `RedrawRequested`,
//! and another is asked for only while the app has something new to show.

mod adapter;
mod blit;
mod closing;
#[cfg(any(windows, test))]
mod console;
mod health;
mod icon;
mod input;
mod pacer;
mod pointer;
mod signals;
mod sizing;
mod speaker;
mod surface;
#[cfg(test)]
mod tests;
mod window;

use std::panic;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::WindowId;

use crate::app::{App, Event, FrameCost};
use crate::geometry::Size;
use crate::scene::Scene;
use input::Input;
use pacer::Pacer;
use signals::StopSignal;
use speaker::Speaker;
use surface::Surface;
pub use surface::picture_size;
use window::GameWindow;

/// Opens a window and runs an app in it until it is closed.
///
/// `start` makes the app, given a way to wake it from another thread. `size`, in physical pixels,
/// takes the place of the size in the settings. After a signal such as Ctrl+C, this closes the app
/// and then ends the process.
pub fn run(size: Option<Size>, start: impl FnOnce(Box<dyn Fn() + Send>) -> App) -> Result<()> {
    let events = connect()?;
    // Raw motion would wake the loop a second time for each move, and for moves in other windows.
    events.listen_device_events(DeviceEvents::Never);
    let stop =
        StopSignal::listen(waker(&events, Wake::Signal)).context("cannot listen for Ctrl+C")?;
    let app = start(Box::new(waker(&events, Wake::DiskDone)));
    closing::close_after(app, |app| {
        let mut shell = Shell::new(app, size, stop.clone());
        let ended = events.run_app(&mut shell);
        // winit's own error says no more than that it failed.
        ended.ok().context("lost the display").and(shell.outcome)
    })?;
    stop.pass_on();
    Ok(())
}

/// Why another thread has woken the event loop.
#[derive(Clone, Copy, PartialEq)]
enum Wake {
    DiskDone,
    Signal,
}

fn waker(events: &EventLoop<Wake>, reason: Wake) -> impl Fn() + Send + use<> {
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

/// Joins the app to the window and the speaker.
struct Shell<'a> {
    app: &'a mut App,
    /// In physical pixels, if the command line gave one.
    exact_size: Option<Size>,
    stop: StopSignal,
    began: Instant,
    input: Input,
    pacer: Pacer,
    speaker: Speaker,
    scene: Scene,
    surface: Option<Surface>,
    /// Why the surface failed, until it is replaced.
    surface_failure: Option<anyhow::Error>,
    window: Option<GameWindow>,
    outcome: Result<()>,
}

impl<'a> Shell<'a> {
    fn new(app: &'a mut App, exact_size: Option<Size>, stop: StopSignal) -> Self {
        Self {
            app,
            exact_size,
            stop,
            began: Instant::now(),
            input: Input::default(),
            pacer: Pacer::default(),
            speaker: Speaker::start(),
            scene: Scene::default(),
            surface: None,
            surface_failure: None,
            window: None,
            outcome: Ok(()),
        }
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn send(&mut self, event: Event) {
        self.app.event(self.now(), event);
    }

    fn open_window(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let remembered = self.app.settings().window;
        let window = GameWindow::open(events, self.exact_size, remembered, self.app.wishes())?;
        self.send(Event::Resized(picture_size(window.size())));
        self.window = Some(window);
        self.open_surface()?;
        #[cfg(windows)]
        console::close_if_ours();
        Ok(())
    }

    fn open_surface(&mut self) -> Result<()> {
        let Some(window) = &self.window else { return Ok(()) };
        let surface = Surface::new(window.handle(), window.size(), self.app.wishes().vsync)?;
        self.app.set_adapter(surface.adapter_name());
        self.surface = Some(surface);
        Ok(())
    }

    /// Pauses the game, and puts a new surface in the place of one that has failed.
    fn replace_surface(&mut self, cause: anyhow::Error) -> Result<()> {
        self.send(Event::Interrupted);
        // The old surface is dropped here, since a window takes one at a time.
        let had_worked = self.surface.take().is_some_and(|old| old.has_shown_a_frame());
        if !had_worked {
            return Err(cause).context("cannot draw in the window");
        }
        self.app.tell(format!("Restarting the graphics: {cause:#}"));
        self.open_surface().context("cannot restart the graphics")
    }

    fn redraw(&mut self) {
        if self.surface_failure.is_none() {
            self.surface_failure = self.draw_frame().err();
        }
    }

    fn draw_frame(&mut self) -> Result<()> {
        let start = self.now();
        let (Some(surface), Some(window)) = (&mut self.surface, &self.window) else {
            return Ok(());
        };
        let period = window.refresh_period() / surface.frames_per_refresh();
        let asked_for = self.pacer.begin_frame(start, period);
        self.app.frame(start);
        self.speaker.play(self.app.take_sounds());
        if window.size().area() == 0 {
            return Ok(());
        }

        let simulated = self.began.elapsed();
        self.app.draw(&mut self.scene);
        surface.paint(&self.scene, window.size(), self.app.wishes().vsync)?;
        let drawn = self.began.elapsed();
        // A frame that the desktop asked for must be shown even if it is the same as the last.
        let exposed = !asked_for;
        surface.present(&self.scene, exposed)?;
        let presented = self.began.elapsed();
        self.app.measured(FrameCost {
            simulate: simulated - start,
            draw: drawn - simulated,
            present: presented - drawn,
        });
        Ok(())
    }

    /// Asks for a frame if one is due, and gives the time at which the loop must next wake.
    fn schedule(&mut self, now: Duration) -> Option<Duration> {
        if self.surface_failure.is_some() {
            return Some(now);
        }
        let surface = self.surface.as_ref()?;
        let window = self.window.as_ref()?;
        let owed = surface.owes_a_frame() && window.size().area() > 0;
        let wanted = if owed { Some(now) } else { self.app.next_frame() };
        let mut next_frame = self.pacer.due(wanted);
        if next_frame.take_if(|due| *due <= now).is_some() {
            self.pacer.note_request();
            window.handle().request_redraw();
        }
        next_frame.into_iter().chain(window.settles_at()).min()
    }

    /// Tells the app what the player has done to the window, once it is at rest or `closing`.
    fn report_window(&mut self, closing: bool) {
        let now = self.now();
        if let Some(event) = self.window.as_mut().and_then(|it| it.settled(now, closing)) {
            self.send(event);
        }
    }

    fn stop_on_error(&mut self, events: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler<Wake> for Shell<'_> {
    fn new_events(&mut self, events: &ActiveEventLoop, _: StartCause) {
        self.input.begin_step();
        // A surface also fails when the display is lost. So it is replaced in the next turn of the
        // loop, which never comes in that case.
        if let Some(cause) = self.surface_failure.take() {
            let outcome = self.replace_surface(cause);
            self.stop_on_error(events, outcome);
            // Wayland may ask for no frame until it has had the one that failed.
            self.redraw();
        }
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.window.is_none() {
            let outcome = self.open_window(events);
            self.stop_on_error(events, outcome);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, reason: Wake) {
        if reason == Wake::DiskDone {
            self.send(Event::DiskDone);
        }
    }

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let now = self.now();
        let Some(window) = &mut self.window else { return };
        window.note(&event, now);
        if let Some(event) = self.input.translate(&event, window.size()) {
            self.app.event(now, event);
        }
        if event == WindowEvent::RedrawRequested {
            self.redraw();
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.input.end_step() || self.app.wishes().quit || self.stop.has_come() {
            return events.exit();
        }
        self.report_window(false);
        let state = self.app.wishes();
        if let Some(window) = &mut self.window {
            window.apply(state);
        }
        self.speaker.stay_awake(state.audible);
        self.speaker.play(self.app.take_sounds());
        events.set_control_flow(match self.schedule(self.now()) {
            Some(at) => ControlFlow::WaitUntil(self.began + at),
            None => ControlFlow::Wait,
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.report_window(true);
        // macOS's Quit ends the process as soon as this returns.
        self.app.close();
        // The graphics driver must let go of the window while the display is still connected.
        self.surface = None;
        self.window = None;
    }
}
