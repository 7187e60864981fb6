//! Turns the window's events into the app's.
//!
//! `winit_input_helper` knows which keys are held and whether to close. It does not keep the order
//! or the time of presses, so each is passed on as it arrives.

use winit::event::{self, ElementState, Ime, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{ModifiersState, PhysicalKey};
use winit_input_helper::WinitInputHelper;

use super::keys;
use super::surface::picture_size;
use crate::app::{Button, Event, Touch, TouchPhase, Wheel};
use crate::geometry::{Size, Vec2, vec2};

/// How far a swipe on a touchpad goes for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;

#[derive(Default)]
pub struct EventTranslator {
    helper: WinitInputHelper,
    focused: bool,
    modifiers: ModifiersState,
    /// Scrolling that has not yet made a whole notch. Upward is positive.
    notches: f32,
}

impl EventTranslator {
    pub fn begin_step(&mut self) {
        self.helper.step();
    }

    /// Says whether the window is to close.
    pub fn end_step(&mut self) -> bool {
        self.helper.end_step();
        self.helper.close_requested() || self.helper.destroyed()
    }

    /// `window` is the size of the window's inside, in physical pixels.
    pub fn translate<'a>(
        &mut self,
        event: &'a WindowEvent,
        window: Size,
    ) -> impl Iterator<Item = Event> + use<'a> {
        let composed = match event {
            WindowEvent::Ime(Ime::Commit(text)) => text.as_str(),
            _ => "",
        };
        composed.chars().map(Event::Typed).chain(self.single_event(event, window))
    }

    fn single_event(&mut self, event: &WindowEvent, window: Size) -> Option<Event> {
        let translated = match *event {
            // Made up for keys that were already down when focus came back.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => return None,
            // The helper indexes a short array with the number of an extra button.
            WindowEvent::MouseInput { button: MouseButton::Other(_), .. } => return None,
            WindowEvent::KeyboardInput { ref event, .. } => self.key(event),
            WindowEvent::ModifiersChanged(modifiers) => {
                self.modifiers = modifiers.state();
                None
            }
            WindowEvent::CursorLeft { .. } => Some(Event::PointerLeft),
            WindowEvent::MouseInput { button, state, .. } => click(button, state),
            WindowEvent::MouseWheel { delta, .. } => self.wheel(delta, cfg!(target_os = "macos")),
            WindowEvent::Touch(touch) => Some(Event::Touch(finger(touch, window))),
            WindowEvent::CursorMoved { position, .. } => {
                self.pointer(vec2(position.x as f32, position.y as f32), window)
            }
            WindowEvent::Resized(_) if window.area() > 0 => {
                Some(Event::Resized(picture_size(window)))
            }
            WindowEvent::Resized(_) | WindowEvent::Occluded(true) => Some(Event::Interrupted),
            // X11 tells a new window that it has no focus, which is not the loss of any.
            WindowEvent::Focused(focused) if focused == self.focused => return None,
            WindowEvent::Focused(focused) => {
                self.focused = focused;
                Some(if focused { Event::Focused } else { Event::Unfocused })
            }
            WindowEvent::DroppedFile(ref path) => Some(Event::FileDropped(path.clone())),
            _ => None,
        };
        self.helper.process_window_event(event);
        translated
    }

    fn pointer(&self, at: Vec2, window: Size) -> Option<Event> {
        // With the focus, X11 reports a pointer that is anywhere on the screen. Outside the window
        // only a drag counts.
        let counts = window.rect().contains(at) || self.helper.mouse_held(MouseButton::Left);
        (counts && window.area() > 0).then(|| Event::PointerMoved(in_picture(at, window)))
    }

    /// At most one notch an event, so that a flick cannot throw a setting to its end. macOS
    /// `accelerates` a wheel, and reports a slow notch as a tenth of a line.
    fn wheel(&mut self, delta: MouseScrollDelta, accelerates: bool) -> Option<Event> {
        let notches = match delta {
            MouseScrollDelta::LineDelta(_, lines) if accelerates && lines != 0.0 => lines.signum(),
            MouseScrollDelta::LineDelta(_, lines) => lines,
            MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
        };
        let has_reversed = notches * self.notches < 0.0;
        self.notches = if has_reversed { notches } else { self.notches + notches };
        if self.notches.abs() < 1.0 {
            return None;
        }
        let way = if self.notches > 0.0 { Wheel::Up } else { Wheel::Down };
        self.notches = self.notches.fract();
        Some(Event::Wheel(way))
    }

    fn key(&self, event: &KeyEvent) -> Option<Event> {
        let press = keys::describe(event);
        let was_held = match event.physical_key {
            PhysicalKey::Code(code) => self.helper.key_held(code),
            PhysicalKey::Unidentified(_) => event.repeat,
        };
        if event.state == ElementState::Released {
            return Some(Event::KeyUp(press));
        }
        let press = keys::with_modifiers(press, self.modifiers, cfg!(target_os = "macos"))?;
        Some(if was_held { Event::KeyRepeat(press) } else { Event::KeyDown(press) })
    }
}

/// From the window's pixels to the picture's, which may be fewer.
fn in_picture(at: Vec2, window: Size) -> Vec2 {
    let from = window.rect().max;
    let to = picture_size(window).rect().max;
    vec2(at.x * (to.x / from.x.max(1.0)), at.y * (to.y / from.y.max(1.0)))
}

fn finger(touch: event::Touch, window: Size) -> Touch {
    let phase = match touch.phase {
        event::TouchPhase::Started => TouchPhase::Down,
        event::TouchPhase::Moved => TouchPhase::Moved,
        event::TouchPhase::Ended => TouchPhase::Up,
        event::TouchPhase::Cancelled => TouchPhase::Cancelled,
    };
    let at = vec2(touch.location.x as f32, touch.location.y as f32);
    Touch { finger: touch.id, phase, at: in_picture(at, window) }
}

fn click(button: MouseButton, state: ElementState) -> Option<Event> {
    let button = match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        _ => return None,
    };
    Some(if state.is_pressed() { Event::ButtonDown(button) } else { Event::ButtonUp(button) })
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    #[test]
    fn an_extra_button_numbered_as_on_wayland_is_ignored() {
        let (device_id, state) = (DeviceId::dummy(), ElementState::Pressed);
        let event = WindowEvent::MouseInput { device_id, state, button: MouseButton::Other(279) };
        assert_eq!(EventTranslator::default().single_event(&event, Size::new(640, 360)), None);
    }

    #[test]
    fn the_pointer_is_mapped_into_a_picture_smaller_than_the_window() {
        let event = WindowEvent::CursorMoved {
            device_id: DeviceId::dummy(),
            position: (1001.0, 500.0).into(),
        };
        let moved = EventTranslator::default().single_event(&event, Size::new(3840, 2160));
        assert_eq!(moved, Some(Event::PointerMoved(vec2(500.5, 250.0))));
    }

    #[test]
    fn lines_and_pixels_both_add_up_to_notches() {
        let lines = |count| MouseScrollDelta::LineDelta(0.0, count);
        let pixels = |count: f64| MouseScrollDelta::PixelDelta((0.0, count).into());
        let mut translator = EventTranslator::default();
        for (delta, way) in [
            (lines(1.0), Some(Wheel::Up)),
            (lines(-3.0), Some(Wheel::Down)),
            (lines(0.5), None),
            (lines(0.5), Some(Wheel::Up)),
            (pixels(40.0), None),
            (pixels(-40.0), None),
            (pixels(-40.0), Some(Wheel::Down)),
        ] {
            assert_eq!(translator.wheel(delta, false), way.map(Event::Wheel), "{delta:?}");
        }
    }

    #[test]
    fn each_slow_notch_of_an_accelerated_wheel_counts_whole() {
        let mut translator = EventTranslator::default();
        let mut turn = |lines| translator.wheel(MouseScrollDelta::LineDelta(1.0, lines), true);
        assert_eq!(turn(0.1), Some(Event::Wheel(Wheel::Up)));
        assert_eq!(turn(-0.1), Some(Event::Wheel(Wheel::Down)));
        assert_eq!(turn(0.0), None);
    }

    #[test]
    fn composed_text_is_typed() {
        let event = WindowEvent::Ime(Ime::Commit("é!".to_owned()));
        let typed = EventTranslator::default().translate(&event, Size::new(640, 360));
        assert_eq!(Vec::from_iter(typed), ['é', '!'].map(Event::Typed));
    }

    #[test]
    fn a_window_of_no_size_counts_as_minimised() {
        let event = WindowEvent::Resized((0, 0).into());
        assert_eq!(
            EventTranslator::default().single_event(&event, Size::new(0, 0)),
            Some(Event::Interrupted)
        );
    }
}
