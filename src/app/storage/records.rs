//! The stored runs as the screens see them: a scoreboard to read, and a way to save.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::run_saver::{RunSaver, RunSnapshot, UnsavedRuns};
use super::score_keeper::ScoreKeeper;
use super::worker::{Wait, Waker};
use crate::app::notices::Notices;
use crate::games::Mode;
use crate::runs::{Day, Folder, Header, Progress, RunId, Scoreboard};

pub struct Records {
    scores: ScoreKeeper,
    saver: RunSaver,
}

impl Records {
    pub fn start(folder: Folder, today: Day, wake: Waker) -> Self {
        let scores = ScoreKeeper::start(folder.clone(), today, wake.clone());
        Self { scores, saver: RunSaver::start(folder, wake) }
    }

    /// Empty until the folder has been read.
    pub fn board(&self) -> &Scoreboard {
        self.scores.board()
    }

    pub fn has_read_the_folder(&self) -> bool {
        self.scores.has_read_the_folder()
    }

    /// The progress in a mode's tour. Until the folder has been read, it is not known.
    pub fn progress(&self, mode: &'static Mode) -> Option<Progress<'_>> {
        Progress::new(mode, self.board()).filter(|_| self.has_read_the_folder())
    }

    /// A run's rank in its table. Until the folder has been read, no run has one.
    pub fn rank(&self, header: &Header) -> Option<usize> {
        self.board().rank(header).filter(|_| self.scores.has_read_the_folder())
    }

    /// Whether the run beats the best of the others. A first run has none to beat.
    pub fn is_record(&self, header: &Header) -> bool {
        let top = header.table().map_or(&[][..], |table| self.board().top(table));
        self.rank(header) == Some(1) && top.iter().any(|run| run.header.id() != header.id())
    }

    /// Looks for runs that another window has saved.
    pub fn refresh(&mut self) {
        self.scores.refresh();
    }

    /// Gives a day's tables their rows. Days are many, so each is checked only once it is wanted.
    pub fn check_day(&mut self, day: Day) {
        self.scores.check_day(day);
    }

    /// Has a run written in place of any earlier save of it. Only a final save reaches the board.
    pub fn save(&mut self, snapshot: Arc<RunSnapshot>) {
        if !snapshot.is_final {
            self.scores.set_in_play(snapshot.header.id());
        }
        self.saver.save(snapshot);
    }

    /// The file that a run is saved in.
    pub fn file_of(&self, header: &Header) -> PathBuf {
        self.saver.folder().path_of(header)
    }

    pub fn save_has_failed(&self, run: RunId) -> bool {
        self.saver.has_failed(run)
    }

    /// When [`Self::update`] will next try the failed saves again.
    pub fn retry_at(&self) -> Option<Duration> {
        self.saver.retry_at()
    }

    pub fn update(&mut self, now: Duration, wait: Wait, notices: &mut Notices) {
        for run in self.saver.update(now, wait, notices) {
            self.scores.add(run);
        }
        self.scores.update(wait, notices);
    }

    pub fn close(&mut self, now: Duration, notices: &mut Notices) -> Result<(), UnsavedRuns> {
        self.saver.close(now, notices)
    }
}
