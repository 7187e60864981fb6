//! Finds the game's files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use directories::{ProjectDirs, UserDirs};

use crate::runs::{Folder, Playback};
use crate::settings::SettingsFile;

/// Where the game keeps its files.
pub struct Storage {
    pub settings: SettingsFile,
    pub runs: Folder,
    pub clips: PathBuf,
}

impl Storage {
    pub fn find(data_dir: Option<&Path>) -> Result<Self> {
        if let Some(folder) = data_dir {
            let folder = std::path::absolute(folder)?;
            return Ok(Self::under(&folder, &folder, folder.join("clips")));
        }
        let project = ProjectDirs::from("", "", "blipcade")
            .context("no home folder to keep files in; name a folder with --data-dir")?;
        let clips = pictures_folder().unwrap_or_else(|| project.data_dir().join("clips"));
        Ok(Self::under(project.config_dir(), project.data_dir(), clips))
    }

    fn under(config: &Path, data: &Path, clips: PathBuf) -> Self {
        Self { settings: SettingsFile::under(config), runs: Folder::under(data), clips }
    }
}

/// Falls back to `~/Pictures` on a Linux desktop that has not set one.
fn pictures_folder() -> Option<PathBuf> {
    let user = UserDirs::new()?;
    Some(user.picture_dir().map_or_else(|| user.home_dir().join("Pictures"), Path::to_owned))
}

pub fn open_replay(path: &Path) -> Result<Playback> {
    Playback::open(path).with_context(|| path.display().to_string())
}
