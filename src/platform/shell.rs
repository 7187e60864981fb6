//! The event loop's handler, which joins the app to the window and the speaker.

use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use winit::application::ApplicationHandler;
use winit::event::{StartCause, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow};
use winit::window::WindowId;

use super::adapter::AdapterChooser;
use super::input::EventTranslator;
use super::pacing::Pacer;
use super::signals::StopSignal;
use super::speaker::Speaker;
use super::surface::{Surface, picture_size};
use super::window::GameWindow;
use crate::app::{App, Event, FrameCost};
use crate::geometry::Size;
use crate::messages::text;
use crate::scene::Scene;

/// Why another thread has woken the event loop.
#[derive(Clone, Copy, PartialEq)]
pub enum Wake {
    DiskDone,
    Signal,
}

pub struct Shell<'a> {
    pub(super) app: &'a mut App,
    /// In physical pixels, if the command line gave one.
    exact_size: Option<Size>,
    stop: StopSignal,
    began: Instant,
    input: EventTranslator,
    pacer: Pacer,
    speaker: Speaker,
    scene: Scene,
    adapters: AdapterChooser,
    pub(super) surface: Option<Surface>,
    /// Why the surface failed, until it is replaced.
    surface_failure: Option<anyhow::Error>,
    pub(super) window: Option<GameWindow>,
    pub outcome: Result<()>,
}

impl<'a> Shell<'a> {
    pub fn new(app: &'a mut App, exact_size: Option<Size>, stop: StopSignal) -> Self {
        Self {
            app,
            exact_size,
            stop,
            began: Instant::now(),
            input: EventTranslator::default(),
            pacer: Pacer::default(),
            speaker: Speaker::start(),
            scene: Scene::default(),
            adapters: AdapterChooser::from_env(),
            surface: None,
            surface_failure: None,
            window: None,
            outcome: Ok(()),
        }
    }

    fn now(&self) -> Duration {
        self.began.elapsed()
    }

    pub(super) fn send(&mut self, event: Event) {
        self.app.event(self.now(), event);
    }

    fn open_window(&mut self, events: &ActiveEventLoop) -> Result<()> {
        let remembered = self.app.settings().window;
        let window =
            GameWindow::open(events, self.exact_size, remembered, self.app.window_state())?;
        self.send(Event::Resized(picture_size(window.size())));
        self.window = Some(window);
        self.open_surface()?;
        #[cfg(windows)]
        super::console::close_if_ours();
        Ok(())
    }

    fn open_surface(&mut self) -> Result<()> {
        let Some(window) = &self.window else { return Ok(()) };
        let surface = Surface::new(window.handle(), window.size(), &self.adapters)?;
        let adapter = surface.adapter();
        self.app.set_adapter(format!("{}, {}", adapter.name, adapter.backend));
        self.surface = Some(surface);
        Ok(())
    }

    /// Pauses the game, and replaces a surface that has failed.
    /// If it failed at its first frame, the new one is on another adapter.
    pub(super) fn replace_surface(&mut self, cause: anyhow::Error) -> Result<()> {
        self.send(Event::Interrupted);
        let Some(failed) = self.surface.take() else { return Err(cause) };
        let had_worked = failed.has_shown_a_frame();
        let adapter = failed.adapter();
        // A window takes one surface at a time.
        drop(failed);
        if had_worked {
            self.app.tell(|| text!("restarting-graphics", cause = format!("{cause:#}")));
            return self.open_surface().context("cannot restart the graphics");
        }
        self.adapters.reject(adapter);
        // If no adapter is left, the frame's failure says more than that does.
        self.open_surface().map_err(|_| cause.context("cannot draw in the window"))
    }

    fn redraw(&mut self) {
        if self.surface_failure.is_none() {
            self.surface_failure = self.draw_frame().err();
        }
    }

    fn draw_frame(&mut self) -> Result<()> {
        let start = self.now();
        let (Some(surface), Some(window)) = (&mut self.surface, &mut self.window) else {
            return Ok(());
        };
        let was_requested = self.pacer.begin_frame(start, window.refresh_period(start));
        self.app.frame(start);
        self.speaker.follow(self.app);
        if window.size().area() == 0 {
            return Ok(());
        }

        let simulated = self.began.elapsed();
        self.app.draw(&mut self.scene);
        surface.paint(&self.scene, window.size())?;
        let drawn = self.began.elapsed();
        // A frame that the desktop asked for must be shown even if it is the same as the last.
        let is_exposed = !was_requested;
        if is_exposed || surface.has_unshown_frame() {
            let wait = surface.present(&self.scene)?;
            self.pacer.note_presented(self.began.elapsed(), wait);
        }
        let presented = self.began.elapsed();
        self.app.measured(FrameCost {
            simulate: simulated - start,
            draw: drawn - simulated,
            present: presented - drawn,
        });
        Ok(())
    }

    /// Requests a frame if one is due, and gives the time at which the loop must next wake.
    fn schedule(&mut self, now: Duration) -> Option<Duration> {
        if self.surface_failure.is_some() {
            return Some(now);
        }
        let surface = self.surface.as_ref()?;
        let window = self.window.as_ref()?;
        let is_behind = surface.has_unshown_frame() && window.size().area() > 0;
        let wanted = if is_behind { Some(now) } else { self.app.next_frame() };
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
        // A surface also fails when the display is lost. Then the loop ends before this point, so
        // no replacement is tried in vain.
        if let Some(cause) = self.surface_failure.take() {
            let outcome = self.replace_surface(cause);
            self.stop_on_error(events, outcome);
            // Wayland may send no redraw event until a frame has been presented.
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
        for translated in self.input.translate(&event, window.size()) {
            self.app.event(now, translated);
        }
        if event == WindowEvent::RedrawRequested {
            self.redraw();
        }
    }

    fn about_to_wait(&mut self, events: &ActiveEventLoop) {
        if self.input.end_step() || self.app.window_state().quit || self.stop.is_received() {
            return events.exit();
        }
        self.report_window(false);
        let state = self.app.window_state();
        if let Some(window) = &mut self.window {
            window.apply(state);
            window.set_typing(self.app.wants_text());
        }
        self.speaker.follow(self.app);
        events.set_control_flow(match self.schedule(self.now()) {
            Some(at) => ControlFlow::WaitUntil(self.began + at),
            None => ControlFlow::Wait,
        });
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.report_window(true);
        // macOS's Quit ends the process as soon as this returns.
        // Elsewhere the app is closed once more, and that reports a run that could not be saved.
        let _ = self.app.close();
        // The graphics driver must let go of the window while the display is still connected.
        self.surface = None;
        self.window = None;
    }
}
