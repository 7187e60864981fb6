//! The settings screen. Every change takes effect at once.

use strum::VariantArray;

use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Route};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::ui::{Canvas, Hint, Page, Weight, surface};
use crate::games::cycle;
use crate::geometry::{Rect, vec2};
use crate::messages::{Text, label, text};
use crate::scene::{Hue, Scene, TextStyle, wrap};
use crate::settings::{Key, Settings};
use crate::sound::Sfx;

const VOLUME_STEP: isize = 10;
const PADDING: f32 = 18.0;
const ROW_GAP: f32 = 6.0;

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
    Music,
    Sound,
    Effects,
    Theme,
    PaddleKeys,
    Fullscreen,
    Vsync,
}

impl Setting {
    fn add_to(self, page: &mut Page<Item>, rect: Rect, settings: &Settings) {
        let item = Item::Setting(self);
        let switch = |on| if on { text!("on") } else { text!("off") };
        let (name, value) = match self {
            Self::Volume => return page.meter(item, rect, text!("volume"), settings.volume),
            Self::Music => return page.meter(item, rect, text!("music"), settings.music_volume),
            Self::Sound => (text!("sound"), switch(!settings.muted)),
            Self::Effects => (text!("effects"), label("effects", settings.effects.into())),
            Self::Theme => (text!("theme"), label("theme", settings.theme.into())),
            Self::PaddleKeys => {
                (text!("paddle-keys"), label("key-speed", settings.paddle_speed.into()))
            }
            Self::Fullscreen => (text!("fullscreen"), switch(settings.fullscreen)),
            Self::Vsync => (text!("plain-vsync"), switch(settings.vsync)),
        };
        page.chooser(item, rect, Some(name), value);
    }

    fn explanation(self) -> Text {
        match self {
            Self::Volume => text!("about-volume"),
            Self::Music => text!("about-music"),
            Self::Sound => text!("about-sound"),
            Self::Effects => text!("about-effects"),
            Self::Theme => text!("about-theme"),
            Self::PaddleKeys => text!("about-paddle-keys"),
            Self::Fullscreen => text!("about-fullscreen"),
            Self::Vsync => text!("about-vsync"),
        }
    }

    fn turn(self, settings: &mut Settings, steps: isize) {
        match self {
            Self::Volume => turn_volume(&mut settings.volume, steps),
            Self::Music => turn_volume(&mut settings.music_volume, steps),
            Self::Sound => settings.muted = !settings.muted,
            Self::Effects => turn_variant(&mut settings.effects, steps),
            Self::Theme => turn_variant(&mut settings.theme, steps),
            Self::PaddleKeys => turn_variant(&mut settings.paddle_speed, steps),
            Self::Fullscreen => settings.fullscreen = !settings.fullscreen,
            Self::Vsync => settings.vsync = !settings.vsync,
        }
    }
}

fn turn_volume(volume: &mut u8, steps: isize) {
    *volume = (isize::from(*volume) + steps * VOLUME_STEP).clamp(0, 100) as u8;
}

fn turn_variant<T: VariantArray + Copy + PartialEq>(value: &mut T, steps: isize) {
    *value = cycle(T::VARIANTS, *value, steps);
}

struct Layout {
    panel: Rect,
    explanation: Rect,
    page: Page<Item>,
}

/// The rows share the height that there is, however many they are.
fn layout(canvas: Canvas, settings: &Settings) -> Layout {
    let panel_height = if canvas.is_tall() { 800.0 } else { 494.0 };
    let explanation_height = TextStyle::LINE * if canvas.is_tall() { 3.0 } else { 1.25 };
    let mut column = canvas.column(102.0, 820.0);
    let panel = column.row(panel_height);
    let inside = panel.grown(-PADDING);
    let pitch = (inside.size().y - explanation_height) / Setting::VARIANTS.len() as f32;

    let mut page = Page::new(canvas);
    let mut row = Rect { max: vec2(inside.max.x, inside.min.y + pitch - ROW_GAP), ..inside };
    for setting in Setting::VARIANTS {
        setting.add_to(&mut page, row, settings);
        row = row.moved(vec2(0.0, pitch));
    }
    let explanation = Rect { min: row.min, max: vec2(inside.max.x, panel.max.y - ROW_GAP) };
    let buttons = [(Item::KeyBindings, text!("key-bindings")), (Item::Back, text!("back"))];
    page.buttons(&mut column, Weight::Usual, buttons);
    Layout { panel, explanation, page }
}

impl Screen for SettingsScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        if action == Action::Back {
            return Some(Navigation::Back);
        }
        let page = layout(services.canvas(), services.settings.get()).page;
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
        let accent = canvas.accent(Hue::Cyan);
        let Layout { panel, explanation, page } = layout(canvas, services.settings.get());
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("settings"), accent);
        surface::draw_panel(pen, panel, accent);
        page.draw(pen, Some(self.focus), accent);

        let words = match page.hovered().or(page.item(self.focus)) {
            Some(Item::Setting(setting)) => setting.explanation(),
            Some(Item::KeyBindings) => text!("about-key-bindings"),
            Some(Item::Back) | None => text!("about-back"),
        };
        let lines = Vec::from_iter(wrap(&words, explanation.size().x));
        let mut at = explanation.centre();
        at.y -= (lines.len() as f32 - 1.0) * TextStyle::LINE / 2.0;
        for line in lines {
            pen.text(at, TextStyle::body(accent), line);
            at.y += TextStyle::LINE;
        }
        let hints = [
            Hint::up_down(text!("hint-choose")),
            Hint::left_right(text!("hint-change")),
            Hint::key(Key::Escape, text!("hint-back")),
        ];
        canvas.draw_hints(pen, hints);
    }

    fn keeps_music(&self) -> bool {
        true
    }

    fn title(&self) -> Title {
        Title::Settings
    }
}
