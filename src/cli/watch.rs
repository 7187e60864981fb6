//! `blipcade watch FILE`

use std::path::PathBuf;

use anyhow::Result;

use super::launch::{WindowFlags, launch};
use super::storage::{Storage, open_replay};
use crate::app::Opening;

#[derive(clap::Args)]
pub struct Watch {
    /// A .blip replay
    file: PathBuf,
    #[command(flatten)]
    window: WindowFlags,
}

impl Watch {
    pub(super) fn run(self, storage: Storage, flags: WindowFlags) -> Result<()> {
        let playback = open_replay(&self.file)?;
        launch(storage, self.window.or(flags), |_| Ok(Opening::Watch(Box::new(playback))))
    }
}
