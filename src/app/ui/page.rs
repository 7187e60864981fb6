//! Buttons and choosers, worked by the mouse alone or by the keyboard alone.
//!
//! The pointer lights up what it is over but never moves the keyboard's focus, so a nudged mouse
//! cannot change what Enter does.

use super::control::{Control, ControlKind, Weight};
use super::{Canvas, Cell, Column};
use crate::app::input::Action;
use crate::app::sound_queue::SoundQueue;
use crate::geometry::{Direction, Rect, Vec2};
use crate::messages::Text;
use crate::scene::{Colour, Pen, TextStyle};
use crate::sound::Sfx;

/// The least room around a button's label, both sides together.
const BUTTON_PADDING: f32 = 20.0;

/// Controls in reading order, each with the screen's own `Item` that it stands for.
pub struct Page<Item> {
    canvas: Canvas,
    controls: Vec<Control>,
    items: Vec<Item>,
}

/// A control was worked.
pub struct Press<Item> {
    pub item: Item,
    /// -1 or 1 for a step to the left or right, and 0 for a plain press.
    pub step: isize,
}

impl<Item> Press<Item> {
    /// The step, with a plain press taken as one to the right.
    pub fn onward(&self) -> isize {
        if self.step == 0 { 1 } else { self.step }
    }
}

impl<Item: Copy> Page<Item> {
    pub fn new(canvas: Canvas) -> Self {
        Self { canvas, controls: Vec::new(), items: Vec::new() }
    }

    fn add(&mut self, item: Item, rect: Rect, kind: ControlKind) {
        self.controls.push(Control { rect, kind });
        self.items.push(item);
    }

    pub fn button(&mut self, item: Item, rect: Rect, label: Text) {
        self.add(item, rect, ControlKind::Button(label, Weight::Usual));
    }

    pub fn tile(&mut self, item: Item, rect: Rect, cells: Vec<Cell>) {
        self.add(item, rect, ControlKind::Tile(cells));
    }

    /// Buttons side by side, each wide enough for its label, on as many rows as that takes.
    pub fn buttons(
        &mut self,
        column: &mut Column,
        weight: Weight,
        buttons: impl IntoIterator<Item = (Item, Text)>,
    ) {
        let buttons = Vec::from_iter(buttons);
        let widths = Vec::from_iter(buttons.iter().map(|(_, label)| self.button_width(label)));
        for (rect, (item, label)) in column.flow(&widths, weight.height()).into_iter().zip(buttons)
        {
            self.add(item, rect, ControlKind::Button(label, weight));
        }
    }

    /// The least that a button with this label needs.
    pub fn button_width(&self, label: &str) -> f32 {
        TextStyle::label(self.canvas.palette.text).measure(label) + BUTTON_PADDING
    }

    pub fn row(&mut self, item: Item, rect: Rect, cells: Vec<Cell>) {
        self.add(item, rect, ControlKind::Row(cells));
    }

    pub fn chooser(&mut self, item: Item, rect: Rect, label: Option<Text>, value: Text) {
        self.add(item, rect, ControlKind::Chooser { label, value, level: None });
    }

    /// A chooser for an amount from 0 to 100.
    pub fn meter(&mut self, item: Item, rect: Rect, label: Text, percent: u8) {
        let value = percent.to_string().into();
        let level = Some(f32::from(percent) / 100.0);
        self.add(item, rect, ControlKind::Chooser { label: Some(label), value, level });
    }

    pub fn custom(&mut self, item: Item, rect: Rect) {
        self.add(item, rect, ControlKind::Custom);
    }

    pub fn item(&self, focus: usize) -> Option<Item> {
        self.items.get(focus).copied()
    }

    /// The focus that puts an item under the keys.
    pub fn place_of(&self, is_wanted: impl Fn(&Item) -> bool) -> Option<usize> {
        self.items.iter().position(is_wanted)
    }

    /// The item that the pointer lights up.
    pub fn hovered(&self) -> Option<Item> {
        self.item(self.control_at(self.canvas.hover?)?)
    }

    fn control_at(&self, point: Vec2) -> Option<usize> {
        let takes_clicks = |control: &Control| !matches!(control.kind, ControlKind::Custom);
        self.controls
            .iter()
            .position(|control| takes_clicks(control) && control.rect.contains(point))
    }

    /// Works the page with one of the mouse's actions, on a screen that has no focus.
    pub fn point(&self, action: Action, sounds: &mut SoundQueue) -> Option<Press<Item>> {
        self.act(action, &mut 0, sounds)
    }

    /// Moves the `focus`, or works a control.
    pub fn act(
        &self,
        action: Action,
        focus: &mut usize,
        sounds: &mut SoundQueue,
    ) -> Option<Press<Item>> {
        let last = self.controls.len().checked_sub(1)?;
        *focus = last.min(*focus);
        let step = match action {
            Action::Confirm => Some(0),
            Action::Move(Direction::Left) if self.controls[*focus].steps() => Some(-1),
            Action::Move(Direction::Right) if self.controls[*focus].steps() => Some(1),
            Action::Move(direction) => {
                *focus = self.neighbour(*focus, direction);
                None
            }
            Action::Click => {
                let pointer = self.canvas.pointer?;
                *focus = self.control_at(pointer)?;
                Some(self.controls[*focus].step_at(pointer.x))
            }
            Action::Wheel(step) => {
                let is_chooser = |&index: &usize| self.controls[index].steps();
                *focus = self.control_at(self.canvas.pointer?).filter(is_chooser)?;
                Some(step)
            }
            Action::PointerMoved => {
                let entered = self.control_at(self.canvas.pointer?)?;
                if self.control_at(self.canvas.previous_pointer?) != Some(entered) {
                    sounds.play(Sfx::Hover);
                }
                return None;
            }
            _ => return None,
        };
        sounds.play(Sfx::Select);
        Some(Press { item: self.items[*focus], step: step? })
    }

    /// Whether two controls are buttons side by side. Any other control is a row of its own.
    fn share_a_row(&self, one: usize, other: usize) -> bool {
        let is_button = |index: usize| {
            matches!(self.controls[index].kind, ControlKind::Button(..) | ControlKind::Tile(_))
        };
        let are_level = self.controls[one].rect.min.y == self.controls[other].rect.min.y;
        one == other || is_button(one) && is_button(other) && are_level
    }

    /// The control that an arrow leads to: sideways within a row, or to the next row, round the ends.
    fn neighbour(&self, from: usize, direction: Direction) -> usize {
        let count = self.controls.len();
        let is_forward = matches!(direction, Direction::Down | Direction::Right);
        let stride = if is_forward { 1 } else { count - 1 };
        let mut onward = (1..count).map(|steps| (from + steps * stride) % count);
        if matches!(direction, Direction::Left | Direction::Right) {
            return onward.find(|&index| self.share_a_row(index, from)).unwrap_or(from);
        }

        let row_of = |member| (0..count).filter(move |&index| self.share_a_row(index, member));
        let Some(in_next_row) = onward.find(|&index| !self.share_a_row(index, from)) else {
            return from;
        };
        let landing = if row_of(from).count() == 1 {
            // From a lone control, the first of a row is the natural one to land on.
            row_of(in_next_row).next()
        } else {
            let left = |index: usize| self.controls[index].rect.min.x;
            row_of(in_next_row).min_by_key(|&index| (left(index) - left(from)).abs() as u32)
        };
        landing.unwrap_or(in_next_row)
    }

    pub fn draw(&self, pen: &mut Pen, focus: Option<usize>, accent: Colour) {
        let hovered = self.canvas.hover.and_then(|point| self.control_at(point));
        for (index, control) in self.controls.iter().enumerate() {
            control.draw(pen, focus == Some(index), hovered == Some(index), accent);
        }
    }
}
