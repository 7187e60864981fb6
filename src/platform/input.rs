//! Turns the window's events into the app's.
//!
//! `winit_input_helper` knows which keys are held and whether to close. It does not keep the order
//! or the time of presses, so each is passed on as it arrives.

use winit::event::{ElementState, KeyEvent, MouseButton, MouseScrollDelta, WindowEvent};
use winit::keyboard::{Key, NamedKey, PhysicalKey};
use winit_input_helper::WinitInputHelper;

use super::keys;
use super::surface::picture_size;
use crate::app::{Button, Event, Wheel};
use crate::geometry::{Size, Vec2, vec2};

/// How far a swipe on a touchpad goes for one notch of a wheel.
const PIXELS_PER_NOTCH: f32 = 60.0;

#[derive(Default)]
pub struct EventTranslator {
    helper: WinitInputHelper,
    focused: bool,
    /// Alt+Enter, Cmd+M and the like are the desktop's shortcuts, not the game's.
    desktop_modifier_held: bool,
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
    pub fn translate(&mut self, event: &WindowEvent, window: Size) -> Option<Event> {
        let translated = match *event {
            // Made up for keys that were already down when focus came back.
            WindowEvent::KeyboardInput { is_synthetic: true, .. } => return None,
            // The helper indexes a short array with the number of an extra button.
            WindowEvent::MouseInput { button: MouseButton::Other(_), .. } => return None,
            WindowEvent::KeyboardInput { ref event, .. } => self.key(event),
            WindowEvent::ModifiersChanged(modifiers) => {
                let held = modifiers.state();
                self.desktop_modifier_held = held.alt_key() || held.super_key();
                None
            }
            WindowEvent::CursorLeft { .. } => Some(Event::PointerLeft),
            WindowEvent::MouseInput { button, state, .. } => click(button, state),
            WindowEvent::MouseWheel { delta, .. } => self.wheel(delta),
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
        let (from, to) = (window.rect().max, picture_size(window).rect().max);
        let scaled = vec2(at.x * (to.x / from.x), at.y * (to.y / from.y));
        (counts && window.area() > 0).then_some(Event::PointerMoved(scaled))
    }

    /// At most one notch an event, so that a flick cannot throw a setting to its end.
    fn wheel(&mut self, delta: MouseScrollDelta) -> Option<Event> {
        let notches = match delta {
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
        let is_modifier = matches!(event.logical_key, Key::Named(NamedKey::Alt | NamedKey::Super));
        match event.state {
            ElementState::Released => Some(Event::KeyUp(press)),
            ElementState::Pressed if was_held => Some(Event::KeyRepeat(press)),
            ElementState::Pressed if self.desktop_modifier_held && !is_modifier => None,
            ElementState::Pressed => Some(Event::KeyDown(press)),
        }
    }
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
        assert_eq!(EventTranslator::default().translate(&event, Size::new(640, 360)), None);
    }

    #[test]
    fn the_pointer_is_mapped_into_a_picture_smaller_than_the_window() {
        let event = WindowEvent::CursorMoved {
            device_id: DeviceId::dummy(),
            position: (1001.0, 500.0).into(),
        };
        let moved = EventTranslator::default().translate(&event, Size::new(3840, 2160));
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
            assert_eq!(translator.wheel(delta), way.map(Event::Wheel), "{delta:?}");
        }
    }

    #[test]
    fn a_window_of_no_size_counts_as_minimised() {
        let event = WindowEvent::Resized((0, 0).into());
        assert_eq!(
            EventTranslator::default().translate(&event, Size::new(0, 0)),
            Some(Event::Interrupted)
        );
    }
}
