//! The state of the keyboard, the pointer and the window, kept up to date from events.

use std::time::Duration;

use super::{Action, InputContext, Keyboard, Pointer, keymap};
use crate::app::{Button, Event, Wheel};
use crate::games::Game;
use crate::games::display::Camera;
use crate::geometry::{Size, Vec2};
use crate::settings::ActiveKeys;

pub struct Devices {
    pub keyboard: Keyboard,
    pub pointer: Pointer,
    window: Size,
}

impl Devices {
    pub fn new(window: Size) -> Self {
        Self { keyboard: Keyboard::default(), pointer: Pointer::default(), window }
    }

    /// The picture's size in pixels.
    pub fn window(&self) -> Size {
        self.window
    }

    /// The pointer in the field's units, when `game` has the whole window.
    pub fn pointer_on_field(&self, game: &dyn Game) -> Option<Vec2> {
        let camera = Camera::new(game.framing(), self.window.rect());
        self.pointer.position().map(|pixel| camera.field.to_units(pixel))
    }

    /// Notes an event, and gives the action that it stands for.
    pub fn action(
        &mut self,
        event: &Event,
        now: Duration,
        context: InputContext,
        bindings: ActiveKeys,
    ) -> Option<Action> {
        match *event {
            Event::KeyDown(press) => {
                self.keyboard.press(press);
                self.pointer.give_way_to_keys();
                keymap::key_down(press, context, bindings)
            }
            Event::KeyRepeat(press) => keymap::key_repeat(press, context, bindings),
            Event::KeyUp(press) => {
                self.keyboard.release(press);
                keymap::key_up(press, bindings)
            }
            Event::PointerMoved(at) => self.pointer.move_to(at).then_some(Action::PointerMoved),
            // Where the pointer cannot be confined, leaving sends the paddle to that side.
            Event::PointerLeft if context.captures_pointer() => {
                let exit = self.pointer.exit_at_side(self.window)?;
                self.pointer.move_to(exit).then_some(Action::PointerMoved)
            }
            Event::ButtonDown(button) => {
                let counts = self.pointer.click(now);
                keymap::button_down(button, context).filter(|_| counts)
            }
            Event::ButtonUp(Button::Left) => Some(Action::ClickReleased),
            Event::Wheel(way) => {
                let step = if way == Wheel::Up { 1 } else { -1 };
                self.pointer.turn_wheel(now).then_some(Action::Wheel(step))
            }
            Event::Resized(size) => {
                self.window = size;
                None
            }
            Event::Focused => {
                self.pointer.gain_focus(now);
                None
            }
            Event::Unfocused | Event::Interrupted => {
                if *event == Event::Unfocused {
                    self.pointer.lose_focus();
                }
                self.keyboard.release_all();
                Some(Action::Interrupt)
            }
            _ => None,
        }
    }
}
