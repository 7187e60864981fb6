//! The size at which the window opens.

use winit::dpi::{LogicalSize, PhysicalSize};
use winit::event_loop::ActiveEventLoop;

use crate::geometry::Size;

/// The share of a small screen that the window takes, leaving room for panels and its frame.
const SCREEN_SHARE: f64 = 0.88;
/// However small the window was left, it opens large enough to be found.
const SMALLEST_SIDE: u32 = 160;

/// The `remembered` size, made smaller in proportion if the screen is too small for it.
pub fn opening_size(events: &ActiveEventLoop, remembered: Size) -> LogicalSize<f64> {
    let monitor = events.primary_monitor().or_else(|| events.available_monitors().next());
    let screen = monitor.map(|it| screen_size(it.size(), it.scale_factor(), is_wayland(events)));
    fit(remembered, screen.unwrap_or_default())
}

#[cfg(target_os = "linux")]
fn is_wayland(events: &ActiveEventLoop) -> bool {
    winit::platform::wayland::ActiveEventLoopExtWayland::is_wayland(events)
}

#[cfg(not(target_os = "linux"))]
fn is_wayland(_: &ActiveEventLoop) -> bool {
    false
}

/// The largest that a screen may be in logical pixels.
///
/// Wayland rounds a monitor's scale up to a whole number, so 2 may stand for anything over 1. If
/// the screen is smaller than this, the compositor gives the window bounds, which winit obeys.
fn screen_size(pixels: PhysicalSize<u32>, scale: f64, is_rounded_up: bool) -> LogicalSize<f64> {
    let least_scale = if is_rounded_up { (scale - 1.0).max(1.0) } else { scale };
    pixels.to_logical(least_scale)
}

/// A `screen` of no size is one that is not known.
fn fit(remembered: Size, screen: LogicalSize<f64>) -> LogicalSize<f64> {
    let width = f64::from(remembered.width.max(SMALLEST_SIDE));
    let height = f64::from(remembered.height.max(SMALLEST_SIDE));
    // The title bar needs some height too.
    let fits = width <= screen.width && height < screen.height;
    let room = (screen.width / width).min(screen.height / height);
    let factor = if fits || room == 0.0 { 1.0 } else { room * SCREEN_SHARE };
    LogicalSize::new((width * factor).round(), (height * factor).round())
}

#[cfg(test)]
mod tests {
    use super::*;

    const FULL_HD: PhysicalSize<u32> = PhysicalSize::new(1920, 1080);

    #[test]
    fn a_window_that_fits_keeps_its_size() {
        let screen = screen_size(FULL_HD, 1.0, false);
        assert_eq!(fit(Size::new(1920, 600), screen), LogicalSize::new(1920.0, 600.0));
        let unknown = LogicalSize::default();
        assert_eq!(fit(Size::new(1280, 720), unknown), LogicalSize::new(1280.0, 720.0));
    }

    #[test]
    fn a_window_too_large_for_the_screen_shrinks_in_proportion() {
        let screen = screen_size(FULL_HD, 2.0, false);
        assert_eq!(fit(Size::new(1280, 720), screen), LogicalSize::new(845.0, 475.0));
    }

    #[test]
    fn a_scale_of_125_percent_that_wayland_reports_as_2_does_not_shrink_the_window() {
        let screen = screen_size(FULL_HD, 2.0, true);
        assert_eq!(fit(Size::new(1280, 720), screen), LogicalSize::new(1280.0, 720.0));
    }
}
