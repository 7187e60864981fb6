//! Every score table, worked out from a list of stored runs.
//!
//! A file's header is only a claim. Playing every run to check it would take too long, so each
//! table is checked from the top down, until it has [`TOP`] true runs. The runs below those are
//! never shown, and only count toward a rank such as "rank 14". Likewise, a run is checked for its
//! stars only if it claims one that no true run has earned yet.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::folder::{StoredRun, file_name};
use super::name::PlayerName;
use super::ranking::{Order, Table};
use super::run::{Header, RunId};
use crate::games::tour::Stars;
use crate::games::{Mode, Setup, StageId};

/// The rows that a table shows.
pub const TOP: usize = 10;

#[derive(Default)]
pub struct Scoreboard {
    tables: HashMap<Table, Ranking>,
    latest: HashMap<Setup, Vec<StoredRun>>,
    /// By the mode's name and the stage, from the runs of every version of the rules.
    stars: HashMap<(&'static str, StageId), Stars>,
    /// Each once, the most recently used first.
    names: Vec<PlayerName>,
}

#[derive(Default)]
struct Ranking {
    /// True runs, best first. Empty if the table was not checked.
    top: Vec<StoredRun>,
    /// The runs below those, best first.
    rest: Vec<Order>,
}

impl Scoreboard {
    /// Sorts `runs` into tables. Only a table that `is_wanted` is checked and gets rows.
    pub fn build(
        runs: &[StoredRun],
        is_wanted: impl Fn(Table) -> bool,
        mut verify: impl FnMut(&StoredRun) -> bool,
    ) -> Self {
        let mut by_table = HashMap::<Table, Vec<&StoredRun>>::new();
        let mut by_setup = HashMap::<Setup, Vec<&StoredRun>>::new();
        for run in runs {
            by_setup.entry(run.header.setup.unassisted()).or_default().push(run);
            if let Some(table) = run.header.table() {
                by_table.entry(table).or_default().push(run);
            }
        }

        let mut board = Self::default();
        let mut untrue = HashSet::new();
        for (table, mut members) in by_table {
            let ranking = board.tables.entry(table).or_default();
            if !is_wanted(table) {
                continue;
            }
            sort_with_copies(&mut members, Header::order);
            for run in &members {
                add_stars(&mut board.stars, run, &mut verify);
            }
            let mut placed = HashSet::<RunId>::new();
            for run in members {
                if placed.contains(&run.header.id()) {
                    continue;
                }
                if ranking.top.len() == TOP {
                    ranking.rest.extend(run.header.order());
                } else if verify(run) {
                    ranking.top.push(run.clone());
                } else {
                    untrue.insert(&run.path);
                    continue;
                }
                placed.insert(run.header.id());
            }
        }
        for (setup, mut members) in by_setup {
            members.retain(|run| !untrue.contains(&run.path));
            sort_with_copies(&mut members, |header| Reverse(header.date));
            let mut seen = HashSet::new();
            let distinct = members.into_iter().filter(|run| seen.insert(run.header.id()));
            board.latest.insert(setup, distinct.take(TOP).cloned().collect());
        }
        board.names = names_by_last_use(runs);
        board
    }

    /// Every table that some run claims a rank in, in no order.
    pub fn tables(&self) -> impl Iterator<Item = Table> {
        self.tables.keys().copied()
    }

    /// The best [`TOP`] runs, best first.
    pub fn top(&self, table: Table) -> &[StoredRun] {
        self.tables.get(&table).map_or(&[], |ranking| &ranking.top)
    }

    pub fn best(&self, table: Table) -> Option<&StoredRun> {
        self.top(table).first()
    }

    /// Every star that any run of the stage has earned.
    pub fn stars(&self, mode: &Mode, stage: StageId) -> Option<Stars> {
        self.stars.get(&(mode.name, stage)).copied()
    }

    /// The newest [`TOP`] runs of every kind, ranked or not, newest first.
    pub fn latest(&self, setup: Setup) -> &[StoredRun] {
        self.latest.get(&setup).map_or(&[], Vec::as_slice)
    }

    /// Every setup that has a run, in no order.
    pub fn setups(&self) -> impl Iterator<Item = Setup> {
        self.latest.keys().copied()
    }

    /// The run that was begun last, of the setups that `is_wanted`.
    pub fn newest(&self, is_wanted: impl Fn(Setup) -> bool) -> Option<&StoredRun> {
        let wanted = self.latest.iter().filter(|(setup, _)| is_wanted(**setup));
        wanted.filter_map(|(_, runs)| runs.first()).max_by_key(|run| run.header.date)
    }

    /// The names that runs are signed with, the most recently used first.
    pub fn names(&self) -> &[PlayerName] {
        &self.names
    }

    /// The rank, from 1, of a run that may or may not be on the board yet, if any table ranks it.
    pub fn rank(&self, header: &Header) -> Option<usize> {
        let table = header.table()?;
        let order = header.order();
        let rest = self.tables.get(&table).map_or(&[][..], |ranking| &ranking.rest);
        let better_in_top = self.top(table).partition_point(|run| run.header.order() < order);
        let better_in_rest = rest.partition_point(|other| Some(*other) < order);
        Some(1 + better_in_top + better_in_rest)
    }
}

fn names_by_last_use(runs: &[StoredRun]) -> Vec<PlayerName> {
    let mut uses =
        Vec::from_iter(runs.iter().filter_map(|run| Some((run.header.date, run.header.name?))));
    uses.sort_by_key(|&(date, _)| Reverse(date));
    let mut seen = HashSet::new();
    uses.into_iter().map(|(_, name)| name).filter(|&name| seen.insert(name)).collect()
}

fn add_stars(
    earned: &mut HashMap<(&'static str, StageId), Stars>,
    run: &StoredRun,
    verify: impl FnOnce(&StoredRun) -> bool,
) {
    let setup = run.header.setup;
    let (Some(stage), Some(claimed)) = (setup.stage(), run.header.stars()) else { return };
    let key = (setup.mode.name, stage);
    let before = earned.get(&key).copied();
    let after = before.map_or(claimed, |stars| stars.joined(claimed));
    if before != Some(after) && verify(run) {
        earned.insert(key, after);
    }
}

/// Sorts by `key`, with the preferred copy of each run before its others.
fn sort_with_copies<Key: Ord>(runs: &mut [&StoredRun], key: impl Fn(&Header) -> Key) {
    runs.sort_by(|one, other| {
        let by_copy = || copy_preference(one).cmp(&copy_preference(other));
        key(&one.header).cmp(&key(&other.header)).then_with(by_copy)
    });
}

/// Which copy of a run stands for it: the one that got furthest. Of equals, the game's own file
/// has the latest save. Failing that, a signed copy is later than an unsigned one.
fn copy_preference(run: &StoredRun) -> impl Ord {
    let is_renamed = !run.path.ends_with(file_name(&run.header));
    let is_unsigned = run.header.name.is_none();
    (Reverse(run.header.length), is_renamed, is_unsigned, run.path.as_os_str().len(), &run.path)
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::games::court::versus;
    use crate::games::grid::snake;
    use crate::games::{Mode, Ticks};
    use crate::runs::{Day, RunKind};

    /// A run that began at `second`, and has that number as its file's name.
    fn run(mode: &'static Mode, points: Option<u32>, ticks: u32, second: i64) -> StoredRun {
        let setup = Setup::new(mode);
        let date = Timestamp::from_second(second).unwrap();
        let mut header =
            Header::new(setup, 0, RunKind::Fresh, date, Ticks(ticks), &*setup.start(0));
        header.standing.ranked_points = points;
        StoredRun { header, path: second.to_string().into(), modified: None }
    }

    fn trusting(runs: &[StoredRun]) -> Scoreboard {
        Scoreboard::build(runs, |_| true, |_| true)
    }

    fn names(rows: &[StoredRun]) -> Vec<&str> {
        rows.iter().map(|run| run.path.to_str().unwrap()).collect()
    }

    fn table(mode: &'static Mode) -> Table {
        Table::of(Setup::new(mode), RunKind::Fresh)
    }

    /// Runs of Snake that score 99, 98 and so on.
    fn falling_scores(count: u32) -> Vec<StoredRun> {
        (0..count).map(|place| run(&snake::MODE, Some(99 - place), 1, place.into())).collect()
    }

    #[test]
    fn scores_rank_by_size_and_then_by_who_was_first() {
        let results = [(5, 10, 3), (9, 50, 2), (5, 99, 1), (0, 99, 4)];
        let runs = results.map(|(score, ticks, at)| run(&snake::MODE, Some(score), ticks, at));
        assert_eq!(names(trusting(&runs).top(table(&snake::MODE))), ["2", "1", "3"]);
    }

    #[test]
    fn matches_rank_only_wins_by_margin_and_then_by_time() {
        let results = [(Some(5), 99, 1), (Some(5), 10, 2), (None, 1, 3), (Some(6), 500, 4)];
        let runs = results.map(|(margin, ticks, at)| run(&versus::MODE, margin, ticks, at));
        assert_eq!(names(trusting(&runs).top(table(&versus::MODE))), ["4", "2", "1"]);
    }

    #[test]
    fn other_options_assists_and_other_kinds_of_run_stay_out_of_a_table() {
        let mut runs = falling_scores(8);
        runs[7].header.setup.assists.speed_percent = 50;
        runs[0].header.setup = runs[0].header.setup.cycled(1, 1);
        runs[1].header.kind = RunKind::Seeded;
        runs[2].header.kind = RunKind::Race;
        runs[3].header.kind = RunKind::Practice;
        runs[4].header.kind = RunKind::Daily(Day::of(Timestamp::UNIX_EPOCH));
        assert_eq!(names(trusting(&runs).top(table(&snake::MODE))), ["5", "6"]);
    }

    #[test]
    fn a_new_run_is_placed_below_the_top_ten_too() {
        let board = trusting(&falling_scores(30));
        for (score, rank) in [(100, 1), (99, 2), (80, 21), (1, 31)] {
            let header = run(&snake::MODE, Some(score), 1, 1000).header;
            assert_eq!(board.rank(&header), Some(rank));
        }
    }

    #[test]
    fn copies_and_earlier_saves_of_a_run_take_one_row() {
        let whole = run(&snake::MODE, Some(9), 500, 1);
        let copy = StoredRun { path: "1 (copy)".into(), ..whole.clone() };
        let earlier = StoredRun { path: "0".into(), ..run(&snake::MODE, Some(4), 200, 1) };
        let board = trusting(&[earlier, copy, whole]);
        assert_eq!(names(board.top(table(&snake::MODE))), ["1"]);
        assert_eq!(names(board.latest(Setup::new(&snake::MODE))), ["1"]);
    }

    #[test]
    fn an_untrue_run_gives_way_and_no_more_are_checked_than_are_shown() {
        let mut runs = falling_scores(30);
        runs.push(StoredRun { path: "a good copy of 1".into(), ..runs[1].clone() });
        let mut checked = 0;
        let verify = |run: &StoredRun| {
            checked += 1;
            run.path.as_os_str() != "0" && run.path.as_os_str() != "1"
        };
        let board = Scoreboard::build(&runs, |_| true, verify);
        assert_eq!(names(board.top(table(&snake::MODE)))[..2], ["a good copy of 1", "2"]);
        assert_eq!(checked, TOP + 2);
    }
}
