//! The window itself: its size, title, pointer and fullscreen state.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, Fullscreen, Window};

use super::icon::icon;
use crate::app::{Event, WindowState};
use crate::geometry::Size;

/// A size counts as the player's choice once it has stood for this long.
const SETTLING: Duration = Duration::from_millis(400);
const USUAL_REFRESH: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// The share of a small screen that the window takes, leaving room for panels and its frame.
const SCREEN_SHARE: f64 = 0.88;
/// However small the window was left, it opens large enough to be found.
const SMALLEST_OPENING: u32 = 160;

pub struct GameWindow {
    handle: Arc<Window>,
    granted: WindowState,
    size: PhysicalSize<u32>,
    /// The last size that was the launch's or the player's.
    chosen: PhysicalSize<u32>,
    settles_at: Option<Duration>,
    refresh_period: Duration,
    has_pointer: bool,
    captured: bool,
}

fn fullscreen(on: bool) -> Option<Fullscreen> {
    on.then_some(Fullscreen::Borderless(None))
}

/// The `remembered` size, made smaller in proportion if the screen is too small for it.
fn fitted(events: &ActiveEventLoop, remembered: Size) -> LogicalSize<f64> {
    let [width, height] =
        [remembered.width, remembered.height].map(|side| f64::from(side.max(SMALLEST_OPENING)));
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let screen = monitor.map(|it| it.size().to_logical::<f64>(it.scale_factor()));
    let room = screen.map(|screen| (screen.width / width).min(screen.height / height));
    let factor =
        room.filter(|&room| room > 0.0 && room <= 1.0).map_or(1.0, |room| room * SCREEN_SHARE);
    LogicalSize::new(width * factor, height * factor)
}

impl GameWindow {
    pub fn open(
        events: &ActiveEventLoop,
        exact: Option<Size>,
        remembered: Size,
        wishes: WindowState,
    ) -> Result<Self> {
        let size: winit::dpi::Size = match exact {
            Some(Size { width, height }) => PhysicalSize::new(width, height).into(),
            None => fitted(events, remembered).into(),
        };
        let attributes = Window::default_attributes()
            .with_title(wishes.title.to_string())
            .with_inner_size(size)
            .with_window_icon(icon())
            .with_fullscreen(fullscreen(wishes.fullscreen));
        // Both X11's class and Wayland's application id.
        #[cfg(target_os = "linux")]
        let attributes = winit::platform::wayland::WindowAttributesExtWayland::with_name(
            attributes, "blipcade", "blipcade",
        );

        let handle = Arc::new(events.create_window(attributes).context("cannot open a window")?);
        let (chosen, size) = (size.to_physical(handle.scale_factor()), handle.inner_size());
        let mut window = Self {
            handle,
            granted: wishes,
            size,
            chosen,
            settles_at: None,
            refresh_period: USUAL_REFRESH,
            has_pointer: false,
            captured: false,
        };
        window.read_refresh_rate();
        Ok(window)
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

    fn read_refresh_rate(&mut self) {
        let millihertz = self.handle.current_monitor().and_then(|it| it.refresh_rate_millihertz());
        let period =
            millihertz.filter(|&rate| rate >= 20_000).map(|rate| Duration::from_secs(1000) / rate);
        self.refresh_period = period.unwrap_or(USUAL_REFRESH);
    }

    pub fn note(&mut self, event: &WindowEvent, now: Duration) {
        match *event {
            WindowEvent::Resized(size) => self.size = size,
            WindowEvent::CursorEntered { .. } => self.has_pointer = true,
            WindowEvent::CursorLeft { .. } => self.has_pointer = false,
            _ => {}
        }
        if matches!(
            event,
            WindowEvent::Resized(_) | WindowEvent::Moved(_) | WindowEvent::Focused(true)
        ) {
            self.settles_at = Some(now + SETTLING);
        }
    }

    pub fn settles_at(&self) -> Option<Duration> {
        self.settles_at
    }

    /// What the player has done to the window, once it has come to rest or is `closing`.
    pub fn settled(&mut self, now: Duration, closing: bool) -> Option<Event> {
        self.settles_at.take_if(|at| closing || *at <= now)?;
        self.read_refresh_rate();
        let is_fullscreen = self.handle.fullscreen().is_some();
        if is_fullscreen != self.granted.fullscreen && !closing {
            self.granted.fullscreen = is_fullscreen;
            return Some(Event::Fullscreen(is_fullscreen));
        }
        // X11 does not say when the window manager has made it fullscreen, but the size does.
        let fills_screen = self.handle.current_monitor().is_some_and(|it| it.size() == self.size);
        let hidden = self.size().area() == 0 || self.handle.is_minimized() == Some(true);
        if is_fullscreen
            || fills_screen
            || hidden
            || self.handle.is_maximized()
            || self.size == self.chosen
        {
            return None;
        }
        self.chosen = self.size;
        let logical = self.size.to_logical::<u32>(self.handle.scale_factor());
        let [width, height] =
            [logical.width, logical.height].map(|side| side.clamp(1, Size::MAX_SIDE));
        Some(Event::WindowSized(Size::new(width, height)))
    }

    /// Carries out the wishes that have changed. On X11, repeating one would wake the loop for ever.
    pub fn grant(&mut self, wishes: WindowState) {
        let before = std::mem::replace(&mut self.granted, wishes);
        if wishes.title != before.title {
            self.handle.set_title(&wishes.title.to_string());
        }
        if wishes.fullscreen != before.fullscreen {
            self.handle.set_fullscreen(fullscreen(wishes.fullscreen));
        }
        // Capturing a pointer that is elsewhere would drag it in, and so take the paddles from
        // someone who is playing with the keys.
        let capture = wishes.capture_pointer && (self.has_pointer || self.captured);
        if capture != std::mem::replace(&mut self.captured, capture) {
            self.handle.set_cursor_visible(!capture);
            // macOS cannot confine a pointer, and plays without.
            let grab = if capture { CursorGrabMode::Confined } else { CursorGrabMode::None };
            let _ = self.handle.set_cursor_grab(grab);
        }
    }
}
