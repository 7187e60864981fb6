//! Each setting as an entry of the file: its name, its value and how a typed value is read.

use std::ops::RangeInclusive;

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::fault::{BadValue, Name};
use super::{Bindings, KeySet, Settings};
use crate::games::{Assists, MODES, Mode, mode_named};
use crate::geometry::Direction;
use crate::messages::Language;
use crate::runs::PlayerName;

const VOLUMES: RangeInclusive<u8> = 0..=100;

/// Takes a value as typed, or says what was expected.
type Setter = Box<dyn Fn(&mut Settings, &str) -> Result<(), BadValue>>;

pub struct Entry {
    pub name: Name,
    /// The value as a setter takes it, without quotes.
    pub value: String,
    /// The comment beside it in a new file.
    pub help: String,
    pub set: Setter,
}

impl Entry {
    fn new(
        key: &'static str,
        value: impl ToString,
        set: impl Fn(&mut Settings, &str) -> Result<(), BadValue> + 'static,
    ) -> Self {
        Self {
            name: Name { table: None, key },
            value: value.to_string(),
            help: String::new(),
            set: Box::new(set),
        }
    }

    fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    fn in_table(mut self, table: &'static str) -> Self {
        self.name.table = Some(table);
        self
    }

    /// The value as TOML writes it.
    pub fn literal(&self) -> String {
        let is_number = self.value.parse::<u8>().is_ok_and(|it| it.to_string() == self.value);
        let is_switch = self.value.parse::<bool>().is_ok();
        if is_number || is_switch {
            return self.value.clone();
        }
        // A JSON string with no control characters is a TOML string too.
        serde_json::Value::from(self.value.as_str()).to_string()
    }
}

impl Settings {
    /// Every setting, always in the same order.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let mut entries = vec![
            number("volume", self.volume, VOLUMES, |it| &mut it.volume),
            number("music_volume", self.music_volume, VOLUMES, |it| &mut it.music_volume),
            switch("muted", self.muted, |it| &mut it.muted),
            choice("effects", self.effects, |it| &mut it.effects),
            choice("theme", self.theme, |it| &mut it.theme),
            choice("paddle_speed", self.paddle_speed, |it| &mut it.paddle_speed),
            switch("fullscreen", self.fullscreen, |it| &mut it.fullscreen),
            switch("vsync", self.vsync, |it| &mut it.vsync)
                .with_help("true saves power, false has less lag"),
            self.language_entry(),
            self.name_entry(),
            self.window_entry(),
            self.mode_entry(),
        ];
        entries.extend(self.assist_entries().map(|entry| entry.in_table("assists")));
        for (set, direction) in Bindings::slots() {
            entries.push(self.key_entry(set, direction));
        }
        for &mode in MODES {
            entries.extend(self.option_entries(mode));
        }
        entries
    }

    fn language_entry(&self) -> Entry {
        const SYSTEM: &str = "system";
        let tags = Language::all().iter().map(|language| language.tag());
        let names = Vec::from_iter([SYSTEM].into_iter().chain(tags));
        let help = names.join(", ");
        let value = self.language.map_or(SYSTEM, Language::tag);
        let entry = Entry::new("language", value, move |settings, text| {
            let language = Language::of_locale(text);
            if language.is_none() && !text.eq_ignore_ascii_case(SYSTEM) {
                return Err(BadValue::NotOneOf(names.clone()));
            }
            settings.language = language;
            Ok(())
        });
        entry.with_help(help)
    }

    fn name_entry(&self) -> Entry {
        let value = self.name.as_ref().map_or("", PlayerName::as_str);
        let entry = Entry::new("name", value, |settings, text| {
            // Some editors store an accent apart from its letter, and the fonts have only the two as one.
            let name = PlayerName::new(&String::from_iter(text.nfc()));
            if name.is_none() && !text.is_empty() {
                return Err(BadValue::NotAName);
            }
            settings.name = name;
            Ok(())
        });
        entry.with_help(format!("up to {} letters", PlayerName::MAX_LETTERS))
    }

    fn window_entry(&self) -> Entry {
        Entry::new("window", self.window, |settings, text| {
            settings.window = text.parse().map_err(|_| BadValue::NotASize)?;
            Ok(())
        })
    }

    fn mode_entry(&self) -> Entry {
        let names: Vec<_> = MODES.iter().map(|mode| mode.name).collect();
        let help = names.join(", ");
        let entry = Entry::new("mode", self.mode.name, move |settings, text| {
            settings.mode = mode_named(text).ok_or_else(|| BadValue::NotOneOf(names.clone()))?;
            Ok(())
        });
        entry.with_help(help)
    }

    fn assist_entries(&self) -> [Entry; 4] {
        let Assists { speed_percent, aim_guide, endless_lives } = self.assists;
        let speeds = Assists::SPEEDS_PERCENT;
        [
            number("game_speed", speed_percent, speeds, |it| &mut it.assists.speed_percent),
            switch("bold", self.bold, |it| &mut it.bold),
            switch("aim_guide", aim_guide, |it| &mut it.assists.aim_guide),
            switch("endless_lives", endless_lives, |it| &mut it.assists.endless_lives),
        ]
    }

    fn key_entry(&self, set: KeySet, direction: Direction) -> Entry {
        let bound = self.keys.key(set, direction);
        let entry = Entry::new(direction.into(), bound, move |settings, text| {
            let key = text.parse().map_err(|_| BadValue::NotAKey)?;
            settings.keys.bind(set, direction, key).map_err(|_| BadValue::ReservedKey(key))
        });
        entry.in_table(match set {
            KeySet::First => "first_keys",
            KeySet::Second => "second_keys",
            KeySet::Third => "third_keys",
            KeySet::Fourth => "fourth_keys",
        })
    }

    fn option_entries(&self, mode: &'static Mode) -> Vec<Entry> {
        let mut entries = Vec::new();
        for ((name, value), choice) in self.stored_setup(mode).options().zip(mode.options) {
            let entry = Entry::new(name, value, move |settings, text| {
                let Some(setup) = settings.stored_setup(mode).with(name, text) else {
                    return Err(BadValue::NotOneOf(choice.values.to_vec()));
                };
                settings.set_options(setup);
                Ok(())
            });
            entries.push(entry.with_help(choice.values.join(", ")).in_table(mode.name));
        }
        entries
    }
}

/// Every number is a percentage, so it may be typed with its sign.
fn number(
    key: &'static str,
    value: u8,
    allowed: RangeInclusive<u8>,
    field: fn(&mut Settings) -> &mut u8,
) -> Entry {
    let (min, max) = allowed.clone().into_inner();
    let entry = Entry::new(key, value, move |settings, text| {
        let typed = text.trim_end_matches(['%', ' ']).parse().ok();
        let number = typed.filter(|number| allowed.contains(number));
        *field(settings) = number.ok_or(BadValue::NotANumber { min, max })?;
        Ok(())
    });
    entry.with_help(format!("{min} to {max}"))
}

fn switch(key: &'static str, on: bool, field: fn(&mut Settings) -> &mut bool) -> Entry {
    Entry::new(key, on, move |settings, text| {
        *field(settings) = text.to_lowercase().parse().map_err(|_| BadValue::NotTrueOrFalse)?;
        Ok(())
    })
}

fn choice<T>(key: &'static str, value: T, field: fn(&mut Settings) -> &mut T) -> Entry
where
    T: VariantArray + Copy + Into<&'static str>,
{
    let names: Vec<&str> = T::VARIANTS.iter().map(|&variant| variant.into()).collect();
    let help = names.join(", ");
    let entry = Entry::new(key, value.into(), move |settings, text| {
        let typed = text.replace([' ', '_'], "-");
        let Some(index) = names.iter().position(|name| name.eq_ignore_ascii_case(&typed)) else {
            return Err(BadValue::NotOneOf(names.clone()));
        };
        *field(settings) = T::VARIANTS[index];
        Ok(())
    });
    entry.with_help(help)
}
