//! Whether the games are fair and well balanced, judged by bots.
//!
//! The ignored test runs the same checks at length, and prints the figures:
//! `cargo test --release --test whole tuning -- --ignored --nocapture`

use blipcade::games::court::ComputerPlayer;
use blipcade::games::court::versus::{Length, Rival, Versus};
use blipcade::games::grid::CELLS;
use blipcade::games::grid::snake::{SnakeGame, TERMS};
use blipcade::games::grid::{Maze, Speed};
use blipcade::games::{Ending, Rules, Side, TickInput, Ticks};
use blipcade::geometry::Rng;

use crate::bots::{CASUAL, tour};

const HOUR: u32 = Ticks::from_seconds(3600).0;

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values = Vec::from_iter(values);
    values.sort();
    values[values.len() / 2]
}

/// The share of matches that the bottom player wins. With no level, that is the 250 ms bot.
fn wins(bottom: Option<Rival>, top: Rival, matches: u64) -> f32 {
    let mut lengths = Vec::new();
    let won = (0..matches).filter(|&seed| {
        let skill = bottom.and_then(Rival::skill).unwrap_or(CASUAL);
        let mut versus = Versus::new(top, Length::Eleven, seed);
        let mut player = ComputerPlayer::new(skill, Rng::new(!seed));
        let length = (0..HOUR).find(|_| {
            let paddle =
                bottom.unwrap_or(Rival::Normal).play(&mut player, &versus.duel.court, Side::Bottom);
            versus.tick(TickInput::paddle(paddle.units()));
            versus.standing().ending.is_some()
        });
        lengths.push(Ticks(length.expect("every match ends")));
        versus.standing().ending == Some(Ending::Won)
    });
    let share = won.count() as f32 / matches as f32;
    let name = bottom.map_or("250 ms bot".to_owned(), |level| format!("{level:?}"));
    println!(
        "{name} beats {top:?} in {:.1}% of {matches} matches of about {}",
        100.0 * share,
        median(lengths.into_iter())
    );
    share
}

fn ladder(matches: u64) {
    assert!(wins(Some(Rival::Normal), Rival::Easy, matches) >= 0.8);
    assert!(wins(Some(Rival::Hard), Rival::Normal, matches) >= 0.8);
    assert!(wins(None, Rival::Easy, matches) >= 0.8);
    let against_hard = wins(None, Rival::Hard, matches);
    assert!(against_hard > 0.0 && against_hard < wins(None, Rival::Normal, matches));
}

#[test]
fn each_rival_beats_the_one_below_and_hard_can_be_beaten() {
    ladder(20);
}

#[test]
#[ignore = "slow without optimization"]
fn at_length() {
    ladder(200);
}

#[test]
fn filling_the_board_wins_snake() {
    let mut snake = SnakeGame::new(TERMS, Speed::Fast, Maze::Open, 1);
    while snake.standing().ending.is_none() {
        snake.tick(TickInput::turn(Some(tour(snake.snake().head()))));
    }
    assert_eq!((snake.standing().ending, snake.snake().length()), (Some(Ending::Won), CELLS));
}
