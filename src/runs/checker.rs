//! Checks that stored runs play to the results that they claim, each file once.

use std::collections::HashMap;
use std::path::PathBuf;

use super::folder::{Skipped, StoredRun};
use super::playback::Playback;

#[derive(Default)]
pub struct Checker {
    /// Each file as it was when it was played, and whether it was true.
    verdicts: HashMap<PathBuf, (StoredRun, bool)>,
    refused: Vec<Skipped>,
}

impl Checker {
    pub fn verify(&mut self, run: &StoredRun) -> bool {
        if let Some((checked, verdict)) = self.verdicts.get(&run.path)
            && checked == run
        {
            return *verdict;
        }
        let verdict = match Playback::open(&run.path) {
            // Another window may have replaced the file by a later save since it was listed.
            Ok(playback) => playback.header().id() == run.header.id(),
            Err(cause) => {
                self.refused.push(Skipped { path: run.path.clone(), cause });
                false
            }
        };
        self.verdicts.insert(run.path.clone(), (run.clone(), verdict));
        verdict
    }

    /// Takes a run that this program has just played and saved as true.
    pub fn trust(&mut self, run: &StoredRun) {
        self.verdicts.insert(run.path.clone(), (run.clone(), true));
    }

    /// The files that were found untrue or damaged since the last call.
    pub fn take_refused(&mut self) -> Vec<Skipped> {
        std::mem::take(&mut self.refused)
    }
}
