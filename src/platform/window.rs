//! The window itself: its size, title, pointer and fullscreen state.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::{InnerSizeWriter, WindowEvent};
use winit::event_loop::ActiveEventLoop;
use winit::window::{Fullscreen, Window};

use super::icon::icon;
use super::pacing::LONGEST_PERIOD;
use super::placement::Screen;
use super::pointer::Pointer;
use crate::app::{Event, WindowState};
use crate::geometry::Size;

/// Both X11's class and Wayland's application id. A desktop finds the launcher entry by it.
#[cfg(target_os = "linux")]
const APP_ID: &str = "blipcade";
/// A size counts as the player's choice once it has not changed for this long.
const SETTLING_TIME: Duration = Duration::from_millis(400);
const USUAL_REFRESH_PERIOD: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// No event says that the refresh rate has changed, so it is read this often while frames are drawn.
const REFRESH_READ_INTERVAL: Duration = Duration::from_secs(1);

pub struct GameWindow {
    handle: Arc<Window>,
    /// The state that the window was last given.
    applied: WindowState,
    pointer: Pointer,
    size: PhysicalSize<u32>,
    /// Taken from events. On X11, `Window::scale_factor` stays stale until the window is moved.
    scale: f64,
    /// The size at launch, or the last one that the player chose.
    chosen_size: LogicalSize<u32>,
    /// When the window will count as at rest, if it was moved or resized.
    settles_at: Option<Duration>,
    refresh_period: Duration,
    next_refresh_read: Duration,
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
        let screen = Screen::primary(events);
        let size: winit::dpi::Size = match exact {
            Some(Size { width, height }) => PhysicalSize::new(width, height).into(),
            None => screen.fit(remembered).into(),
        };
        let mut attributes = Window::default_attributes()
            .with_title(state.title.to_string())
            .with_inner_size(size)
            .with_window_icon(icon())
            .with_fullscreen(fullscreen(state.fullscreen));
        // macOS centres a window by itself, clear of the Dock.
        if !cfg!(target_os = "macos") {
            attributes.position = screen.centred_position(size).map(Into::into);
        }
        // Otherwise the Dock slides over the bottom paddle in fullscreen.
        #[cfg(target_os = "macos")]
        let attributes = winit::platform::macos::WindowAttributesExtMacOS::with_borderless_game(
            attributes, true,
        );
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
            refresh_period: USUAL_REFRESH_PERIOD,
            next_refresh_read: Duration::ZERO,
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

    /// The time between two refreshes of the window's monitor, according to the desktop.
    pub fn refresh_period(&mut self, now: Duration) -> Duration {
        if self.next_refresh_read <= now {
            self.refresh_period = read_refresh_period(&self.handle).unwrap_or(USUAL_REFRESH_PERIOD);
            self.next_refresh_read = now + REFRESH_READ_INTERVAL;
        }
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

    /// On macOS, dead keys compose only through the input method. It is off except for typing,
    /// since it would take keys from the game. Elsewhere they compose without it.
    pub fn set_typing(&self, is_typing: bool) {
        if cfg!(target_os = "macos") {
            self.handle.set_ime_allowed(is_typing);
        }
    }
}

fn read_refresh_period(window: &Window) -> Option<Duration> {
    let current = window.current_monitor()?;
    // On X11 the window's own handle keeps the rate that it had at first. The list is up to date.
    let monitor = window.available_monitors().find(|it| *it == current).unwrap_or(current);
    let period = Duration::from_secs(1000).checked_div(monitor.refresh_rate_millihertz()?)?;
    (period <= LONGEST_PERIOD).then_some(period)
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
