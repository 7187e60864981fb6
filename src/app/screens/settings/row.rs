//! Each setting as a row of a page: its words, and what turning it does.

use std::ops::RangeInclusive;

use strum::VariantArray;

use crate::app::ui::{Cell, Page, cycle, fullscreen_key};
use crate::games::Assists;
use crate::geometry::Rect;
use crate::messages::{Language, Text, label, text};
use crate::scene::Align;
use crate::settings::Settings;

const PERCENT_PER_STEP: i8 = 10;

#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    Volume,
    Music,
    Sound,
    Effects,
    Theme,
    PaddleKeys,
    Fullscreen,
    Language,
    Name,
    GameSpeed,
    Bold,
    AimGuide,
    EndlessLives,
    AutoButton,
}

impl Row {
    pub const GENERAL: &[Self] = &[
        Self::Volume,
        Self::Music,
        Self::Sound,
        Self::Effects,
        Self::Theme,
        Self::PaddleKeys,
        Self::Fullscreen,
        Self::Language,
        Self::Name,
    ];
    pub const ASSISTS: &[Self] =
        &[Self::GameSpeed, Self::Bold, Self::AimGuide, Self::EndlessLives, Self::AutoButton];

    pub fn add_to<Item: Copy>(
        self,
        page: &mut Page<Item>,
        item: Item,
        rect: Rect,
        settings: &Settings,
    ) {
        let switch = |on| if on { text!("on") } else { text!("off") };
        let assists = settings.assists;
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
            Self::Language => {
                let name = |language: Language| language.say(|| text!("language-name"));
                (text!("language"), settings.language.map_or(text!("language-of-system"), name))
            }
            Self::Name => return page.tile(item, rect, name_cells(rect.size().x, settings)),
            Self::GameSpeed => {
                (text!("game-speed"), text!("percent", number = u32::from(assists.speed_percent)))
            }
            Self::Bold => (text!("bold"), switch(settings.bold)),
            Self::AimGuide => (text!("aim-guide"), switch(assists.aim_guide)),
            Self::EndlessLives => (text!("endless-lives"), switch(assists.endless_lives)),
            Self::AutoButton => (text!("auto-button"), switch(assists.auto_button)),
        };
        page.chooser(item, rect, Some(name), value);
    }

    pub fn explanation(self) -> Text {
        match self {
            Self::Volume => text!("about-volume"),
            Self::Music => text!("about-music"),
            Self::Sound => text!("about-sound"),
            Self::Effects => text!("about-effects"),
            Self::Theme => text!("about-theme"),
            Self::PaddleKeys => text!("about-paddle-keys"),
            Self::Fullscreen => text!("about-fullscreen", key = fullscreen_key()),
            Self::Language => text!("about-language"),
            Self::Name => text!("about-name"),
            Self::GameSpeed => text!("about-game-speed"),
            Self::Bold => text!("about-bold"),
            Self::AimGuide => text!("about-aim-guide"),
            Self::EndlessLives => text!("about-endless-lives"),
            Self::AutoButton => text!("about-auto-button"),
        }
    }

    pub fn turn(self, settings: &mut Settings, steps: isize) {
        let assists = &mut settings.assists;
        match self {
            Self::Volume => turn_percent(&mut settings.volume, steps, 0..=100),
            Self::Music => turn_percent(&mut settings.music_volume, steps, 0..=100),
            Self::Sound => settings.muted = !settings.muted,
            Self::Effects => turn_variant(&mut settings.effects, steps),
            Self::Theme => turn_variant(&mut settings.theme, steps),
            Self::PaddleKeys => turn_variant(&mut settings.paddle_speed, steps),
            Self::Fullscreen => settings.fullscreen = !settings.fullscreen,
            Self::Language => {
                let spoken = Language::all().iter().copied().map(Some);
                let choices = Vec::from_iter([None].into_iter().chain(spoken));
                settings.language = cycle(&choices, settings.language, steps);
            }
            // It has a screen of its own.
            Self::Name => {}
            Self::GameSpeed => {
                turn_percent(&mut assists.speed_percent, steps, Assists::SPEEDS_PERCENT)
            }
            Self::Bold => settings.bold = !settings.bold,
            Self::AimGuide => assists.aim_guide = !assists.aim_guide,
            Self::EndlessLives => assists.endless_lives = !assists.endless_lives,
            Self::AutoButton => assists.auto_button = !assists.auto_button,
        }
    }
}

fn name_cells(width: f32, settings: &Settings) -> Vec<Cell> {
    const INSET: f32 = 18.0;
    let name = settings.name.map_or(text!("guest"), Text::from);
    vec![
        Cell::name(INSET, Align::Left, text!("name"), width),
        Cell::name(width - INSET, Align::Right, name, 0.7 * width),
    ]
}

fn turn_percent(percent: &mut u8, steps: isize, allowed: RangeInclusive<u8>) {
    let turned = percent.saturating_add_signed(steps as i8 * PERCENT_PER_STEP);
    *percent = turned.clamp(*allowed.start(), *allowed.end());
}

fn turn_variant<T: VariantArray + Copy + PartialEq>(value: &mut T, steps: isize) {
    *value = cycle(T::VARIANTS, *value, steps);
}
