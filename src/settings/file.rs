//! `settings.toml`, which belongs to the player as much as to the game.
//!
//! A faulty line costs that line alone. A save reads the file afresh and changes only the values
//! that were changed in the game. So comments, unknown keys, faulty lines, edits made while the game
//! runs and another window's changes all survive, and a flag that holds for one launch is never
//! written. Letter case does not matter, and a word needs no quotes.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::fault::{Cause, Fault};
use super::reading::{Reading, read};
use super::text::FileText;
use super::writing::{Editor, template};
use super::{Settings, statements};
use crate::files::{check_writable, write_atomically};

const MAX_MEGABYTES: u64 = 1;
const MAX_BYTES: u64 = MAX_MEGABYTES * 1_000_000;
/// Beyond these, faults are only counted: some other kind of file has one on every line.
const MAX_LISTED_FAULTS: usize = 10;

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
        let fault = |line, cause| Fault { path: self.0.clone(), line, cause };
        let bytes = match self.bytes() {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(cause) => return (Settings::default(), vec![fault(None, cause)]),
        };
        let statements = statements::parse(&FileText::decode(&bytes).readable());
        let Reading { settings, mut faults } = read(&statements);
        if let Some(&(line, _)) = faults.get(MAX_LISTED_FAULTS) {
            let count = faults.len() - MAX_LISTED_FAULTS;
            faults.truncate(MAX_LISTED_FAULTS);
            faults.push((line, Cause::More { count }));
        }
        let faults = faults.into_iter().map(|(line, cause)| fault(Some(line), cause));
        (settings, faults.collect())
    }

    /// Writes the settings in which `after` differs from `before`. If that overwrites anything
    /// faulty, a copy of the file is kept first, and its path is returned.
    pub fn save(&self, before: &Settings, after: &Settings) -> io::Result<Option<PathBuf>> {
        let old = self.bytes().map_err(io::Error::other)?;
        let old = old.unwrap_or_else(|| template().into_bytes());
        let text = FileText::decode(&old);
        // Only damaged UTF-16 does not come back as it was.
        let is_garbled = text.encode() != old;
        let mut editor = Editor::new(text);
        editor.write_changes(before, after);

        check_writable(&self.0)?;
        let mut copy = None;
        if is_garbled || editor.overwrote_a_fault {
            copy = Some(self.keep_copy(&old)?);
        }
        write_atomically(&self.0, &editor.text.encode())?;
        Ok(copy)
    }

    /// The copy is named for its contents, so the same faulty file is kept only once.
    fn keep_copy(&self, bytes: &[u8]) -> io::Result<PathBuf> {
        let name = format!("settings.kept-{:08x}.toml", crc32fast::hash(bytes));
        let path = self.0.with_file_name(name);
        write_atomically(&path, bytes)?;
        Ok(path)
    }

    /// The file's contents, or nothing if there is none yet.
    fn bytes(&self) -> Result<Option<Vec<u8>>, Cause> {
        match self.0.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
            Ok(file) if !file.is_file() => Err(Cause::NotAFile),
            Ok(file) if file.len() > MAX_BYTES => Err(Cause::TooLarge { megabytes: MAX_MEGABYTES }),
            _ => match fs::read(&self.0) {
                Ok(bytes) => Ok(Some(bytes)),
                Err(error) => Err(Cause::Unreadable(error.to_string())),
            },
        }
    }
}
