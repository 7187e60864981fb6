//! The size and position at which the window opens.

use winit::dpi::{LogicalSize, PhysicalPosition, PhysicalSize};
use winit::event_loop::ActiveEventLoop;

use crate::geometry::Size;

/// The logical pixels that are left free above and below the window's inside, for its title bar
/// and the desktop's panels. winit does not report where those are.
const VERTICAL_MARGIN: f64 = 64.0;
/// In logical pixels. It is a guess, since a window has no frame until it is open.
const TITLE_BAR_HEIGHT: f64 = 32.0;
/// However small the window was left, it opens large enough to be found.
const SMALLEST_SIDE: f64 = 160.0;

pub struct Screen {
    origin: PhysicalPosition<i32>,
    /// Zero if it is not known.
    size: PhysicalSize<u32>,
    scale: f64,
}

impl Screen {
    const UNKNOWN: Self =
        Self { origin: PhysicalPosition::new(0, 0), size: PhysicalSize::new(0, 0), scale: 1.0 };

    pub fn primary(events: &ActiveEventLoop) -> Self {
        let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
        monitor.map_or(Self::UNKNOWN, |monitor| Self {
            origin: monitor.position(),
            size: monitor.size(),
            scale: least_scale(monitor.scale_factor(), is_wayland(events)),
        })
    }

    fn is_known(&self) -> bool {
        self.size.width > 0 && self.size.height > 0
    }

    /// The `remembered` size, made smaller in proportion if the screen has no room for it.
    pub fn fit(&self, remembered: Size) -> LogicalSize<f64> {
        let width = f64::from(remembered.width).max(SMALLEST_SIDE);
        let height = f64::from(remembered.height).max(SMALLEST_SIDE);
        if !self.is_known() {
            return LogicalSize::new(width, height);
        }
        let screen = self.size.to_logical::<f64>(self.scale);
        let free_height = (screen.height - 2.0 * VERTICAL_MARGIN).max(SMALLEST_SIDE);
        let factor = (screen.width / width).min(free_height / height).min(1.0);
        LogicalSize::new((width * factor).round(), (height * factor).round())
    }

    /// The top left corner of the window's frame that puts its `inside` in the screen's middle.
    /// The title bar stays on the screen, even if the window is too large for it.
    pub fn centred_position(&self, inside: winit::dpi::Size) -> Option<PhysicalPosition<i32>> {
        let inside = inside.to_physical::<f64>(self.scale);
        let left = (f64::from(self.size.width) - inside.width) / 2.0;
        let top = (f64::from(self.size.height) - inside.height) / 2.0;
        let frame_top = top - TITLE_BAR_HEIGHT * self.scale;
        let x = self.origin.x + left.max(0.0) as i32;
        let y = self.origin.y + frame_top.max(0.0) as i32;
        self.is_known().then_some(PhysicalPosition::new(x, y))
    }
}

/// The smallest scale that a monitor may really have.
///
/// Wayland rounds it up to a whole number, so 2 may stand for anything over 1. If the window turns
/// out too large, the compositor gives it bounds, which winit obeys.
fn least_scale(reported: f64, is_rounded_up: bool) -> f64 {
    if is_rounded_up { (reported - 1.0).max(1.0) } else { reported }
}

#[cfg(target_os = "linux")]
fn is_wayland(events: &ActiveEventLoop) -> bool {
    winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(events)
}

#[cfg(not(target_os = "linux"))]
fn is_wayland(_: &ActiveEventLoop) -> bool {
    false
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: Size = Size::new(1280, 720);

    fn screen(width: u32, height: u32, scale: f64) -> Screen {
        Screen { size: PhysicalSize::new(width, height), scale, ..Screen::UNKNOWN }
    }

    #[test]
    fn a_window_that_fits_keeps_its_size() {
        let full_hd = screen(1920, 1080, 1.0);
        assert_eq!(full_hd.fit(Size::new(1920, 600)), LogicalSize::new(1920.0, 600.0));
        assert_eq!(Screen::UNKNOWN.fit(USUAL), LogicalSize::new(1280.0, 720.0));
    }

    #[test]
    fn on_a_small_screen_the_window_keeps_its_shape_and_is_clear_of_the_taskbar() {
        const TASKBAR_HEIGHT: f64 = 48.0;
        for (width, height, scale) in [
            (1366, 768, 1.0),
            (1280, 800, 1.0),
            (1024, 768, 1.0),
            (1920, 1080, 1.25),
            (1920, 1080, 1.5),
            (1920, 1080, 2.0),
        ] {
            let screen = screen(width, height, scale);
            let size = screen.fit(USUAL);
            assert!((size.width / size.height - 16.0 / 9.0).abs() < 0.01);
            let corner = screen.centred_position(size.into()).unwrap().to_logical::<f64>(scale);
            let whole = screen.size.to_logical::<f64>(scale);
            assert!((2.0 * corner.x + size.width - whole.width).abs() <= 2.0, "{whole:?}");
            let bottom = corner.y + TITLE_BAR_HEIGHT + size.height;
            assert!(bottom <= whole.height - TASKBAR_HEIGHT, "{whole:?}");
        }
    }

    #[test]
    fn a_window_larger_than_its_screen_opens_at_that_screens_corner() {
        let origin = PhysicalPosition::new(-1366, 200);
        let screen = Screen { origin, ..screen(1366, 768, 1.0) };
        let inside = PhysicalSize::new(1920, 1080).into();
        assert_eq!(screen.centred_position(inside), Some(origin));
        assert_eq!(Screen::UNKNOWN.centred_position(inside), None);
    }

    #[test]
    fn a_scale_of_125_percent_that_wayland_reports_as_2_does_not_shrink_the_window() {
        let screen = screen(1920, 1080, least_scale(2.0, true));
        assert_eq!(screen.fit(USUAL), LogicalSize::new(1280.0, 720.0));
    }
}
