//! The window, the pacing of its frames, and the speaker.
//!
//! Frames work like a browser's `requestAnimationFrame`: drawing happens only in `RedrawRequested`,
//! and another is asked for only while the app has something new to show.

mod blit;
mod icon;
mod input;
mod keys;
mod pacer;
mod speaker;
mod surface;
mod window;

use std::panic;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, DeviceEvents, EventLoop};
use winit::window::WindowId;

use crate::app::{App, Event, FrameCost, Waker};
use crate::geometry::Size;
use crate::scene::Scene;
use input::Input;
use pacer::Pacer;
use speaker::Speaker;
use surface::Surface;
pub use surface::picture_size;
use window::GameWindow;

/// Opens a window and runs an app in it until it is closed.
///
/// `start` makes the app, given a way to wake it from another thread. `size`, in physical pixels,
/// takes the place of the size in the settings.
pub fn run(size: Option<Size>, start: impl FnOnce(Waker) -> App) -> Result<()> {
    let events = connect()?;
    // Raw motion would wake the loop a second time for each move, and for moves in other windows.
    events.listen_device_events(DeviceEvents::Never);
    let proxy = events.create_proxy();
    // Once the loop has ended there is nobody left to wake.
    let app = start(std::sync::Arc::new(move || _ = proxy.send_event(())));
    let mut shell = Shell {
        app,
        size,
        began: Instant::now(),
        input: Input::default(),
        pacer: Pacer::default(),
        speaker: Speaker::start(),
        scene: Scene::default(),
        open: None,
        outcome: Ok(()),
    };
    let ended = events.run_app(&mut shell);
    shell.app.close()?;
    shell.outcome.and(ended.context("lost the display"))
}

fn connect() -> Result<EventLoop<()>> {
    // winit loads the desktop's libraries as it starts, and panics if the keyboard's is missing. Its
    // errors are no better for a player: they name its source files.
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let built = panic::catch_unwind(EventLoop::new);
    panic::set_hook(hook);
    built.ok().and_then(Result::ok).context(
        "cannot reach a display; run it on a desktop, with DISPLAY or WAYLAND_DISPLAY set \
         (X11 also needs libxkbcommon-x11, libXcursor and libXi installed)",
    )
}

struct Shell {
    app: App,
    size: Option<Size>,
    began: Instant,
    input: Input,
    pacer: Pacer,
    speaker: Speaker,
    scene: Scene,
    open: Option<(Surface, GameWindow)>,
    outcome: Result<()>,
}

impl Shell {
    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    fn send(&mut self, event: Event) {
        self.app.event(self.now(), event);
    }

    fn open(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let window = GameWindow::open(
            events,
            self.size,
            self.app.settings().window,
            self.app.window_state(),
        )?;
        let surface = Surface::new(window.handle(), self.app.window_state().vsync)?;
        self.app.set_adapter(surface.adapter_name());
        self.send(Event::Resized(picture_size(window.size())));
        self.open = Some((surface, window));
        // A console that a double click opened closes with this. A terminal stays as it is.
        #[cfg(windows)]
        let _ = winsafe::FreeConsole();
        Ok(())
    }

    fn redraw(&mut self) -> Result<()> {
        let Some((surface, window)) = &mut self.open else { return Ok(()) };
        let (start, size) = (self.began.elapsed(), window.size());
        // A frame that the desktop asked for must be shown even if it is the same as the last.
        let exposed =
            !self.pacer.begin_frame(start, window.refresh_period() / surface.frames_per_refresh());
        self.app.frame(start);
        self.speaker.play(self.app.take_sounds());
        if size.area() == 0 {
            return Ok(());
        }

        let simulated = self.began.elapsed();
        self.app.draw(&mut self.scene);
        surface.paint(&self.scene, size, self.app.window_state().vsync)?;
        let drawn = self.began.elapsed();
        surface.present(&self.scene, exposed)?;
        let present = self.began.elapsed() - drawn;
        self.app.measured(FrameCost {
            simulate: simulated - start,
            draw: drawn - simulated,
            present,
        });
        Ok(())
    }

    fn stop_on_error(&mut self, events: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            events.exit();
        }
    }
}

impl ApplicationHandler for Shell {
    fn new_events(&mut self, _: &ActiveEventLoop, _: StartCause) {
        self.input.begin_step();
    }

    fn resumed(&mut self, events: &ActiveEventLoop) {
        if self.open.is_none() {
            let outcome = self.open(events);
            self.stop_on_error(events, outcome);
        }
    }

    fn user_event(&mut self, _: &ActiveEventLoop, (): ()) {
        self.send(Event::DiskDone);
    }

    fn window_event(&mut self, events: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        let now = self.now();
        let Some((_, window)) = &mut self.open else { return };
        window.note(&event, now);
        if let Some(event) = self.input.translate(&event, window.size()) {
            self.app.event(now, event);
        }
        if event == WindowEvent::RedrawRequested {
            let outcome = self.redraw();
            self.stop_on_error(events, outcome);
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        let now = self.now();
        let closing = self.input.end_step() || self.app.window_state().quit;
        let Some((surface, window)) = &mut self.open else { return };
        if let Some(event) = window.settled(now, closing) {
            self.app.event(now, event);
        }
        if closing {
            return events.exit();
        }
        let wishes = self.app.window_state();
        window.grant(wishes);
        self.speaker.stay_awake(wishes.audible);
        self.speaker.play(self.app.take_sounds());

        let owed = surface.owes_a_frame() && window.size().area() > 0;
        let wanted = if owed { Some(now) } else { self.app.next_frame() };
        let mut frame = self.pacer.due(wanted);
        if frame.take_if(|due| *due <= now).is_some() {
            self.pacer.asked();
            window.handle().request_redraw();
        }
        let wake = frame.into_iter().chain(window.settles_at()).min();
        events.set_control_flow(
            wake.map_or(ControlFlow::Wait, |at| ControlFlow::WaitUntil(self.began + at)),
        );
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // The graphics driver must let go of the window while the display is still connected.
        self.open = None;
    }
}
