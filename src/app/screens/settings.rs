//! The settings screen. Every change takes effect at once.

use strum::VariantArray;

use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Route};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::ui::{Canvas, Page};
use crate::games::cycle;
use crate::messages::{Text, label, text};
use crate::scene::{Hue, Scene};
use crate::settings::Settings;
use crate::sound::Sfx;

const VOLUME_STEP: isize = 10;

#[derive(Default)]
pub struct SettingsScreen {
    focus: usize,
}

#[derive(Clone, Copy)]
enum Item {
    Setting(Setting),
    KeyBindings,
    Back,
}

#[derive(Clone, Copy, VariantArray)]
enum Setting {
    Volume,
    Sound,
    Effects,
    Theme,
    PaddleKeys,
    Fullscreen,
    Vsync,
}

impl Setting {
    /// Its name, and its value in `settings`.
    fn describe(self, settings: &Settings) -> (Text, Text) {
        let switch = |on| if on { text!("on") } else { text!("off") };
        match self {
            Self::Volume => (text!("volume"), settings.volume.to_string().into()),
            Self::Sound => (text!("sound"), switch(!settings.muted)),
            Self::Effects => (text!("effects"), label("effects", settings.effects.into())),
            Self::Theme => (text!("theme"), label("theme", settings.theme.into())),
            Self::PaddleKeys => {
                (text!("paddle-keys"), label("key-speed", settings.paddle_speed.into()))
            }
            Self::Fullscreen => (text!("fullscreen"), switch(settings.fullscreen)),
            Self::Vsync => (text!("plain-vsync"), switch(settings.vsync)),
        }
    }

    fn turn(self, settings: &mut Settings, steps: isize) {
        match self {
            Self::Volume => {
                let volume = isize::from(settings.volume) + steps * VOLUME_STEP;
                settings.volume = volume.clamp(0, 100) as u8;
            }
            Self::Sound => settings.muted = !settings.muted,
            Self::Effects => turn_variant(&mut settings.effects, steps),
            Self::Theme => turn_variant(&mut settings.theme, steps),
            Self::PaddleKeys => turn_variant(&mut settings.paddle_speed, steps),
            Self::Fullscreen => settings.fullscreen = !settings.fullscreen,
            Self::Vsync => settings.vsync = !settings.vsync,
        }
    }
}

fn turn_variant<T: VariantArray + Copy + PartialEq>(value: &mut T, steps: isize) {
    *value = cycle(T::VARIANTS, *value, steps);
}

fn page(canvas: Canvas, settings: &Settings) -> Page<Item> {
    let height = if canvas.is_tall() { 72.0 } else { 50.0 };
    let mut page = Page::new(canvas);
    let mut column = canvas.column(132.0, 680.0);
    for &setting in Setting::VARIANTS {
        let (name, value) = setting.describe(settings);
        page.chooser(Item::Setting(setting), column.row(height), Some(name), value);
    }
    column.row(4.0);
    let buttons = [(Item::KeyBindings, text!("key-bindings")), (Item::Back, text!("back"))];
    page.buttons(column.grid(2, 2, height), buttons);
    page
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        if action == Action::Back {
            return Some(Navigation::Back);
        }
        let page = page(services.canvas(), services.settings.get());
        let press = page.act(action, &mut self.focus, &mut services.sounds)?;
        match press.item {
            Item::Setting(setting) => {
                services.settings.change(|settings| setting.turn(settings, press.onward()));
                // A sample of the new volume.
                services.sounds.play_instead(Sfx::Paddle, &[Sfx::Select]);
                None
            }
            Item::KeyBindings => Some(Route::KeyBindings.into()),
            Item::Back => Some(Navigation::Back),
        }
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("settings"));
        page(canvas, services.settings.get()).draw(
            pen,
            Some(self.focus),
            canvas.palette.hue(Hue::Cyan),
        );
        canvas.draw_hints(
            pen,
            [text!("hint-up-down-choose"), text!("hint-left-right-change"), text!("hint-back")],
        );
    }

    fn title(&self) -> Title {
        Title::Settings
    }
}
