//! The screen on which the two sets of keys are bound.

use super::ui::{Canvas, Page};
use super::{Event, Go, Screen, Shared, Title};
use crate::geometry::{Direction, vec2};
use crate::scene::{Hue, Lettering, Scene};
use crate::settings::{Bindings, Key, KeySet};

const TOP: f32 = 170.0;
const WIDTH: f32 = 680.0;

#[derive(Default)]
pub struct KeyBindings {
    focus: usize,
    /// The job that the next key will get.
    listening: Option<(KeySet, Direction)>,
    /// What came of the last key.
    remark: String,
}

#[derive(Clone, Copy)]
enum Action {
    Bind(KeySet, Direction),
    Reset,
    Back,
}

impl KeyBindings {
    fn page(&self, canvas: Canvas, keys: Bindings) -> Page<Action> {
        let (mut page, mut column) = (Page::default(), canvas.column(TOP, WIDTH));
        for direction in Direction::ALL {
            for (rect, set) in column.grid(2, 2, 60.0).into_iter().zip(KeySet::BOTH) {
                let listening = self.listening == Some((set, direction));
                let key = if listening {
                    "press a key".to_owned()
                } else {
                    keys.key(set, direction).to_string()
                };
                page.button(
                    Action::Bind(set, direction),
                    rect,
                    format!("{:<6}{key:>13}", <&str>::from(direction)),
                );
            }
        }
        column.row(70.0);
        page.buttons(column.grid(2, 2, 52.0), [(Action::Reset, "Reset"), (Action::Back, "Back")]);
        page
    }

    fn bind(&mut self, (set, direction): (KeySet, Direction), key: Key, shared: &mut Shared) {
        let mut keys = shared.settings.get().keys;
        let (old, in_use) = (keys.key(set, direction), keys.meaning(key).is_some());
        self.remark = match keys.bind(set, direction, key) {
            Err(cause) => cause,
            Ok(()) if in_use && old != key => format!("{key} and {old} changed places"),
            Ok(()) => String::new(),
        };
        shared.settings.change(|settings| settings.keys = keys);
    }
}

impl Screen for KeyBindings {
    fn event(&mut self, event: &Event, shared: &mut Shared) -> Option<Go> {
        if let Some(job) = self.listening {
            match *event {
                Event::KeyDown(Key::Escape) | Event::ButtonDown(_) => {}
                Event::KeyDown(key) => self.bind(job, key, shared),
                _ => return None,
            }
            self.listening = None;
            return None;
        }
        if event.is_back() {
            return Some(Go::Back);
        }
        let press = self.page(shared.canvas(), shared.settings.get().keys).event(
            event,
            &mut self.focus,
            shared,
        )?;
        self.remark.clear();
        match press.action {
            Action::Bind(set, direction) => self.listening = Some((set, direction)),
            Action::Reset => shared.settings.change(|settings| settings.keys = Bindings::default()),
            Action::Back => return Some(Go::Back),
        }
        None
    }

    fn draw(&self, shared: &Shared, scene: &mut Scene) {
        let canvas = shared.canvas();
        let pen = &mut canvas.begin(scene, shared);
        let (palette, middle) = (pen.palette, canvas.size.x / 2.0);
        pen.text(vec2(middle, 72.0), Lettering::heading(palette.text), "Key bindings");
        let heads = canvas.column(TOP - 44.0, WIDTH).grid(2, 2, 40.0);
        for (head, name) in heads.into_iter().zip(["First set (bottom)", "Second set (top)"]) {
            pen.text(head.centre(), Lettering::body(palette.dim), name);
        }
        self.page(canvas, shared.settings.get().keys).draw(
            pen,
            shared,
            Some(self.focus),
            palette.hue(Hue::Cyan),
        );
        pen.text(vec2(middle, TOP + 322.0), Lettering::body(palette.hue(Hue::Gold)), &self.remark);
        let hints = if self.listening.is_some() {
            "Esc cancels"
        } else {
            "Arrows choose  Enter rebinds  Esc back"
        };
        canvas.draw_keys(pen, hints);
    }

    fn title(&self) -> Title {
        Title::Page("Key bindings")
    }
}
