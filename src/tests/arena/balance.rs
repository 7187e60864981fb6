//! How the rivals fare against each other. The whole report:
//!
//! `cargo test --release --test whole arena::balance -- --ignored --nocapture`

use blipcade::games::grid::Speed;
use blipcade::games::grid::arena::Skill::{Easy, Hard, Normal};

use super::matches::Tally;

/// The rivals were tuned on seeds below this.
const FIRST_SEED: u64 = 9000;

#[test]
fn each_level_wins_most_rounds_against_the_one_below() {
    for pair in [[Normal, Easy], [Hard, Normal]] {
        let tally = Tally::of(&pair, Speed::Normal, FIRST_SEED..FIRST_SEED + 8);
        assert!(tally.rounds_won[0] > tally.rounds_won[1], "{pair:?}: {}", tally.describe());
    }
}

#[test]
fn rivals_neither_twitch_nor_circle() {
    for skill in [Easy, Normal, Hard] {
        let tally = Tally::of(&[skill; 4], Speed::Normal, FIRST_SEED..FIRST_SEED + 6);
        assert!(tally.twitches < tally.steps / 100, "{skill:?}: {}", tally.describe());
        assert!(tally.circlings < tally.steps / 300, "{skill:?}: {}", tally.describe());
    }
}

#[test]
#[ignore = "slow without optimization"]
fn each_level_wins_75_to_95_percent_of_duels_against_the_one_below() {
    for pair in [[Normal, Easy], [Hard, Normal]] {
        let tally = Tally::of(&pair, Speed::Normal, FIRST_SEED..FIRST_SEED + 200);
        println!("{pair:?}: {}", tally.describe());
        assert!((150..=190).contains(&tally.matches_won[0]));
    }
}

#[test]
#[ignore = "slow without optimization"]
fn among_equals_seats_are_even_and_rounds_last_20_to_45_seconds() {
    /// By the number of seats, the chi-squared that chance passes once in a hundred times.
    const UNLIKELY: [f64; 5] = [0.0, 0.0, 6.63, 9.21, 11.34];
    for rivals in [&[Normal; 4][..], &[Normal; 3], &[Normal; 2], &[Easy; 4], &[Hard; 4]] {
        let mut tally = Tally::default();
        let mut seed = FIRST_SEED;
        while tally.decided_rounds() < 1000 {
            tally.play(rivals, Speed::Normal, seed);
            seed += 1;
        }
        let unevenness = tally.unevenness(rivals.len());
        println!("{rivals:?}: chi-squared {unevenness:.1}; {}", tally.describe());
        assert!(unevenness < UNLIKELY[rivals.len()]);
        assert!((20.0..=45.0).contains(&tally.seconds_at(0.5)));
    }
}
