//! The screen on which the two sets of keys are bound.

use super::ui::Page;
use super::{Event, Go, KeyPress, Screen, Shared, Title};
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
    fn page(&self, shared: &Shared) -> Page<Action> {
        let (canvas, keys) = (shared.canvas(), shared.settings.get().keys);
        let (mut page, mut column) = (Page::default(), canvas.column(TOP, WIDTH));
        for direction in Direction::ALL {
            for (rect, set) in column.grid(2, 2, 60.0).into_iter().zip(KeySet::BOTH) {
                let listening = self.listening == Some((set, direction));
                let key = if listening {
                    "press a key".to_owned()
                } else {
                    shared.key_name(keys.key(set, direction))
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

    fn bind(
        &mut self,
        (set, direction): (KeySet, Direction),
        press: KeyPress,
        shared: &mut Shared,
    ) {
        let has_job = |key: &Key| key.is_reserved() || matches!(key, Key::P | Key::R | Key::M);
        if let Some(command) = press.meaning.filter(has_job) {
            self.remark = format!("{command} has a fixed job in the game");
            return;
        }
        let Some(key) = press.position.filter(|key| !key.is_reserved()) else {
            self.remark = "That key cannot be bound".to_owned();
            return;
        };
        let mut keys = shared.settings.get().keys;
        let (old, in_use) = (keys.key(set, direction), keys.meaning(key).is_some());
        self.remark = match keys.bind(set, direction, key) {
            Err(cause) => cause,
            Ok(()) if in_use && old != key => {
                format!("{} and {} changed places", shared.key_name(key), shared.key_name(old))
            }
            Ok(()) => String::new(),
        };
        shared.settings.change(|settings| settings.keys = keys);
    }
}

impl Screen for KeyBindings {
    fn event(&mut self, event: &Event, shared: &mut Shared) -> Option<Go> {
        if let Some(job) = self.listening {
            match *event {
                _ if event.is_back() => {}
                Event::ButtonDown(_) => {}
                Event::KeyDown(key) => self.bind(job, key, shared),
                _ => return None,
            }
            self.listening = None;
            return None;
        }
        if event.is_back() {
            return Some(Go::Back);
        }
        let press = self.page(shared).event(event, &mut self.focus, shared)?;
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
        self.page(shared).draw(pen, shared, Some(self.focus), palette.hue(Hue::Cyan));
        pen.text(vec2(middle, TOP + 322.0), Lettering::body(palette.hue(Hue::Gold)), &self.remark);
        let hints = if self.listening.is_some() {
            "Esc cancels"
        } else {
            "Arrows choose  Enter rebinds  Esc back"
        };
        canvas.draw_keys(pen, hints);
    }

    fn takes_any_key(&self) -> bool {
        self.listening.is_some()
    }

    fn title(&self) -> Title {
        Title::Page("Key bindings")
    }
}
