//! Buttons and choosers, worked by the mouse alone or by the keyboard alone.
//!
//! The pointer lights up what it is over but never moves the keyboard's focus, so a nudged mouse
//! cannot change what Enter does.

use crate::app::{Button, Event, KeyPress, Shared};
use crate::games::Setup;
use crate::geometry::{Direction, Rect, Vec2, vec2};
use crate::scene::{Align, Colour, Lettering, Pen, Slab};
use crate::settings::{Bindings, Key};
use crate::sound::Tune;

const CORNER: f32 = 10.0;
const INSET: f32 = 20.0;

/// Controls, each with the action `A` that it stands for.
pub struct Page<A> {
    controls: Vec<Control<A>>,
}

struct Control<A> {
    action: A,
    rect: Rect,
    label: String,
    kind: Kind,
}

enum Kind {
    Button,
    /// A button with no box until it is pointed at, for the rows of a table.
    Row,
    /// A value that steps left and right.
    Chooser(String),
    /// Steps like a chooser, but the screen draws it and takes its clicks.
    Custom,
}

/// A control was worked.
pub struct Press<A> {
    pub action: A,
    /// -1 or 1 for a step to the left or right, and 0 for a plain press.
    pub step: isize,
}

impl<A> Press<A> {
    /// The step, with a plain press taken as one to the right.
    pub fn onward(&self) -> isize {
        if self.step == 0 { 1 } else { self.step }
    }
}

impl<A> Default for Page<A> {
    fn default() -> Self {
        Self { controls: Vec::new() }
    }
}

impl<A> Control<A> {
    /// The part of a chooser that holds its arrows and value.
    fn dial(&self) -> Rect {
        let label = if self.label.is_empty() { 0.0 } else { 0.42 * self.rect.size().x };
        Rect { min: self.rect.min + vec2(label, 0.0), ..self.rect }
    }
}

impl<A: Copy> Page<A> {
    fn add(&mut self, action: A, rect: Rect, label: impl Into<String>, kind: Kind) {
        self.controls.push(Control { action, rect, label: label.into(), kind });
    }

    pub fn button(&mut self, action: A, rect: Rect, label: impl Into<String>) {
        self.add(action, rect, label, Kind::Button);
    }

    pub fn buttons(
        &mut self,
        rects: Vec<Rect>,
        buttons: impl IntoIterator<Item = (A, &'static str)>,
    ) {
        rects
            .into_iter()
            .zip(buttons)
            .for_each(|(rect, (action, label))| self.button(action, rect, label));
    }

    pub fn row(&mut self, action: A, rect: Rect, label: String) {
        self.add(action, rect, label, Kind::Row);
    }

    pub fn chooser(&mut self, action: A, rect: Rect, label: &str, value: impl Into<String>) {
        self.add(action, rect, label, Kind::Chooser(value.into()));
    }

    /// A chooser for each of a mode's options.
    pub fn options(&mut self, rects: Vec<Rect>, setup: Setup, action: fn(usize) -> A) {
        for (option, (rect, (name, value))) in rects.into_iter().zip(setup.options()).enumerate() {
            self.chooser(action(option), rect, &(name[..1].to_uppercase() + &name[1..]), value);
        }
    }

    pub fn custom(&mut self, action: A, rect: Rect) {
        self.add(action, rect, "", Kind::Custom);
    }

    /// The action of the control with the focus.
    pub fn focused(&self, focus: usize) -> Option<A> {
        self.controls.get(focus).map(|control| control.action)
    }

    fn pointed_at(&self, shared: &Shared) -> Option<(usize, Vec2)> {
        let pointer = shared.canvas().pointer(shared)?;
        let hit = |control: &Control<A>| {
            !matches!(control.kind, Kind::Custom) && control.rect.contains(pointer)
        };
        Some((self.controls.iter().position(hit)?, pointer))
    }

    /// Works the page with a click alone.
    pub fn click(&self, event: &Event, shared: &mut Shared) -> Option<Press<A>> {
        (*event == Event::ButtonDown(Button::Left)).then(|| self.event(event, &mut 0, shared))?
    }

    /// Works the page with a click, an arrow, a steering key, Enter or Space.
    pub fn event(&self, event: &Event, focus: &mut usize, shared: &mut Shared) -> Option<Press<A>> {
        *focus = (*focus).min(self.controls.len().checked_sub(1)?);
        let step = match *event {
            Event::KeyDown(KeyPress { meaning: Some(Key::Enter | Key::Space), .. }) => Some(0),
            Event::KeyDown(key) | Event::KeyRepeat(key) => {
                let direction = key
                    .steer(Bindings::default())
                    .or(key.steer(shared.settings.get().keys))?
                    .direction;
                let steps = matches!(self.controls[*focus].kind, Kind::Chooser(_) | Kind::Custom);
                let sideways = direction.vector().x as isize;
                if !steps || sideways == 0 {
                    *focus = self.neighbour(*focus, direction);
                }
                Some(sideways).filter(|&sideways| steps && sideways != 0)
            }
            Event::ButtonDown(Button::Left) => {
                let pointer;
                (*focus, pointer) = self.pointed_at(shared)?;
                let (control, dial) = (&self.controls[*focus], self.controls[*focus].dial());
                let on_left_arrow =
                    (dial.min.x - INSET..dial.min.x + dial.size().x / 3.0).contains(&pointer.x);
                Some(if !matches!(control.kind, Kind::Chooser(_)) {
                    0
                } else if on_left_arrow {
                    -1
                } else {
                    1
                })
            }
            _ => return None,
        };
        shared.hear(Tune::Select);
        step.map(|step| Press { action: self.controls[*focus].action, step })
    }

    /// The control that an arrow leads to. Controls are added in reading order: sideways is within a
    /// row, and up or down is to the next row, round the ends.
    fn neighbour(&self, from: usize, direction: Direction) -> usize {
        let (count, toward) = (self.controls.len(), direction.vector());
        let rect = |place: usize| self.controls[place].rect;
        // A chooser keeps the sideways keys for itself, so it counts as a row of its own.
        let is_button = |place: usize| matches!(self.controls[place].kind, Kind::Button);
        let level = |a, b| a == b || is_button(a) && is_button(b) && rect(a).min.y == rect(b).min.y;
        let stride = if toward.x + toward.y > 0.0 { 1 } else { count - 1 };
        let mut onward = (1..count).map(|steps| (from + steps * stride) % count);
        if toward.y == 0.0 {
            return onward.find(|&place| level(place, from)).unwrap_or(from);
        }
        let Some(row) = onward.find(|&place| !level(place, from)) else { return from };
        // From a lone control, the first of a row is the natural one to land on.
        let alone = (0..count).filter(|&place| level(place, from)).count() == 1;
        let aside = |&place: &usize| {
            if alone { 0 } else { (rect(place).min.x - rect(from).min.x).abs() as u32 }
        };
        (0..count).filter(|&place| level(place, row)).min_by_key(aside).unwrap_or(row)
    }

    pub fn draw(&self, pen: &mut Pen, shared: &Shared, focus: Option<usize>, accent: Colour) {
        let palette = pen.palette;
        let pointed =
            self.pointed_at(shared).filter(|_| shared.pointer.is_in_use()).map(|(place, _)| place);
        for (place, control) in self.controls.iter().enumerate() {
            let (focused, pointed) = (focus == Some(place), pointed == Some(place));
            let (slab, middle) = (Slab::rounded(control.rect, CORNER), control.rect.centre());
            // The focus is a filled box among hollow ones, so it does not rest on colour.
            let ink = if focused { palette.ground } else { palette.text };
            match control.kind {
                Kind::Custom => continue,
                _ if focused => {
                    pen.slab(slab, accent.mixed(palette.ground, if pointed { 0.04 } else { 0.12 }))
                }
                Kind::Row if !pointed => {}
                _ => {
                    pen.slab(slab, palette.panel.mixed(accent, if pointed { 0.18 } else { 0.0 }));
                    pen.slab(slab.outline(2.0), if pointed { accent } else { palette.line });
                }
            }
            if let Kind::Chooser(value) = &control.kind {
                let (dial, label) =
                    (control.dial(), Lettering::body(if focused { ink } else { palette.dim }));
                pen.text(
                    vec2(control.rect.min.x + INSET, middle.y),
                    label.aligned(Align::Left),
                    &control.label,
                );
                pen.text(dial.centre(), Lettering::body(ink), value);
                for (x, toward) in [(dial.min.x + INSET, -1.0), (dial.max.x - INSET, 1.0)] {
                    pen.chevron(
                        vec2(x, middle.y),
                        vec2(toward, 0.0),
                        8.0,
                        if focused { ink } else { accent },
                    );
                }
            } else {
                pen.text(middle, Lettering::body(ink), &control.label);
            }
        }
    }
}
