//! Loads and saves `settings.toml`, which the player may also edit by hand.
//!
//! A faulty line costs only that line. A save reads the file afresh and writes only the values that
//! were changed in the game. So comments, unknown keys, faulty lines and another window's changes
//! all survive, and a flag that holds for one launch is never written.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::document::{self, Name, value_of};
use super::entries::Entry;
use super::fault::Fault;
use super::reading::{Reading, nearest_playable, read};
use super::values::Settings;
use crate::files::{check_writable, write_atomically};
use crate::games::MODES;
use crate::messages::text;

const MAX_MEGABYTES: u32 = 1;
/// Beyond these, faults are only counted: some other kind of file has one on every line.
const MAX_LISTED_FAULTS: usize = 10;
const PREFACE: &str =
    "# blipcade's settings. Edit freely: a key that is left out takes its default.\n\n";

/// The newest value of each setting that was changed in the game.
#[derive(Default)]
pub struct Changes(BTreeMap<Name, String>);

impl Changes {
    /// Adds the settings in which `after` differs from `before`.
    pub fn record(&mut self, before: &Settings, after: &Settings) {
        for entry in Settings::entries() {
            let value = (entry.get)(after);
            if value != (entry.get)(before) {
                self.0.insert(entry.name, value);
            }
        }
    }

    /// Another window may have changed `settings`, so options are made to fit each other again.
    fn applied_to(&self, mut settings: Settings) -> Settings {
        for entry in Settings::entries() {
            if let Some(value) = self.0.get(&entry.name) {
                // A value that the file could not hold, such as a window of no size, is left out.
                (entry.set)(&mut settings, value).ok();
            }
        }
        for mode in MODES {
            let changed = self.0.keys().filter(|name| name.table == mode.name);
            let changed = Vec::from_iter(changed.map(|name| name.key.as_str()));
            settings.set_options(nearest_playable(settings.setup(mode), &changed));
        }
        settings
    }
}

#[derive(Clone, Debug)]
pub struct SettingsFile(PathBuf);

impl SettingsFile {
    pub fn under(config: &Path) -> Self {
        Self(config.join("settings.toml"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The settings, with defaults for all that is missing or wrong, and the faults.
    pub fn load(&self) -> (Settings, Vec<Fault>) {
        let file = self.0.clone();
        let bytes = match self.bytes() {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(cause) => {
                let words = move || text!("file-fault", file = &*file, cause = cause.to_string());
                return (Settings::default(), vec![Fault::new(words)]);
            }
        };
        let Reading { settings, mut faults, .. } = read(&Decoded::new(&bytes).text);
        if let Some(&(line, _)) = faults.get(MAX_LISTED_FAULTS) {
            let count = faults.split_off(MAX_LISTED_FAULTS).len();
            faults.push((line, Fault::new(move || text!("more-faults", count = count))));
        }
        let locate = |(line, cause): (usize, Fault)| {
            let file = file.clone();
            Fault::new(move || {
                text!("line-fault", file = &*file, line = line, cause = cause.to_string())
            })
        };
        (settings, faults.into_iter().map(locate).collect())
    }

    /// Writes the changes, as UTF-8. If that overwrites anything faulty, a copy of the file is kept
    /// first, and its path is returned.
    pub fn save(&self, changes: &Changes) -> io::Result<Option<PathBuf>> {
        let old = self.bytes()?.unwrap_or_else(|| template().into_bytes());
        let Decoded { mut text, line_ending, lost_bytes } = Decoded::new(&old);
        let overwrote_a_fault = write_changes(&mut text, changes);

        check_writable(&self.0)?;
        let copy = (lost_bytes || overwrote_a_fault).then(|| self.keep_copy(&old)).transpose()?;
        write_atomically(&self.0, text.replace('\n', line_ending).as_bytes())?;
        Ok(copy)
    }

    /// The copy is named for its contents, so the same faulty file is kept only once.
    fn keep_copy(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        let name = format!("settings.kept-{:08x}.toml", crc32fast::hash(bytes));
        let path = self.0.with_file_name(name);
        write_atomically(&path, bytes)?;
        Ok(path)
    }

    /// The file's contents, or `None` if there is no file yet.
    fn bytes(&self) -> io::Result<Option<Vec<u8>>> {
        let fault = match self.0.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            Ok(file) if !file.is_file() => Fault::new(|| text!("not-a-file")),
            Ok(file) if file.len() > u64::from(MAX_MEGABYTES) * 1_000_000 => {
                Fault::new(|| text!("too-large", megabytes = MAX_MEGABYTES))
            }
            _ => return fs::read(&self.0).map(Some),
        };
        Err(io::Error::other(fault))
    }
}

struct Decoded {
    /// Every line ends in `\n`.
    text: String,
    line_ending: &'static str,
    /// Whether some bytes were not valid text.
    lost_bytes: bool,
}

impl Decoded {
    /// Reads UTF-8, or UTF-16 that has a byte order mark.
    fn new(bytes: &[u8]) -> Self {
        let (text, _, lost_bytes) = encoding_rs::UTF_8.decode(bytes);
        let line_ending = if text.contains("\r\n") { "\r\n" } else { "\n" };
        let lines = text.lines().map(|line| line.replace('\r', "\n") + "\n");
        Self { text: lines.collect(), line_ending, lost_bytes }
    }
}

/// A file with every default, and the allowed values beside each.
fn template() -> String {
    let mut text = PREFACE.to_owned();
    for entry in Settings::entries().iter().filter(|entry| !entry.is_retired) {
        write(&mut text, entry, &Settings::default());
    }
    text
}

/// Edits `text` until it reads with the changes made. Returns whether a faulty line was edited.
pub(super) fn write_changes(text: &mut String, changes: &Changes) -> bool {
    // Faults are judged before any edit: half of a swap of two keys would look like one.
    let original = read(text);
    let wanted = changes.applied_to(original.settings.clone());
    let mut overwrote_a_fault = false;
    let mut unwritten = Settings::entries();
    // Writing one setting can change another that has no line, such as a key that it swapped with.
    loop {
        let found = read(text).settings;
        let differs = |entry: &mut Entry<_>| (entry.get)(&found) != (entry.get)(&wanted);
        let differing = Vec::from_iter(unwritten.extract_if(.., differs));
        if differing.is_empty() {
            return overwrote_a_fault;
        }
        for entry in differing {
            overwrote_a_fault |= original.is_faulty(&entry.name);
            write(text, &entry, &wanted);
        }
    }
}

fn write(text: &mut String, entry: &Entry<Settings>, settings: &Settings) {
    let value = value_of(&(entry.get)(settings));
    match read(text).sources.remove(&entry.name) {
        Some(source) => text.replace_range(source.span, &value.to_string()),
        None => document::add(text, &entry.name, value, &entry.help),
    }
}
