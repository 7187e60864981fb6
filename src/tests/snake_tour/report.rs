//! How families of bots fare on each stage.

use std::ops::Range;

use blipcade::games::StageId;
use blipcade::games::grid::snake::STAGES;
use blipcade::games::grid::snake::tour::Style;

use super::players::{Ability, Attempt, play, search};

pub struct Family {
    /// The reaction and the timing error of each member, in ms, and what a turn costs it.
    members: &'static [(f32, f32, u8)],
    seeds: Range<u64>,
}

/// The speeds, pars and order of the stages were set by this family.
const TUNING: Family = Family {
    members: &[(200.0, 24.0, 1), (250.0, 28.0, 2), (300.0, 32.0, 3), (400.0, 36.0, 2)],
    seeds: 0..24,
};

/// This one only checks them.
pub const CHECKING: Family = Family {
    members: &[(220.0, 33.0, 2), (280.0, 25.0, 4), (340.0, 35.0, 1), (380.0, 27.0, 3)],
    seeds: 1000..1024,
};

impl Family {
    /// At most `seeds` attempts by each member.
    pub fn attempts(&self, stage: StageId, seeds: usize) -> Vec<Attempt> {
        let mut attempts = Vec::new();
        for (member, &(reaction_ms, timing_error_ms, turn)) in (0..).zip(self.members) {
            let style = Style { turn, ..Style::STEADY };
            let ability = Ability { reaction_ms, timing_error_ms, style };
            let seeds = self.seeds.clone().take(seeds);
            attempts.extend(seeds.map(|seed| play(stage, ability, 16 * seed + member)));
        }
        attempts
    }
}

/// The median time of the attempts that cleared their stage.
pub fn median_seconds(attempts: &[Attempt]) -> f64 {
    let cleared = attempts.iter().filter(|it| it.stars() > 0);
    let mut lengths = Vec::from_iter(cleared.map(|it| it.run.header.length));
    lengths.sort();
    lengths.get(lengths.len() / 2).map_or(f64::NAN, |length| length.seconds())
}

fn summary(attempts: &[Attempt]) -> String {
    let percent = |is_counted: fn(&Attempt) -> bool| {
        100 * attempts.iter().filter(|it| is_counted(it)).count() / attempts.len()
    };
    format!(
        "{:4}% {:4}% {:4}% {:6.2} {:5.1}",
        percent(|it| it.stars() > 0),
        percent(|it| it.stars() > 0 && it.losses == 0),
        percent(|it| it.stars() == 3),
        attempts.iter().map(|it| it.losses).sum::<u32>() as f32 / attempts.len() as f32,
        median_seconds(attempts),
    )
}

fn print_table(family: &Family) {
    println!("stage                 par search  clear clean three losses  time");
    for info in STAGES.infos() {
        let stage = info.id;
        let best = search(stage).map_or(f64::NAN, |it| it.run.header.length.seconds());
        let figures = summary(&family.attempts(stage, usize::MAX));
        println!("{stage} {:16} {:4} {best:6.1}  {figures}", info.key, info.par.seconds());
    }
}

#[test]
#[ignore = "prints a report"]
fn of_the_tuning_family() {
    print_table(&TUNING);
}

#[test]
#[ignore = "prints a report"]
fn of_the_checking_family() {
    print_table(&CHECKING);
}
