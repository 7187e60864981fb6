//! Which runs compete with each other, and in what order.

use std::cmp::Reverse;

use super::{Day, Entry, Header, Kind};
use crate::games::{Ranking, Setup, Standing, Ticks};

/// The rows that a table shows.
pub const TOP: usize = 10;

/// The runs of one setup: of all time, or from one day's seed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Table {
    pub setup: Setup,
    pub day: Option<Day>,
}

impl Header {
    /// The table that ranks this run, if any does.
    pub fn table(&self) -> Option<Table> {
        let day = match self.kind {
            Kind::Fresh => None,
            Kind::Daily(day) => Some(day),
            Kind::Seeded | Kind::Race | Kind::Practice => return None,
        };
        self.standing.merit.map(|_| Table { setup: self.setup, day })
    }

    /// The place, from 1, that this run has or would have among `entries`.
    pub fn rank(&self, entries: &[Entry]) -> Option<usize> {
        let better = self.table()?.members(entries).filter(|it| it.header.order() < self.order());
        Some(1 + better.count())
    }

    pub fn is_record(&self, entries: &[Entry]) -> bool {
        self.standing.merit > Some(0) && self.rank(entries) == Some(1)
    }

    /// The result as its table shows it, which for Collect is the score of the first minute.
    pub fn ranked_standing(&self) -> Standing {
        let mut standing = self.standing;
        if self.setup.mode.ranking == Ranking::FirstMinute {
            standing.score = standing.merit.unwrap_or(standing.score);
        }
        standing
    }

    /// Lower is better. Of two equal runs, the earlier keeps its place.
    fn order(&self) -> impl Ord + use<> {
        let time = if self.setup.mode.ranking == Ranking::Margin { self.length } else { Ticks(0) };
        (Reverse(self.standing.merit), time, self.date)
    }
}

impl Table {
    fn members<'a>(
        self,
        entries: impl IntoIterator<Item = &'a Entry>,
    ) -> impl Iterator<Item = &'a Entry> {
        entries.into_iter().filter(move |entry| entry.header.table() == Some(self))
    }

    /// The best [`TOP`] runs, best first.
    pub fn top<'a>(self, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<&'a Entry> {
        let mut top = Vec::from_iter(self.members(entries));
        top.sort_by_key(|&entry| (entry.header.order(), &entry.path));
        top.truncate(TOP);
        top
    }

    pub fn best(self, entries: &[Entry]) -> Option<&Entry> {
        self.members(entries).min_by_key(|entry| entry.header.order())
    }
}

#[cfg(test)]
mod tests {
    use jiff::Timestamp;

    use super::*;
    use crate::games::Mode;
    use crate::games::court::versus;
    use crate::games::grid::snake;

    fn entry(mode: &'static Mode, merit: Option<u32>, ticks: u32, second: i64) -> Entry {
        let header = Header {
            setup: Setup::new(mode),
            seed: 0,
            kind: Kind::Fresh,
            date: Timestamp::from_second(second).unwrap(),
            length: Ticks(ticks),
            standing: Standing { merit, ..Standing::default() },
        };
        Entry { header, path: second.to_string().into() }
    }

    fn seconds(mode: &'static Mode, entries: &[Entry]) -> Vec<i64> {
        let top = Table { setup: Setup::new(mode), day: None }.top(entries);
        top.iter().map(|entry| entry.header.date.as_second()).collect()
    }

    #[test]
    fn scores_rank_by_size_and_then_by_who_was_first() {
        let entries = [(5, 10, 3), (9, 50, 2), (5, 99, 1)]
            .map(|(n, ticks, at)| entry(&snake::MODE, Some(n), ticks, at));
        assert_eq!(seconds(&snake::MODE, &entries), [2, 1, 3]);
        assert_eq!(entries[0].header.rank(&entries), Some(3));
    }

    #[test]
    fn matches_rank_only_wins_by_margin_and_then_by_time() {
        let results = [(Some(5), 99, 1), (Some(5), 10, 2), (None, 1, 3), (Some(6), 500, 4)];
        let entries = results.map(|(margin, ticks, at)| entry(&versus::MODE, margin, ticks, at));
        assert_eq!(seconds(&versus::MODE, &entries), [4, 2, 1]);
    }

    #[test]
    fn other_options_and_other_kinds_of_run_stay_out_of_a_table() {
        let mut entries =
            Vec::from_iter((0..16).map(|at| entry(&snake::MODE, Some(99 - at), 1, at.into())));
        entries[0].header.setup = entries[0].header.setup.cycled(1, 1);
        for (entry, kind) in entries[1..].iter_mut().zip([
            Kind::Seeded,
            Kind::Race,
            Kind::Practice,
            Kind::Daily(Day(1)),
        ]) {
            entry.header.kind = kind;
        }
        assert_eq!(seconds(&snake::MODE, &entries), Vec::from_iter(5..15));
    }
}
