//! Finds the game's files.

use std::path::Path;

use anyhow::{Context, Result};
use directories::ProjectDirs;

use crate::runs::{Folder, Playback};
use crate::settings::SettingsFile;

/// Where the game keeps its files.
pub struct Storage {
    pub settings: SettingsFile,
    pub runs: Folder,
}

impl Storage {
    pub fn find(data_dir: Option<&Path>) -> Result<Self> {
        if let Some(folder) = data_dir {
            let folder = std::path::absolute(folder)?;
            return Ok(Self::under(&folder, &folder));
        }
        let project = ProjectDirs::from("", "", "blipcade")
            .context("no home folder to keep files in; name a folder with --data-dir")?;
        Ok(Self::under(project.config_dir(), project.data_dir()))
    }

    fn under(config: &Path, data: &Path) -> Self {
        Self { settings: SettingsFile::under(config), runs: Folder::under(data) }
    }
}

pub fn open_replay(path: &Path) -> Result<Playback> {
    Playback::open(path).with_context(|| path.display().to_string())
}
