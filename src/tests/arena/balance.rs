//! How the rivals fare against each other. The whole report:
//!
//! `cargo test --release --test whole arena::balance -- --ignored --nocapture`

use std::time::Instant;

use blipcade::games::Ticks;
use blipcade::games::grid::Speed;
use blipcade::games::grid::arena::Skill::{Easy, Hard, Normal};
use blipcade::runs::Playback;

use super::matches::Tally;
use crate::bots;
use crate::driver::setup;

/// The rivals were tuned on seeds below this.
const FIRST_SEED: u64 = 1000;

#[test]
fn each_level_wins_most_rounds_against_the_one_below() {
    for pair in [[Normal, Easy], [Hard, Normal]] {
        let tally = Tally::of(&pair, Speed::Normal, FIRST_SEED..FIRST_SEED + 8);
        assert!(tally.rounds_won[0] > tally.rounds_won[1], "{pair:?}: {}", tally.describe());
    }
}

#[test]
#[ignore = "a report"]
fn report() {
    for pair in [[Normal, Easy], [Hard, Normal]] {
        let tally = Tally::of(&pair, Speed::Normal, FIRST_SEED..FIRST_SEED + 200);
        println!("{pair:?}: {}", tally.describe());
    }
    for rivals in [&[Normal; 4][..], &[Normal; 3], &[Normal; 2], &[Easy; 4], &[Hard; 4]] {
        let mut tally = Tally::default();
        let mut seed = FIRST_SEED;
        while tally.decided_rounds() < 1000 {
            tally.play(rivals, Speed::Normal, seed);
            seed += 1;
        }
        let unevenness = tally.unevenness(rivals.len());
        println!("{rivals:?}: chi-squared {unevenness:.1}; {}", tally.describe());
    }
    let run = bots::demo(setup("arena skill=hard speed=fast"), 1, Ticks::from_seconds(600));
    let seconds = run.header.length.seconds();
    let start = Instant::now();
    Playback::new(run.into()).unwrap();
    println!("verify: {:.0} times real time", seconds / start.elapsed().as_secs_f64());
}
