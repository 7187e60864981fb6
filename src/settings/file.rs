//! `settings.toml`, which belongs to the player as much as to the game.
//!
//! A save reads the file afresh and changes only the values that were changed in the game. So
//! comments, unknown keys, edits made while the game runs and another window's changes all survive,
//! and a flag that holds for one launch is never written. Letter case does not matter.

use std::fs;
use std::io;
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, Item, TableLike, TomlError};

use super::Settings;
use super::entries::{Entry, text_of};
use crate::files::write_atomically;

const MAX_BYTES: u64 = 1_000_000;
const PREFACE: &str =
    "# blipcade's settings. Edit freely: a key that is left out takes its default.\n\n";

#[derive(Clone, Debug)]
pub struct SettingsFile(PathBuf);

/// What could be made of the file's bytes.
#[derive(Default)]
struct Reading {
    settings: Settings,
    /// Each a line number and a cause.
    faults: Vec<(usize, String)>,
    document: Option<DocumentMut>,
}

impl SettingsFile {
    pub fn under(config: &Path) -> Self {
        Self(config.join("settings.toml"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The settings, with defaults for all that is missing or wrong, and a message for each fault.
    pub fn load(&self) -> (Settings, Vec<String>) {
        let path = self.0.display();
        match self.bytes() {
            Ok(bytes) => {
                let Reading { settings, faults, .. } =
                    bytes.as_deref().map(read).unwrap_or_default();
                let told = |(line, cause)| format!("{path}, line {line}: {cause}");
                (settings, faults.into_iter().map(told).collect())
            }
            Err(error) => (Settings::default(), vec![format!("{path}: {error}")]),
        }
    }

    /// Writes the settings in which `after` differs from `before`. If that loses anything of a
    /// faulty file, a copy is kept first, and its path is returned.
    pub fn save(&self, before: &Settings, after: &Settings) -> io::Result<Option<PathBuf>> {
        let old = self.bytes()?;
        let reading = old.as_deref().map(read).unwrap_or_default();
        let mut document = reading.document.unwrap_or_else(template);
        for (was, entry) in before.entries().into_iter().zip(after.entries()) {
            if text_of(&was.value) != text_of(&entry.value) {
                write_entry(&mut document, entry);
            }
        }

        let new = document.to_string();
        let mut copy = None;
        if let Some(old) = old.filter(|old| loses_something(old, &reading.faults, &new)) {
            let path =
                self.0.with_file_name(format!("settings.kept-{:08x}.toml", crc32fast::hash(&old)));
            write_atomically(&path, &old)?;
            copy = Some(path);
        }
        write_atomically(&self.0, new.as_bytes())?;
        Ok(copy)
    }

    /// The file's contents, or nothing if there is none yet.
    fn bytes(&self) -> io::Result<Option<Vec<u8>>> {
        match self.0.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Ok(file) if !file.is_file() => Err(io::Error::other("not a file")),
            Ok(file) if file.len() > MAX_BYTES => {
                Err(io::Error::other("larger than the limit of 1 MB"))
            }
            _ => fs::read(&self.0).map(Some),
        }
    }
}

/// Whether going from `old` to `new` replaces a faulty value or bytes that were not text.
fn loses_something(old: &[u8], faults: &[(usize, String)], new: &str) -> bool {
    let (_, _, garbled) = encoding_rs::UTF_8.decode(old);
    garbled || read(new.as_bytes()).faults.len() < faults.len()
}

fn read(bytes: &[u8]) -> Reading {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let line = |span: Option<Range<usize>>| {
        1 + text
            .bytes()
            .take(span.map_or(0, |span| span.start))
            .filter(|&byte| byte == b'\n')
            .count()
    };
    let mut reading = Reading::default();
    let document = match parse(text.to_string()) {
        Ok(document) => document,
        Err(error) => {
            reading
                .faults
                .push((line(error.span()), format!("{}; using the defaults", error.message())));
            return reading;
        }
    };
    let mut accepted = Vec::new();
    for (place, entry) in Settings::default().entries().into_iter().enumerate() {
        let table =
            entry.table.map_or(Some(document.as_item()), |name| find(document.as_table(), name));
        if let Some(item) = table.filter(|table| !table.is_table_like()) {
            reading.faults.push((
                line(item.span()),
                format!("expected a table, [{}]", entry.table.unwrap_or("")),
            ));
        }
        let Some(item) = table.and_then(Item::as_table_like).and_then(|it| find(it, entry.key))
        else {
            continue;
        };
        let typed = item.as_value().map(text_of).unwrap_or_default();
        match (entry.set)(&mut reading.settings, &typed) {
            Ok(()) => {
                accepted.push((place, item, text_of(&reading.settings.entries()[place].value)))
            }
            Err(cause) => {
                reading.faults.push((line(item.span()), format!("{}: {cause}", entry.key)))
            }
        }
    }
    // Only a key that is bound twice can be undone by a later line.
    let entries = reading.settings.entries();
    for (place, item, value) in accepted {
        if text_of(&entries[place].value) != value {
            reading.faults.push((
                line(item.span()),
                format!("{}: {value} is bound twice", entries[place].key),
            ));
        }
    }
    reading.faults.sort();
    reading.faults.dedup();
    reading.document = Some(document.into_mut());
    reading
}

/// Parses TOML, but takes `True` and `FALSE` as people mean them.
fn parse(mut text: String) -> Result<Document<String>, TomlError> {
    // Each mended word costs a parse, so there are only as many tries as a real file could need.
    for _ in 0..16 {
        let span = Document::parse(text.as_str()).err().and_then(|error| error.span());
        match span.and_then(|span| text.get_mut(span)) {
            Some(word) if word.to_lowercase().parse::<bool>().is_ok() => {
                word.make_ascii_lowercase()
            }
            _ => break,
        }
    }
    Document::parse(text)
}

fn find<'a>(table: &'a dyn TableLike, name: &str) -> Option<&'a Item> {
    table.get(&spelling(table, name))
}

/// `name` as the table spells it.
fn spelling(table: &dyn TableLike, name: &str) -> String {
    let mut keys = table.iter().map(|(key, _)| key);
    keys.find(|key| key.replace('-', "_").eq_ignore_ascii_case(name)).unwrap_or(name).to_owned()
}

fn write_entry(document: &mut DocumentMut, Entry { table, key, mut value, .. }: Entry) {
    let mut parent = document.as_item_mut();
    for name in table.into_iter().chain([key]) {
        if !parent.is_table_like() {
            *parent = toml_edit::table();
        }
        let name = parent.as_table_like().map(|table| spelling(table, name)).unwrap_or_default();
        parent = &mut parent[&name];
    }
    if let Some(old) = parent.as_value() {
        *value.decor_mut() = old.decor().clone();
    }
    *parent = Item::Value(value);
}

/// A file with every default, and the allowed values beside each.
fn template() -> DocumentMut {
    let mut document = DocumentMut::new();
    document.decor_mut().set_prefix(PREFACE);
    for mut entry in Settings::default().entries() {
        if !entry.help.is_empty() {
            entry.value.decor_mut().set_suffix(format!("  # {}", entry.help));
        }
        write_entry(&mut document, entry);
    }
    document
}
