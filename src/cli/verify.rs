//! `blipcade verify FILE...`

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;

use super::output::{print_error, print_line};
use super::storage::open_replay;
use crate::runs::Header;
use crate::terminal::printable;

#[derive(clap::Args)]
pub struct Verify {
    /// One or more .blip replays
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
}

impl Verify {
    /// Checks every file, whatever is wrong with an earlier one.
    pub(super) fn run(self) -> Result<ExitCode> {
        let mut status = ExitCode::SUCCESS;
        for file in &self.files {
            match open_replay(file) {
                Ok(playback) => {
                    let Header { setup, standing, length, .. } = playback.header();
                    print_line(&format!(
                        "{}: {setup}, score {}, length {length}",
                        printable(file.display()),
                        standing.scores
                    ))?;
                }
                Err(error) => {
                    print_error(&format!("{error:#}"));
                    status = ExitCode::FAILURE;
                }
            }
        }
        Ok(status)
    }
}
