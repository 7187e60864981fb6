//! How hard each rival is, how long its points take, and whether its habit can be beaten.

use std::ops::Range;

use blipcade::games::court::versus::ladder::{Habit, Ladder, V1};
use blipcade::games::court::{Skill, per_tick};
use blipcade::games::{Assists, StageId};

use super::bots::{Bot, Plan, Record};
use crate::bots::CASUAL;

/// The 250 ms bot's share of wins that each rival is meant to allow, in percent.
const INTENDED_WINS: [f64; 6] = [95.0, 80.0, 65.0, 50.0, 35.0, 20.0];
/// The rivals were tuned with the 250 ms bot on seeds from 0, and never on seeds from here.
const FRESH_SEED: u64 = 2_000_000;

fn record(stage: StageId, skill: Skill, plan: Plan, seeds: Range<u64>) -> Record {
    let mut record = Record::default();
    for seed in seeds {
        record.play(Ladder::new(V1, stage, Assists::NONE, seed), Bot::new(skill, plan, seed));
    }
    record
}

fn fresh_seeds(count: u64) -> Range<u64> {
    FRESH_SEED..FRESH_SEED + count
}

#[test]
fn the_ladder_rises_evenly_and_its_points_are_short() {
    for (stage, intended) in V1.tour.stages().zip(INTENDED_WINS) {
        let record = record(stage, CASUAL, Plan::Plain, fresh_seeds(150));
        let summary = record.summary();
        assert!((record.win_percent() - intended).abs() <= 10.0, "{stage}: {summary}");
        assert!(record.median_point_seconds() < 10.0, "{stage}: {summary}");
        assert!((20.0..=90.0).contains(&record.match_seconds(50)), "{stage}: {summary}");
    }
}

#[test]
fn playing_on_a_rivals_habit_wins_clearly_more_points() {
    for stage in V1.tour.stages() {
        let points = |plan| record(stage, CASUAL, plan, fresh_seeds(60)).point_percent();
        let plain = points(Plan::Plain);
        let exploiting = points(Plan::Exploiting);
        assert!(exploiting >= plain + 8.0, "{stage}: {exploiting:.0}% against {plain:.0}%");
    }
}

#[test]
#[ignore = "prints the figures"]
fn report() {
    let print = |name: &str, skill, plan, seeds: Range<u64>| {
        println!("{name}, {plan:?}, seeds {seeds:?}");
        for stage in V1.tour.stages() {
            println!("  {stage}  {}", record(stage, skill, plan, seeds.clone()).summary());
        }
    };
    println!("A match's times are the 5th, 50th and 95th percentiles.");
    for plan in [Plan::Plain, Plan::Exploiting] {
        print("250 ms, tuned with", CASUAL, plan, 0..300);
        print("250 ms", CASUAL, plan, fresh_seeds(300));
        for (milliseconds, aim_error, speed) in
            [(200, 20.0, 1450.0), (300, 10.0, 1900.0), (400, 18.0, 1450.0)]
        {
            let reaction_ticks = milliseconds * 240 / 1000;
            let skill = Skill { reaction_ticks, aim_error, speed: per_tick(speed) };
            let name = format!("{milliseconds} ms, error {aim_error}, speed {speed}");
            print(&name, skill, plan, fresh_seeds(60));
        }
    }
    println!("Percent of points won against each rival, by the answer to each habit");
    for habit in
        [Habit::Chases, Habit::Lumbers, Habit::HugsWalls, Habit::Spins, Habit::CallsSmashes]
    {
        let points = |stage| record(stage, CASUAL, Plan::Against(habit), fresh_seeds(40));
        let row = Vec::from_iter(V1.tour.stages().map(|stage| points(stage).point_percent()));
        println!("  {row:2.0?} {habit:?}");
    }
}
