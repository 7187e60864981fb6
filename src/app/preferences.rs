//! The settings screen. Every change takes effect at once.

use strum::VariantArray;

use super::bindings::KeyBindings;
use super::ui::{Canvas, Page};
use super::{Event, Go, Screen, Shared, Title};
use crate::games::cycle;
use crate::geometry::vec2;
use crate::scene::{Hue, Lettering, Scene};
use crate::settings::Settings;
use crate::sound::Tune;

const VOLUME_STEP: isize = 10;

#[derive(Default)]
pub struct Preferences {
    focus: usize,
}

#[derive(Clone, Copy)]
enum Action {
    Change(fn(&mut Settings, isize)),
    Keys,
    Back,
}

fn step<T: VariantArray + Copy + PartialEq>(value: &mut T, steps: isize) {
    *value = cycle(T::VARIANTS, *value, steps);
}

fn page(canvas: Canvas, settings: &Settings) -> Page<Action> {
    let name = |name: &str| name.replace('-', " ");
    let switch = |on| name(if on { "on" } else { "off" });
    let rows = [
        (
            "Volume",
            settings.volume.to_string(),
            Action::Change(|it, steps| {
                it.volume = (isize::from(it.volume) + steps * VOLUME_STEP).clamp(0, 100) as u8;
            }),
        ),
        ("Sound", switch(!settings.muted), Action::Change(|it, _| it.muted ^= true)),
        (
            "Effects",
            name(settings.effects.into()),
            Action::Change(|it, steps| step(&mut it.effects, steps)),
        ),
        (
            "Theme",
            name(settings.theme.into()),
            Action::Change(|it, steps| step(&mut it.theme, steps)),
        ),
        (
            "Paddle keys",
            name(settings.paddle_speed.into()),
            Action::Change(|it, steps| step(&mut it.paddle_speed, steps)),
        ),
        ("Fullscreen", switch(settings.fullscreen), Action::Change(|it, _| it.fullscreen ^= true)),
        ("Plain vsync", switch(settings.vsync), Action::Change(|it, _| it.vsync ^= true)),
    ];
    let (mut page, height) = (Page::default(), if canvas.is_tall() { 72.0 } else { 50.0 });
    let mut column = canvas.column(132.0, 680.0);
    for (label, value, action) in rows {
        page.chooser(action, column.row(height), label, value);
    }
    column.row(4.0);
    page.buttons(
        column.grid(2, 2, height),
        [(Action::Keys, "Key bindings"), (Action::Back, "Back")],
    );
    page
}

impl Screen for Preferences {
    fn event(&mut self, event: &Event, shared: &mut Shared) -> Option<Go> {
        if event.is_back() {
            return Some(Go::Back);
        }
        let press =
            page(shared.canvas(), shared.settings.get()).event(event, &mut self.focus, shared)?;
        match press.action {
            Action::Change(change) => {
                shared.settings.change(|settings| change(settings, press.onward()));
                // The press itself is heard, as a sample of the new volume.
                shared.sounds.clear();
                shared.hear(Tune::Paddle);
                None
            }
            Action::Keys => Some(Go::open(KeyBindings::default())),
            Action::Back => Some(Go::Back),
        }
    }

    fn draw(&self, shared: &Shared, scene: &mut Scene) {
        let canvas = shared.canvas();
        let pen = &mut canvas.begin(scene, shared);
        pen.text(vec2(canvas.size.x / 2.0, 72.0), Lettering::heading(pen.palette.text), "Settings");
        page(canvas, shared.settings.get()).draw(
            pen,
            shared,
            Some(self.focus),
            pen.palette.hue(Hue::Cyan),
        );
        canvas.draw_keys(pen, "Up/Down choose  Left/Right change  Esc back");
    }

    fn title(&self) -> Title {
        Title::Page("Settings")
    }
}
