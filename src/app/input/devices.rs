//! The state of the keyboard, the pointer, the touchscreen and the window, kept up to date from events.

use std::time::Duration;

use super::{Action, Actions, InputContext, Keyboard, Pointer, Touchscreen, keymap};
use crate::app::{Button, Event, Wheel};
use crate::games::Game;
use crate::games::display::Camera;
use crate::geometry::{Rect, Size, Vec2};
use crate::settings::ActiveKeys;

pub struct Devices {
    pub keyboard: Keyboard,
    pub pointer: Pointer,
    pub touchscreen: Touchscreen,
    window: Size,
}

impl Devices {
    pub fn new(window: Size) -> Self {
        Self {
            keyboard: Keyboard::default(),
            pointer: Pointer::default(),
            touchscreen: Touchscreen::default(),
            window,
        }
    }

    /// The picture's size in pixels.
    pub fn window(&self) -> Size {
        self.window
    }

    /// The pixels that a game in play has.
    pub fn game_area(&self) -> Rect {
        Camera::play_area(self.window)
    }

    /// The pointer in the units of the field of a game in play.
    pub fn pointer_on_field(&self, game: &dyn Game) -> Option<Vec2> {
        let camera = Camera::new(game.framing(), self.game_area());
        self.pointer.position().map(|pixel| camera.field.to_units(pixel))
    }

    /// Notes an event, and gives the actions that it stands for.
    pub fn actions(
        &mut self,
        event: &Event,
        now: Duration,
        context: InputContext,
        bindings: ActiveKeys,
    ) -> Actions {
        match *event {
            Event::Touch(touch) => {
                return self.touchscreen.actions(
                    touch,
                    now,
                    context,
                    self.window,
                    &mut self.pointer,
                );
            }
            Event::KeyDown(_) | Event::ButtonDown(_) => self.touchscreen.put_aside(),
            Event::PointerMoved(at) if self.is_the_mouse(at) => self.touchscreen.put_aside(),
            Event::Unfocused | Event::Interrupted => self.touchscreen.release_all(),
            _ => {}
        }
        self.key_or_mouse_action(event, now, context, bindings).into_iter().collect()
    }

    /// X11 also reports a finger as the pointer, during the touch and once after it. Taking that for
    /// the mouse would capture the pointer, and the next touch would be lost.
    fn is_the_mouse(&self, at: Vec2) -> bool {
        const ROUNDING_PIXELS: f32 = 3.0;
        let has_moved =
            self.pointer.position().is_none_or(|last| (at - last).length() > ROUNDING_PIXELS);
        has_moved && !self.touchscreen.is_touched()
    }

    fn key_or_mouse_action(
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
            Event::Typed(character) => Some(Action::Type(character)),
            Event::PointerMoved(at) => self.pointer.move_to(at).then_some(Action::PointerMoved),
            // Where the pointer cannot be confined, leaving sends the paddle to that side.
            Event::PointerLeft if context.captures_pointer() && !self.touchscreen.is_in_use() => {
                let exit = self.pointer.exit_at_side(self.window)?;
                self.pointer.move_to(exit).then_some(Action::PointerMoved)
            }
            Event::ButtonDown(button) => {
                let counts = self.pointer.click(now);
                counts.then(|| keymap::button_down(button, context))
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
