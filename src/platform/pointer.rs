//! Hides the pointer and keeps it inside the window during play.

use winit::event::WindowEvent;
use winit::event_loop::ActiveEventLoop;
use winit::window::{CursorGrabMode, CursorIcon, CustomCursor, Window};

const BLANK_CURSOR_SIDE: u16 = 32;

pub struct Pointer {
    capture: Capture,
    /// Windows pins a hidden, confined pointer to the middle of the window. So there the pointer
    /// is given this transparent picture, and is never hidden.
    blank_cursor: Option<CustomCursor>,
}

impl Pointer {
    pub fn new(events: &ActiveEventLoop) -> Self {
        let blank_cursor = if cfg!(windows) { blank_cursor(events) } else { None };
        Self { capture: Capture::default(), blank_cursor }
    }

    pub fn note(&mut self, event: &WindowEvent) {
        self.capture.note(event);
    }

    /// Captures or frees the pointer, if that is due.
    pub fn apply(&mut self, window: &Window, capture_wanted: bool) {
        match self.capture.next_step(capture_wanted) {
            Some(Step::Grab) => {
                self.set_visible(window, false);
                // winit skips a grab that it believes it has, even if the desktop has ended it.
                let _ = window.set_cursor_grab(CursorGrabMode::None);
                // macOS cannot confine a pointer, and plays without.
                self.capture.grab_refused =
                    window.set_cursor_grab(CursorGrabMode::Confined).is_err();
            }
            Some(Step::Release) => {
                self.set_visible(window, true);
                let _ = window.set_cursor_grab(CursorGrabMode::None);
            }
            None => {}
        }
    }

    fn set_visible(&self, window: &Window, visible: bool) {
        match &self.blank_cursor {
            Some(_) if visible => window.set_cursor(CursorIcon::Default),
            Some(blank) => window.set_cursor(blank.clone()),
            None => window.set_cursor_visible(visible),
        }
    }
}

fn blank_cursor(events: &ActiveEventLoop) -> Option<CustomCursor> {
    let side = BLANK_CURSOR_SIDE;
    let rgba = vec![0; usize::from(side * side) * 4];
    let picture = CustomCursor::from_rgba(rgba, side, side, 0, 0).ok()?;
    Some(events.create_custom_cursor(picture))
}

#[derive(Debug, PartialEq)]
enum Step {
    Grab,
    Release,
}

/// Decides when to grab the pointer and when to release it.
#[derive(Default)]
struct Capture {
    pointer_inside: bool,
    /// Whether the last step was a grab.
    captured: bool,
    /// Whether the last grab failed, as it does while another program holds the pointer.
    grab_refused: bool,
    /// Whether the last grab may not be in force.
    grab_in_doubt: bool,
}

impl Capture {
    fn note(&mut self, event: &WindowEvent) {
        match event {
            WindowEvent::CursorEntered { .. } => self.pointer_inside = true,
            WindowEvent::CursorLeft { .. } => {
                self.pointer_inside = false;
                self.grab_in_doubt = true;
            }
            WindowEvent::CursorMoved { .. } if self.grab_refused => self.grab_in_doubt = true,
            // Windows confines to a rectangle of the screen, and only for the focused window.
            WindowEvent::Resized(_) | WindowEvent::Moved(_) | WindowEvent::Focused(true) => {
                self.grab_in_doubt = true;
            }
            _ => {}
        }
    }

    fn next_step(&mut self, capture_wanted: bool) -> Option<Step> {
        if !capture_wanted {
            return std::mem::take(&mut self.captured).then_some(Step::Release);
        }
        // Grabbing a pointer that is elsewhere would drag it in, and so take the paddles from
        // someone who is playing with the keys.
        if !self.pointer_inside || (self.captured && !self.grab_in_doubt) {
            return None;
        }
        self.captured = true;
        self.grab_in_doubt = false;
        Some(Step::Grab)
    }
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    const MOUSE: DeviceId = DeviceId::dummy();
    const ENTERED: WindowEvent = WindowEvent::CursorEntered { device_id: MOUSE };
    const LEFT: WindowEvent = WindowEvent::CursorLeft { device_id: MOUSE };

    fn moved() -> WindowEvent {
        WindowEvent::CursorMoved { device_id: MOUSE, position: (5.0, 5.0).into() }
    }

    fn step_in_play(capture: &mut Capture, event: WindowEvent) -> Option<Step> {
        capture.note(&event);
        capture.next_step(true)
    }

    #[test]
    fn a_pointer_is_grabbed_each_time_that_it_enters_and_is_released_once() {
        let mut capture = Capture::default();
        assert_eq!(capture.next_step(true), None);
        for _ in 0..2 {
            assert_eq!(step_in_play(&mut capture, ENTERED), Some(Step::Grab));
            assert_eq!(step_in_play(&mut capture, moved()), None);
            assert_eq!(step_in_play(&mut capture, LEFT), None);
        }
        assert_eq!(capture.next_step(false), Some(Step::Release));
        assert_eq!(capture.next_step(false), None);
    }

    #[test]
    fn a_refused_grab_is_tried_again_when_the_pointer_moves() {
        let mut capture = Capture::default();
        step_in_play(&mut capture, ENTERED);
        capture.grab_refused = true;
        assert_eq!(capture.next_step(true), None);
        assert_eq!(step_in_play(&mut capture, moved()), Some(Step::Grab));
    }

    #[test]
    fn the_grab_follows_a_window_that_changes() {
        let mut capture = Capture::default();
        step_in_play(&mut capture, ENTERED);
        for change in [WindowEvent::Resized((9, 9).into()), WindowEvent::Moved((9, 9).into())] {
            assert_eq!(step_in_play(&mut capture, change), Some(Step::Grab));
        }
    }
}
