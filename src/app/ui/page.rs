//! Buttons and choosers, which need only the mouse or only the keyboard.
//!
//! The pointer lights up what it is over but never moves the keyboard's focus, so a nudged mouse
//! cannot change what Enter does.

use super::control::{Control, ControlKind, Weight};
use super::{Canvas, Cell, Column, GAP, focus};
use crate::app::input::Action;
use crate::app::sound_queue::SoundQueue;
use crate::geometry::{Direction, Rect, Vec2, vec2};
use crate::messages::Text;
use crate::scene::{Pen, measure};
use crate::sound::Sfx;

/// The least room around a button's label, both sides together.
const BUTTON_PADDING: f32 = 32.0;

/// Controls in reading order, each with the screen's own `Item` that it stands for.
pub struct Page<Item> {
    canvas: Canvas,
    controls: Vec<Control>,
    items: Vec<Item>,
    arrows: Arrows,
}

/// How the arrow keys move the focus.
#[derive(Clone, Copy, PartialEq)]
enum Arrows {
    /// Row by row. Sideways, they turn a chooser.
    ByRows,
    /// To whatever lies that way. Sideways, they turn only the player's name.
    ByPosition,
}

/// A control was pressed or stepped.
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
        Self { canvas, controls: Vec::new(), items: Vec::new(), arrows: Arrows::ByRows }
    }

    /// A page on which the arrows go to whatever lies that way.
    pub fn by_position(canvas: Canvas) -> Self {
        Self { arrows: Arrows::ByPosition, ..Self::new(canvas) }
    }

    /// A page whose controls end at the bottom of `area`, however many rows they take, and the y
    /// at which the room above them ends.
    pub fn standing_on(
        canvas: Canvas,
        area: Rect,
        add: impl Fn(&mut Self, &mut Column),
    ) -> (Self, f32) {
        let mut trial = Column { corner: Vec2::ZERO, width: area.size().x };
        add(&mut Self::new(canvas), &mut trial);
        let top = area.max.y + GAP - trial.corner.y;
        let mut page = Self::new(canvas);
        add(&mut page, &mut Column { corner: vec2(area.min.x, top), ..trial });
        (page, top - GAP)
    }

    /// Makes the page act and look as if there were no pointer.
    pub fn ignore_pointer(&mut self) {
        self.canvas.pointer = None;
        self.canvas.hover = None;
    }

    fn add(&mut self, item: Item, rect: Rect, kind: ControlKind) {
        self.controls.push(Control { rect, kind });
        self.items.push(item);
    }

    pub fn button(&mut self, item: Item, rect: Rect, weight: Weight, label: Text) {
        self.add(item, rect, ControlKind::Button(label, weight));
    }

    /// The buttons that lie on a card are added straight after it.
    pub fn card(&mut self, item: Item, rect: Rect) {
        self.add(item, rect, ControlKind::Card);
    }

    pub fn name(&mut self, item: Item, rect: Rect, name: Text, has_others: bool) {
        self.add(item, rect, ControlKind::Name { name, has_arrows: has_others });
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
        measure(label) + BUTTON_PADDING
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

    /// The index of the first wanted item, for use as the focus.
    pub fn index_of(&self, is_wanted: impl Fn(&Item) -> bool) -> Option<usize> {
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
            .rposition(|control| takes_clicks(control) && control.rect.contains(point))
    }

    /// Handles one of the mouse's actions, on a screen that has no focus.
    pub fn point(&self, action: Action, sounds: &mut SoundQueue) -> Option<Press<Item>> {
        self.act(action, &mut 0, sounds)
    }

    /// Moves the `focus`, or presses or steps a control.
    pub fn act(
        &self,
        action: Action,
        focus: &mut usize,
        sounds: &mut SoundQueue,
    ) -> Option<Press<Item>> {
        let last = self.controls.len().checked_sub(1)?;
        *focus = last.min(*focus);
        let focused = &self.controls[*focus];
        let is_name = matches!(focused.kind, ControlKind::Name { .. });
        let turns = focused.steps() && (self.arrows == Arrows::ByRows || is_name);
        let step = match action {
            Action::Confirm => Some(0),
            Action::Move(Direction::Left) if turns => Some(-1),
            Action::Move(Direction::Right) if turns => Some(1),
            Action::Move(direction) => {
                *focus = match self.arrows {
                    Arrows::ByRows => focus::by_rows(&self.controls, *focus, direction),
                    Arrows::ByPosition => focus::by_position(&self.controls, *focus, direction),
                };
                None
            }
            Action::NextControl => {
                *focus = (*focus + 1) % self.controls.len();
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

    pub fn draw(&self, pen: &mut Pen, focus: Option<usize>) {
        let hovered = self.canvas.hover.and_then(|point| self.control_at(point));
        for (index, control) in self.controls.iter().enumerate() {
            control.draw(pen, focus == Some(index), hovered == Some(index));
        }
    }
}
