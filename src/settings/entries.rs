//! The kinds of `key = value` that the file has: how each is written, and how it is read.

use std::ops::RangeInclusive;

use strum::VariantArray;
use unicode_normalization::UnicodeNormalization;

use super::document::Name;
use super::fault::Fault;
use super::keys::{Bindings, KeySet};
use crate::games::{Assists, MODES, Mode, Setup, mode_named};
use crate::geometry::{Direction, Size};
use crate::messages::{Language, text};
use crate::runs::PlayerName;

type Setter<T> = Box<dyn Fn(&mut T, &str) -> Result<(), Fault>>;

/// One key of the file, which holds all or a part of a `T`.
pub struct Entry<T> {
    pub name: Name,
    /// The comment beside it, when the game adds it to the file.
    pub help: String,
    /// Gives the value as text, without quotes.
    pub get: Box<dyn Fn(&T) -> String>,
    /// Takes such text, or says what was expected.
    pub set: Setter<T>,
    /// Whether only earlier releases used it. It is then accepted, and never written.
    pub is_retired: bool,
}

impl<T: 'static> Entry<T> {
    /// `parse` is given the old value too, for an entry that holds only a part of it.
    fn new(
        key: &str,
        get: impl Fn(&T) -> String + 'static,
        parse: impl Fn(&T, &str) -> Result<T, Fault> + 'static,
    ) -> Self {
        let set = move |value: &mut T, typed: &str| parse(value, typed).map(|new| *value = new);
        let name = Name::new("", key);
        Self {
            name,
            help: String::new(),
            get: Box::new(get),
            set: Box::new(set),
            is_retired: false,
        }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self { help: help.into(), ..self }
    }

    pub fn in_table(self, table: &str) -> Self {
        Self { name: Name::new(table, &self.name.key), ..self }
    }

    /// The same entry, for an `Owner` that has the `T` as a field.
    pub fn of_field<Owner>(
        self,
        field: impl Fn(&Owner) -> &T + 'static,
        field_mut: impl Fn(&mut Owner) -> &mut T + 'static,
    ) -> Entry<Owner> {
        Entry {
            name: self.name,
            help: self.help,
            is_retired: self.is_retired,
            get: Box::new(move |owner| (self.get)(field(owner))),
            set: Box::new(move |owner, typed| (self.set)(field_mut(owner), typed)),
        }
    }
}

pub fn retired<T: Clone + 'static>(key: &str) -> Entry<T> {
    Entry { is_retired: true, ..Entry::new(key, |_| String::new(), |old: &T, _| Ok(old.clone())) }
}

pub fn percent(key: &str, allowed: RangeInclusive<u8>) -> Entry<u8> {
    let (min, max) = (u32::from(*allowed.start()), u32::from(*allowed.end()));
    let entry = Entry::new(key, u8::to_string, move |_, typed| {
        let number = typed.trim_end_matches(['%', ' ']).parse().ok();
        let number = number.filter(|number| allowed.contains(number));
        number.ok_or(Fault::new(move || text!("expected-number", min = min, max = max)))
    });
    entry.with_help(format!("{min} to {max}"))
}

pub fn switch(key: &str) -> Entry<bool> {
    Entry::new(key, bool::to_string, |_, typed| {
        typed.to_lowercase().parse().map_err(|_| Fault::new(|| text!("expected-switch")))
    })
}

pub fn size(key: &str) -> Entry<Size> {
    Entry::new(key, Size::to_string, |_, typed| {
        typed.parse().map_err(|_| Fault::new(|| text!("expected-size", max = Size::MAX_SIDE)))
    })
}

pub fn player_name(key: &str) -> Entry<Option<PlayerName>> {
    let max = PlayerName::MAX_LETTERS;
    let get = |name: &Option<PlayerName>| name.as_ref().map_or("", PlayerName::as_str).to_owned();
    let entry = Entry::new(key, get, move |_, typed| {
        // Some editors store an accent apart from its letter. The fonts have only the joined form.
        match PlayerName::new(&String::from_iter(typed.nfc())) {
            None if !typed.is_empty() => Err(Fault::new(move || text!("expected-name", max = max))),
            name => Ok(name),
        }
    });
    entry.with_help(format!("up to {max} letters"))
}

/// A value that is one of a few `words`.
fn one_of<T: 'static>(
    key: &str,
    words: &[&str],
    get: impl Fn(&T) -> &'static str + 'static,
    parse: impl Fn(&T, &str) -> Option<T> + 'static,
) -> Entry<T> {
    let list = words.join(", ");
    let parse = move |old: &T, typed: &str| {
        let list = list.clone();
        parse(old, typed).ok_or(Fault::new(move || text!("expected-one-of", values = &*list)))
    };
    Entry::new(key, move |value| get(value).to_owned(), parse).with_help(words.join(", "))
}

/// A variant of an enum.
pub fn choice<T: VariantArray + Copy + Into<&'static str>>(key: &str) -> Entry<T> {
    let word = |variant: &T| -> &'static str { (*variant).into() };
    one_of(key, &Vec::from_iter(T::VARIANTS.iter().map(word)), word, move |_, typed| {
        let typed = typed.replace([' ', '_'], "-");
        T::VARIANTS.iter().find(|variant| word(variant).eq_ignore_ascii_case(&typed)).copied()
    })
}

pub fn language(key: &str) -> Entry<Option<Language>> {
    const SYSTEM: &str = "system";
    let mut words = vec![SYSTEM];
    words.extend(Language::all().iter().map(|language| language.tag()));
    let word = |language: &Option<Language>| language.map_or(SYSTEM, Language::tag);
    one_of(key, &words, word, |_, typed| match Language::of_locale(typed) {
        None if !typed.eq_ignore_ascii_case(SYSTEM) => None,
        language => Some(language),
    })
}

pub fn mode(key: &str) -> Entry<&'static Mode> {
    let names = Vec::from_iter(MODES.iter().map(|mode| mode.name));
    one_of(key, &names, |mode: &&Mode| mode.name, |_, typed| mode_named(typed))
}

pub fn assists() -> [Entry<Assists>; 4] {
    let speed = percent("game_speed", Assists::SPEEDS_PERCENT);
    let entries = [
        speed.of_field(|it: &Assists| &it.speed_percent, |it| &mut it.speed_percent),
        switch("aim_guide").of_field(|it: &Assists| &it.aim_guide, |it| &mut it.aim_guide),
        switch("endless_lives")
            .of_field(|it: &Assists| &it.endless_lives, |it| &mut it.endless_lives),
        switch("auto_smash").of_field(|it: &Assists| &it.auto_button, |it| &mut it.auto_button),
    ];
    entries.map(|entry| entry.in_table("assists"))
}

/// A table for each key set, with an entry for each direction and one for the action button.
pub fn keys() -> impl Iterator<Item = Entry<Bindings>> {
    const TABLES: [&str; 4] = ["first_keys", "second_keys", "third_keys", "fourth_keys"];
    let jobs = Direction::ALL.map(Some).into_iter().chain([None]);
    let slots =
        KeySet::ALL.into_iter().flat_map(move |set| jobs.clone().map(move |job| (set, job)));
    slots.map(|(set, direction)| {
        let get = move |keys: &Bindings| {
            direction.map_or(keys.action_key(set), |way| keys.key(set, way)).to_string()
        };
        let entry =
            Entry::new(direction.map_or("action", Into::into), get, move |&(mut keys), typed| {
                let key = typed.parse().map_err(|_| Fault::new(|| text!("expected-key")))?;
                let bound = match direction {
                    Some(direction) => keys.bind(set, direction, key),
                    None => keys.bind_action(set, key),
                };
                bound
                    .map_err(|_| Fault::new(move || text!("fixed-job", key = format!("{key}"))))?;
                Ok(keys)
            });
        entry.in_table(TABLES[set as usize])
    })
}

/// A table for each mode, with an entry for each of its options.
pub fn options() -> Vec<Entry<Vec<Setup>>> {
    let mut entries = Vec::new();
    for (index, mode) in MODES.iter().enumerate() {
        for option in mode.options {
            let get = |setup: &Setup| {
                setup.options().find(|&(name, _)| name == option.name).unwrap_or_default().1
            };
            let entry = one_of(option.name, option.values, get, |setup, typed| {
                setup.with(option.name, typed)
            });
            let entry = entry.of_field(move |all: &Vec<_>| &all[index], move |all| &mut all[index]);
            entries.push(entry.in_table(mode.name));
        }
    }
    entries
}
