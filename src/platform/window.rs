//! The window itself: its size, title, pointer and fullscreen state.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{InnerSizeWriter, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::icon::icon;
use super::pointer::Pointer;
use super::sizing::opening_size;
use crate::app::{Event, WindowState};
use crate::geometry::Size;

/// Both X11's class and Wayland's application id. A desktop finds the launcher entry by it.
#[cfg(target_os = "linux")]
const APP_ID: &str = "blipcade";
/// A size counts as the player's choice once it has stood for this long.
const SETTLING_TIME: Duration = Duration::from_millis(400);
const USUAL_REFRESH_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// A monitor that claims a lower rate than this is not believed.
const LOWEST_REFRESH_MILLIHERTZ: u32 = 20_000;

pub struct GameWindow {
    handle: Arc<Window>,
    /// The state that the window was last given.
    applied: WindowState,
    pointer: Pointer,
    size: PhysicalSize<u32>,
    /// Taken from events. On X11, `Window::scale_factor` stays stale until the window is moved.
    scale: f64,
    /// The last size that was the launch's or the player's.
    chosen_size: LogicalSize<u32>,
    settles_at: Option<Duration>,
    refresh_period: Duration,
}

fn fullscreen(on: bool) -> Option<Fullscreen> {
    on.then_some(Fullscreen::Borderless(None))
}

impl GameWindow {
    /// Opens at the `exact` size in physical pixels if there is one, or else the `remembered` one.
    pub fn open(
        events: &ActiveEventLoop,
        exact: Option<Size>,
        remembered: Size,
        state: WindowState,
    ) -> Result<Self> {
        let size: winit::dpi::Size = match exact {
            Some(Size { width, height }) => PhysicalSize::new(width, height).into(),
            None => opening_size(events, remembered).into(),
        };
        let attributes = Window::default_attributes()
            .with_title(state.title.to_string())
            .with_inner_size(size)
            .with_window_icon(icon())
            .with_fullscreen(fullscreen(state.fullscreen));
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, APP_ID, APP_ID,
        );

        let handle = Arc::new(events.create_window(attributes).context("cannot open a window")?);
        let scale = handle.scale_factor();
        Ok(Self {
            applied: state,
            pointer: Pointer::new(events),
            size: handle.inner_size(),
            scale,
            chosen_size: size.to_logical(scale),
            settles_at: None,
            refresh_period: read_refresh_period(&handle),
            handle,
        })
    }

    pub fn handle(&self) -> Arc<Window> {
        self.handle.clone()
    }

    /// The inside, in physical pixels.
    pub fn size(&self) -> Size {
        Size::new(self.size.width, self.size.height)
    }

    pub fn refresh_period(&self) -> Duration {
        self.refresh_period
    }

    /// Keeps track of what the desktop does to the window.
    pub fn note(&mut self, event: &WindowEvent, now: Duration) {
        self.pointer.note(event);
        match event {
            WindowEvent::Resized(size) => self.size = *size,
            WindowEvent::ScaleFactorChanged { scale_factor, inner_size_writer } => {
                self.rescale(*scale_factor, inner_size_writer.clone());
            }
            WindowEvent::Moved(_) | WindowEvent::Focused(true) => {}
            _ => return,
        }
        self.settles_at = Some(now + SETTLING_TIME);
    }

    fn rescale(&mut self, scale: f64, mut next_size: InnerSizeWriter) {
        if scale == self.scale {
            // On X11, winit repeats a change of scale when the window is next moved, and would
            // enlarge the window a second time.
            let _ = next_size.request_inner_size(self.size);
        }
        self.scale = scale;
    }

    pub fn settles_at(&self) -> Option<Duration> {
        self.settles_at
    }

    /// What the player has done to the window, once it has come to rest or is `closing`.
    pub fn settled(&mut self, now: Duration, closing: bool) -> Option<Event> {
        self.settles_at.take_if(|at| closing || *at <= now)?;
        self.refresh_period = read_refresh_period(&self.handle);
        let is_fullscreen = self.handle.fullscreen().is_some();
        if is_fullscreen != self.applied.fullscreen && !closing {
            self.applied.fullscreen = is_fullscreen;
            return Some(Event::Fullscreen(is_fullscreen));
        }
        let size = self.size.to_logical(self.scale);
        if size == self.chosen_size || is_fullscreen || self.is_sized_by_desktop() {
            return None;
        }
        self.chosen_size = size;
        let width = size.width.clamp(1, Size::MAX_SIDE);
        let height = size.height.clamp(1, Size::MAX_SIDE);
        Some(Event::WindowSized(Size::new(width, height)))
    }

    fn is_sized_by_desktop(&self) -> bool {
        // X11 does not say when the window manager has made it fullscreen, but the size does.
        let fills_screen = self.handle.current_monitor().is_some_and(|it| it.size() == self.size);
        let is_minimised = self.size().area() == 0 || self.handle.is_minimized() == Some(true);
        fills_screen || is_minimised || self.handle.is_maximized()
    }

    /// Applies only what has changed. On X11, setting the same title again wakes the loop for ever.
    pub fn apply(&mut self, state: WindowState) {
        if state.title != self.applied.title || state.language != self.applied.language {
            self.handle.set_title(&state.title.to_string());
        }
        if state.fullscreen != self.applied.fullscreen {
            self.handle.set_fullscreen(fullscreen(state.fullscreen));
        }
        self.pointer.apply(&self.handle, state.capture_pointer);
        self.applied = state;
    }
}

fn read_refresh_period(window: &Window) -> Duration {
    let monitor = window.current_monitor();
    match monitor.and_then(|it| it.refresh_rate_millihertz()) {
        Some(rate) if rate >= LOWEST_REFRESH_MILLIHERTZ => Duration::from_secs(1000) / rate,
        _ => USUAL_REFRESH_PERIOD,
    }
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::APP_ID;

    #[test]
    fn the_launcher_entry_has_the_name_and_class_of_the_window() {
        let root = env!("CARGO_MANIFEST_DIR");
        let entry = std::fs::read_to_string(format!("{root}/src/packaging/linux/{APP_ID}.desktop"));
        assert!(entry.unwrap().contains(&format!("\nStartupWMClass={APP_ID}\n")));
    }
}
