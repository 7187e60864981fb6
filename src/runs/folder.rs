//! The folder of runs on disk. A file is only ever replaced by a later save of the same run.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use super::error::RunError;
use super::run::{Header, Run};
use crate::files::write_atomically;

const EXTENSION: &str = "blip";

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// A run on disk, known by its header.
#[derive(Clone, Debug, PartialEq)]
pub struct StoredRun {
    pub header: Header,
    pub path: PathBuf,
    /// Tells a file that has changed from the one that was checked.
    pub modified: Option<SystemTime>,
}

/// A file that should be a run, and why it is not.
#[derive(Debug)]
pub struct Skipped {
    pub path: PathBuf,
    pub cause: RunError,
}

#[derive(Debug, Default)]
pub struct Listing {
    pub runs: Vec<StoredRun>,
    pub skipped: Vec<Skipped>,
}

impl Folder {
    /// The runs under a data folder.
    pub fn under(data: &Path) -> Self {
        Self(data.join("runs"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// The file of a run, which stays the same while the run goes on.
    pub fn path_of(&self, header: &Header) -> PathBuf {
        self.0.join(file_name(header))
    }

    pub fn save(&self, run: &Run) -> io::Result<StoredRun> {
        let path = self.path_of(&run.header);
        write_atomically(&path, &run.to_bytes())?;
        let modified = path.metadata().and_then(|file| file.modified()).ok();
        Ok(StoredRun { header: run.header, path, modified })
    }

    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        match fs::read_dir(&self.0) {
            Ok(files) => files.flatten().for_each(|file| listing.add(file.path())),
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => {
                listing.skipped.push(Skipped { path: self.0.clone(), cause: error.into() })
            }
        }
        listing.skipped.sort_by(|a, b| a.path.cmp(&b.path));
        listing
    }
}

/// The name under which the game saves a run.
pub(super) fn file_name(header: &Header) -> String {
    let mode = header.setup.mode.name;
    let date = header.date.strftime("%Y%m%d-%H%M%S%3f");
    // Two windows that start in the same millisecond still differ in their seeds.
    let seed = header.seed as u32;
    format!("{mode}-{date}-{seed:08x}.{EXTENSION}")
}

impl Listing {
    fn add(&mut self, path: PathBuf) {
        // Hidden files are saves in progress, or the system's own.
        if path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b".")) {
            return;
        }
        let named_as_run = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(EXTENSION));
        match Header::read(&path) {
            Ok((header, file)) => {
                self.runs.push(StoredRun { header, path, modified: file.modified().ok() });
            }
            Err(cause) if named_as_run => self.skipped.push(Skipped { path, cause }),
            // Desktops and sync tools leave files of their own in any folder.
            Err(_) => {}
        }
    }
}
