//! How far a tour has come, worked out from the scoreboard.
//!
//! Stars, and so open stages, come from the runs of every version of the rules. Best runs are
//! those of the newest version.

use super::{League, Scoreboard, StoredRun, Table};
use crate::games::tour::{Stars, Tour};
use crate::games::{Mode, Setup, StageId};

/// How many stages are open past one that is cleared, so that one hard stage blocks nobody.
const OPEN_AHEAD: usize = 2;
const STARS_PER_STAGE: u32 = 3;

#[derive(Clone, Copy)]
pub struct Progress<'a> {
    pub tour: &'static Tour,
    board: &'a Scoreboard,
    setup: Setup,
}

/// Stars that were earned, out of those that there are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StarCount {
    pub earned: u32,
    pub total: u32,
}

impl<'a> Progress<'a> {
    /// In the mode's tour, if it has one.
    pub fn new(mode: &'static Mode, board: &'a Scoreboard) -> Option<Self> {
        let setup = Setup::new(mode);
        Some(Self { tour: setup.tour()?, board, setup })
    }

    /// The run with the most stars, and of those the quickest. An assisted run stands in only
    /// until there is another.
    pub fn best(self, stage: StageId) -> Option<&'a StoredRun> {
        self.best_in(League::AllTime, stage).or_else(|| self.best_in(League::Assisted, stage))
    }

    fn best_in(self, league: League, stage: StageId) -> Option<&'a StoredRun> {
        self.board.best(Table { setup: self.setup.with_stage(stage)?, league })
    }

    fn stars(self, stage: StageId) -> Option<Stars> {
        self.board.stars(self.setup.mode, stage)
    }

    /// For each of a stage's goals, whether its star has been earned.
    pub fn earned(self, stage: StageId) -> [bool; 3] {
        self.stars(stage).map_or([false; 3], Stars::each)
    }

    pub fn is_cleared(self, stage: StageId) -> bool {
        self.stars(stage).is_some()
    }

    pub fn is_open(self, stage: StageId) -> bool {
        let index = self.tour.stages().take_while(|&earlier| earlier < stage).count();
        let Some(first_that_opens) = index.checked_sub(OPEN_AHEAD) else { return true };
        self.tour.stages().skip(first_that_opens).take(OPEN_AHEAD + 1).any(|it| self.is_cleared(it))
    }

    /// The first stage that is not cleared, if any stage before `reached` is still locked.
    pub fn where_left_off(self, reached: StageId) -> Option<StageId> {
        self.tour.stages().find(|&stage| stage < reached && !self.is_open(stage))?;
        self.tour.stages().find(|&stage| !self.is_cleared(stage))
    }

    /// The stage to offer: the one after the furthest that is cleared, or else the first that has
    /// a star left to earn.
    pub fn suggested(self) -> Option<StageId> {
        let furthest = self.tour.stages().filter(|&stage| self.is_cleared(stage)).last();
        let lacks_a_star =
            |&stage: &StageId| self.stars(stage).map_or(0, Stars::count) < STARS_PER_STAGE;
        let onward = furthest.and_then(|stage| self.tour.after(stage));
        onward.or_else(|| self.tour.stages().find(lacks_a_star)).or(furthest)
    }

    /// Of the stages that `is_counted`.
    pub fn count(self, is_counted: impl Fn(StageId) -> bool) -> StarCount {
        let stages = self.tour.stages().filter(|&stage| is_counted(stage));
        let mut count = StarCount { earned: 0, total: 0 };
        for stage in stages {
            count.earned += self.stars(stage).map_or(0, Stars::count);
            count.total += STARS_PER_STAGE;
        }
        count
    }
}
