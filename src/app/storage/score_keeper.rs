//! Keeps the scoreboard up to date. Reading, sorting and checking runs all happen in the background.

use std::collections::HashSet;
use std::path::PathBuf;

use super::worker::{Wait, Waker, Worker};
use crate::app::notices::Notices;
use crate::messages::text;
use crate::runs::{Checker, Day, Folder, RunId, Scoreboard, Skipped, StoredRun, Table};

/// The skipped files that are named one by one.
const NAMED_SKIPS: usize = 2;

enum Job {
    /// Read the folder again, leaving out the run that this window is playing.
    List {
        in_play: Option<RunId>,
    },
    Add(Box<StoredRun>),
    CheckDay(Day),
}

struct Report {
    board: Scoreboard,
    /// Only those that no earlier report has named.
    skipped: Vec<Skipped>,
}

pub struct ScoreKeeper {
    worker: Worker<Job, Report>,
    board: Scoreboard,
    has_read_the_folder: bool,
    in_play: Option<RunId>,
    checked_days: HashSet<Day>,
}

impl ScoreKeeper {
    pub fn start(folder: Folder, today: Day, wake: Waker) -> Self {
        let mut index = Index {
            folder,
            runs: Vec::new(),
            days: HashSet::from([today]),
            checker: Checker::default(),
            named: HashSet::new(),
        };
        let mut worker = Worker::start(wake, move |job| index.work(job));
        worker.ask(Job::List { in_play: None });
        let checked_days = HashSet::from([today]);
        Self {
            worker,
            board: Scoreboard::default(),
            has_read_the_folder: false,
            in_play: None,
            checked_days,
        }
    }

    pub fn board(&self) -> &Scoreboard {
        &self.board
    }

    pub fn has_read_the_folder(&self) -> bool {
        self.has_read_the_folder
    }

    /// Looks for runs that another window has saved, unless it is busy with the folder already.
    pub fn refresh(&mut self) {
        if self.worker.is_idle() {
            self.worker.ask(Job::List { in_play: self.in_play });
        }
    }

    pub fn check_day(&mut self, day: Day) {
        if self.checked_days.insert(day) {
            self.worker.ask(Job::CheckDay(day));
        }
    }

    /// Keeps the early saves of a run off the board, so that it does not compete with itself.
    pub fn set_in_play(&mut self, run: RunId) {
        self.in_play = Some(run);
    }

    /// Enters a run that this window has finished and saved.
    pub fn add(&mut self, run: StoredRun) {
        self.in_play.take_if(|in_play| *in_play == run.header.id());
        self.worker.ask(Job::Add(Box::new(run)));
    }

    pub fn update(&mut self, wait: Wait, notices: &mut Notices) {
        while let Some(Report { board, skipped }) = self.worker.next_report(wait) {
            self.board = board;
            self.has_read_the_folder = true;
            for Skipped { path, cause } in skipped.iter().take(NAMED_SKIPS) {
                notices.tell(|| text!("skipped", file = path.as_path(), cause = cause.to_string()));
            }
            if skipped.len() > NAMED_SKIPS {
                let more = skipped.len() - NAMED_SKIPS;
                notices.tell(|| text!("skipped-more", count = more));
            }
        }
    }
}

/// What the background thread knows about the folder.
struct Index {
    folder: Folder,
    runs: Vec<StoredRun>,
    /// The days whose tables are wanted.
    days: HashSet<Day>,
    checker: Checker,
    /// The skipped files that have been reported.
    named: HashSet<PathBuf>,
}

impl Index {
    fn work(&mut self, job: Job) -> Report {
        let mut skipped = Vec::new();
        match job {
            Job::List { in_play } => {
                // Dropped first, so that a large folder is not held twice.
                self.runs = Vec::new();
                let listing = self.folder.list();
                skipped = listing.skipped;
                self.runs = listing.runs;
                self.runs.retain(|run| Some(run.header.id()) != in_play);
            }
            Job::Add(run) => {
                self.checker.trust(&run);
                self.runs.retain(|other| other.header.id() != run.header.id());
                self.runs.push(*run);
            }
            Job::CheckDay(day) => {
                self.days.insert(day);
            }
        }
        let is_wanted = |table: Table| table.day().is_none_or(|day| self.days.contains(&day));
        let board = Scoreboard::build(&self.runs, is_wanted, |run| self.checker.verify(run));
        skipped.extend(self.checker.take_refused());
        skipped.retain(|file| self.named.insert(file.path.clone()));
        Report { board, skipped }
    }
}
