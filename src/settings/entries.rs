//! Each setting as an entry of the file: its name, its value and how a typed value is read.

use strum::VariantArray;
use toml_edit::Value;

use super::{Bindings, KeySet, Settings};
use crate::games::{MODES, Mode};

/// Takes a value as typed, or says what was expected.
type Setter = Box<dyn Fn(&mut Settings, &str) -> Result<(), String>>;

pub struct Entry {
    /// The table that it stands in, if not at the top.
    pub table: Option<&'static str>,
    pub key: &'static str,
    pub value: Value,
    /// The comment beside it in a new file.
    pub help: String,
    pub set: Setter,
}

impl Entry {
    fn new(
        key: &'static str,
        value: impl Into<Value>,
        help: impl Into<String>,
        set: impl Fn(&mut Settings, &str) -> Result<(), String> + 'static,
    ) -> Self {
        Self { table: None, key, value: value.into(), help: help.into(), set: Box::new(set) }
    }

    fn switch(
        key: &'static str,
        on: bool,
        help: &str,
        field: fn(&mut Settings) -> &mut bool,
    ) -> Self {
        Self::new(key, on, help, move |settings, text| {
            *field(settings) = text.to_lowercase().parse().map_err(|_| "expected true or false")?;
            Ok(())
        })
    }

    fn choice<T>(key: &'static str, value: T, field: fn(&mut Settings) -> &mut T) -> Self
    where
        T: VariantArray + Copy + Into<&'static str>,
    {
        let names = || Vec::from_iter(T::VARIANTS.iter().map(|&it| it.into())).join(", ");
        Self::new(key, value.into(), names(), move |settings, text| {
            let text = text.replace([' ', '_'], "-");
            let found = T::VARIANTS.iter().find(|&&it| text.eq_ignore_ascii_case(it.into()));
            *field(settings) = *found.ok_or_else(|| format!("expected one of {}", names()))?;
            Ok(())
        })
    }
}

impl Settings {
    /// Every setting, always in the same order.
    pub(super) fn entries(&self) -> Vec<Entry> {
        let modes = || Vec::from_iter(MODES.iter().map(|mode| mode.name)).join(", ");
        let mut entries = vec![
            Entry::new("volume", i64::from(self.volume), "0 to 100", |settings, text| {
                let volume = text.parse().ok().filter(|volume| *volume <= 100);
                settings.volume = volume.ok_or("expected a whole number from 0 to 100")?;
                Ok(())
            }),
            Entry::switch("muted", self.muted, "", |it| &mut it.muted),
            Entry::choice("effects", self.effects, |it| &mut it.effects),
            Entry::choice("theme", self.theme, |it| &mut it.theme),
            Entry::choice("paddle_speed", self.paddle_speed, |it| &mut it.paddle_speed),
            Entry::switch("fullscreen", self.fullscreen, "", |it| &mut it.fullscreen),
            Entry::switch("vsync", self.vsync, "true saves power, false has less lag", |it| {
                &mut it.vsync
            }),
            Entry::new("window", self.window.to_string(), "", |settings, text| {
                text.parse().map(|size| settings.window = size)
            }),
            Entry::new("mode", self.mode.name, modes(), move |settings, text| {
                settings.mode =
                    Mode::named(text).ok_or_else(|| format!("expected one of {}", modes()))?;
                Ok(())
            }),
        ];
        for (set, direction) in Bindings::slots() {
            let table = Some(if set == KeySet::First { "first_keys" } else { "second_keys" });
            let key = self.keys.key(set, direction).to_string();
            let entry = Entry::new(direction.into(), key, "", move |settings, text| {
                let key =
                    text.parse().map_err(|_| "expected a key such as W, Left, Numpad4 or Comma")?;
                settings.keys.bind(set, direction, key)
            });
            entries.push(Entry { table, ..entry });
        }
        for &mode in MODES {
            for ((name, value), choice) in self.setup(mode).options().zip(mode.options) {
                let entry =
                    Entry::new(name, value, choice.values.join(", "), move |settings, text| {
                        settings
                            .setup(mode)
                            .with(name, text)
                            .map(|setup| settings.set_options(setup))
                    });
                entries.push(Entry { table: Some(mode.name), ..entry });
            }
        }
        entries
    }
}

/// A value as text, whether or not it was written in quotes.
pub fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().to_owned(),
        Value::Integer(number) => number.value().to_string(),
        other => other.clone().decorated("", "").to_string(),
    }
}
