//! Writes a file whole or not at all: settings, runs and exported pictures alike.
//!
//! The new contents go to a hidden file in the same folder, which is synced and then renamed over
//! the old one. A link is written through and stays a link. A read-only file is never replaced.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// As many links in a row as Linux follows.
const MAX_LINKS: usize = 40;

/// Makes a write past the process's file size limit (`ulimit -f`) an error like any other.
/// By default the system ends the process for it.
pub fn report_size_limit_as_error() -> io::Result<()> {
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default())?;
    Ok(())
}

/// Writes a file whole and synced, or not at all, making its folder if need be.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let target = writable_target(path)?;
    fs::create_dir_all(folder_of(&target))?;
    replace(&target, bytes)
}

/// Writes a new file in `folder`, and gives its path. If the name is taken, a number is added.
pub fn write_new(folder: &Path, stem: &str, extension: &str, bytes: &[u8]) -> io::Result<PathBuf> {
    fs::create_dir_all(folder)?;
    let mut hidden = tempfile::Builder::new().make_in(folder, |path| File::create_new(path))?;
    hidden.write_all(bytes)?;
    hidden.as_file().sync_all()?;
    let mut path = folder.join(format!("{stem}.{extension}"));
    for number in 2_u32.. {
        match hidden.persist_noclobber(&path) {
            Ok(_) => break,
            Err(taken) if taken.error.kind() == io::ErrorKind::AlreadyExists => hidden = taken.file,
            Err(failed) => return Err(failed.error),
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    Ok(path)
}

/// Fails if what is at `path` must not be replaced.
pub fn check_writable(path: &Path) -> io::Result<()> {
    let metadata = match path.metadata() {
        Ok(metadata) => metadata,
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        Err(error) => return Err(error),
    };
    if !metadata.is_file() {
        return Err(io::Error::other("not a file"));
    }
    if metadata.permissions().readonly() {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    // A rename needs only the right to write the folder, so ask for the right to write the file.
    File::options().write(true).open(path)?;
    Ok(())
}

/// The contents of a file that takes long to make.
///
/// They are written to a file that the system removes however the program ends, even by a kill.
pub struct Draft {
    pub file: File,
    target: PathBuf,
}

impl Draft {
    /// Begins a draft for `path`, whose folder must exist.
    pub fn begin(path: &Path) -> io::Result<Self> {
        let target = writable_target(path)?;
        let folder = folder_of(&target).canonicalize()?;
        let file = tempfile::tempfile_in(folder)?;
        Ok(Self { file, target })
    }

    /// Writes the real file. Until then, whatever was at the path stays as it was.
    pub fn commit(mut self) -> io::Result<()> {
        self.file.rewind()?;
        replace(&self.target, self.file)
    }
}

fn replace(target: &Path, mut contents: impl Read) -> io::Result<()> {
    let mut file = AtomicWriteFile::open(target)?;
    io::copy(&mut contents, &mut file)?;
    file.commit()
}

/// Where `path` leads after any links. Unlike `canonicalize`, this works for a file that does not exist.
fn writable_target(path: &Path) -> io::Result<PathBuf> {
    check_writable(path)?;
    let mut target = path.to_owned();
    for _ in 0..=MAX_LINKS {
        if !target.is_symlink() {
            return Ok(target);
        }
        target = folder_of(&target).join(target.read_link()?);
    }
    Err(io::Error::other("too many links in a row"))
}

fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if folder != Path::new("") => folder,
        _ => Path::new("."),
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    #[test]
    fn a_read_only_file_is_left_alone() {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("file");
        write_atomically(&path, b"old").unwrap();
        let mut permissions = path.metadata().unwrap().permissions();
        permissions.set_readonly(true);
        fs::set_permissions(&path, permissions).unwrap();

        let error = write_atomically(&path, b"new").unwrap_err();
        assert_eq!(error.to_string(), "the file is read-only");
        assert!(Draft::begin(&path).is_err());
        assert_eq!(fs::read(&path).unwrap(), b"old");
    }

    #[cfg(unix)]
    #[test]
    fn a_chain_of_dangling_links_is_written_through_with_ordinary_permissions() {
        use std::os::unix::fs::symlink;

        let folder = TempDir::new().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("inner")).unwrap();
        symlink("inner/second", path("first")).unwrap();
        symlink("../not yet/target", path("inner/second")).unwrap();
        fs::write(path("ordinary"), "").unwrap();

        for contents in [b"one", b"two"] {
            write_atomically(&path("first"), contents).unwrap();
            assert_eq!(fs::read(path("not yet/target")).unwrap(), contents);
        }
        assert!(path("first").is_symlink() && path("inner/second").is_symlink());
        let permissions = |name| path(name).metadata().unwrap().permissions();
        assert_eq!(permissions("not yet/target"), permissions("ordinary"));
    }

    #[cfg(unix)]
    #[test]
    fn a_link_to_itself_or_to_a_folder_is_refused() {
        let folder = TempDir::new().unwrap();
        for (name, target) in [("circle", "circle"), ("folder", ".")] {
            let link = folder.path().join(name);
            std::os::unix::fs::symlink(target, &link).unwrap();
            assert!(write_atomically(&link, b"new").is_err());
            assert!(link.is_symlink());
        }
    }
}
