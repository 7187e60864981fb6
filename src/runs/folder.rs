//! The folder of runs on disk. Nothing here ever deletes or changes a run.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::{Header, Run, RunError};
use crate::files::write_atomically;

#[derive(Clone, Debug)]
pub struct Folder(PathBuf);

/// A stored run, known by its header.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub header: Header,
    pub path: PathBuf,
}

#[derive(Debug, Default)]
pub struct Listing {
    pub entries: Vec<Entry>,
    /// What could not be read as a run, and why.
    pub skipped: Vec<(PathBuf, RunError)>,
}

impl Folder {
    /// The runs under a data folder.
    pub fn under(data: &Path) -> Self {
        Self(data.join("runs"))
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    pub fn save(&self, run: &Run) -> io::Result<Entry> {
        let (header, bytes) = (run.header, run.to_bytes());
        // Two windows that save in the same millisecond still differ in their inputs or seeds.
        let digest = crc32fast::hash(run.tape.bytes()) ^ header.seed as u32;
        let date = header.date.strftime("%Y%m%d-%H%M%S%3f");
        let path = self.0.join(format!("{}-{date}-{digest:08x}.blip", header.setup.mode.name));
        write_atomically(&path, &bytes)?;
        Ok(Entry { header, path })
    }

    pub fn list(&self) -> Listing {
        let mut listing = Listing::default();
        match fs::read_dir(&self.0) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {}
            Err(error) => listing.skipped.push((self.0.clone(), error.into())),
            Ok(files) => {
                // Hidden files are saves in progress, or the system's own.
                let shown = files
                    .flatten()
                    .filter(|file| !file.file_name().as_encoded_bytes().starts_with(b"."));
                for path in shown.map(|file| file.path()) {
                    match Header::read(&path) {
                        Ok(header) => listing.entries.push(Entry { header, path }),
                        Err(error) => listing.skipped.push((path, error)),
                    }
                }
            }
        }
        listing.skipped.sort_by(|a, b| a.0.cmp(&b.0));
        listing
    }
}
