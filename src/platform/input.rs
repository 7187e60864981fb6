//! Turns the window's events into the app's.
//!
//! `winit_input_helper` knows which keys are held and whether to close. It does not keep the order
//! or the time of presses, so each is passed on as it arrives.

use winit::event::{ElementState, KeyEvent, MouseButton, WindowEvent};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit_input_helper::WinitInputHelper;

use super::picture_size;
use crate::app::{Button, Event};
use crate::geometry::{Size, Vec2, vec2};
use crate::settings::Key;

#[derive(Default)]
pub struct Input {
    helper: WinitInputHelper,
    focused: bool,
}

impl Input {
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
            WindowEvent::MouseInput { button, state, .. } => click(button, state),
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
                Some(if focused { Event::Focused } else { Event::Interrupted })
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

    fn key(&self, event: &KeyEvent) -> Option<Event> {
        let PhysicalKey::Code(code) = event.physical_key else { return None };
        let key = key_at(code)?;
        match event.state {
            ElementState::Released => Some(Event::KeyUp(key)),
            ElementState::Pressed if self.helper.key_held(code) => Some(Event::KeyRepeat(key)),
            // Alt+Enter, Alt+Tab and the like are the desktop's.
            ElementState::Pressed if self.helper.held_alt() => None,
            ElementState::Pressed => Some(Event::KeyDown(key)),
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

fn key_at(code: KeyCode) -> Option<Key> {
    macro_rules! table {
        ($($code:ident => $key:ident)*; $($same:ident)*) => {
            match code {
                $(KeyCode::$code => Some(Key::$key),)*
                $(KeyCode::$same => Some(Key::$same),)*
                _ => None,
            }
        };
    }
    table! {
        ArrowUp => Up  ArrowDown => Down  ArrowLeft => Left  ArrowRight => Right  NumpadEnter => Enter
        KeyA => A  KeyB => B  KeyC => C  KeyD => D  KeyE => E  KeyF => F  KeyG => G  KeyH => H  KeyI => I
        KeyJ => J  KeyK => K  KeyL => L  KeyM => M  KeyN => N  KeyO => O  KeyP => P  KeyQ => Q  KeyR => R
        KeyS => S  KeyT => T  KeyU => U  KeyV => V  KeyW => W  KeyX => X  KeyY => Y  KeyZ => Z;
        Digit0 Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9
        Numpad0 Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9
        Comma Period Slash Semicolon Quote Minus Equal Backslash Backquote
        BracketLeft BracketRight ShiftLeft ShiftRight ControlLeft ControlRight
        Home End PageUp PageDown Insert Delete Backspace Tab Enter Space Escape F3 F11
    }
}

#[cfg(test)]
mod tests {
    use winit::event::DeviceId;

    use super::*;

    #[test]
    fn an_extra_button_numbered_as_on_wayland_is_ignored() {
        let (device_id, state) = (DeviceId::dummy(), ElementState::Pressed);
        let event = WindowEvent::MouseInput { device_id, state, button: MouseButton::Other(279) };
        assert_eq!(Input::default().translate(&event, Size::new(640, 360)), None);
    }

    #[test]
    fn the_pointer_is_mapped_into_a_picture_smaller_than_the_window() {
        let event = WindowEvent::CursorMoved {
            device_id: DeviceId::dummy(),
            position: (1001.0, 500.0).into(),
        };
        let moved = Input::default().translate(&event, Size::new(3840, 2160));
        assert_eq!(moved, Some(Event::PointerMoved(vec2(500.5, 250.0))));
    }

    #[test]
    fn a_window_of_no_size_counts_as_minimised() {
        let event = WindowEvent::Resized((0, 0).into());
        assert_eq!(Input::default().translate(&event, Size::new(0, 0)), Some(Event::Interrupted));
    }
}
