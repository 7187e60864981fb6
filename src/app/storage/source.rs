//! Where a run is to be had from.

use std::path::PathBuf;
use std::sync::Arc;

use super::run_saver::RunSnapshot;
use crate::runs::{Playback, RunError};

pub enum RunSource {
    File(PathBuf),
    /// One that has just been played, with the file that it is being saved in.
    Played(Arc<RunSnapshot>, PathBuf),
    Open(Box<Playback>),
}

impl RunSource {
    pub fn file(&self) -> Option<PathBuf> {
        match self {
            Self::File(file) | Self::Played(_, file) => Some(file.clone()),
            Self::Open(playback) => playback.file.clone(),
        }
    }

    /// Plays the run through, which takes seconds for one of many hours.
    pub fn open(self) -> Result<Box<Playback>, RunError> {
        match self {
            Self::File(file) => Ok(Box::new(Playback::open(&file)?)),
            Self::Played(run, file) => {
                let mut playback = Box::new(Playback::new(run.to_run().into())?);
                playback.file = Some(file);
                Ok(playback)
            }
            Self::Open(playback) => Ok(playback),
        }
    }
}
