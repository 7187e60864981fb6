//! Whether the games are fair and well balanced, judged by bots.
//!
//! The ignored test runs the same checks at length, and prints the figures:
//! `cargo test --release --test whole tuning -- --ignored --nocapture`

use blipcade::games::court::ComputerPlayer;
use blipcade::games::court::rally::Rally;
use blipcade::games::court::versus::{Length, Rival, Versus};
use blipcade::games::grid::CELLS;
use blipcade::games::grid::snake::{SnakeGame, TERMS};
use blipcade::games::grid::{Maze, Speed};
use blipcade::games::{CueKind, Cues, Ending, Rules, Side, TickInput, Ticks};
use blipcade::geometry::Rng;

use crate::bots::{Ace, CASUAL, casual_rally, tour};

const HOUR: u32 = Ticks::from_seconds(3600).0;

fn median<T: Ord + Copy>(values: impl Iterator<Item = T>) -> T {
    let mut values = Vec::from_iter(values);
    values.sort();
    values[values.len() / 2]
}

/// Also checks the promises of fairness on every crossing that the ace plays.
fn ace_clears(seeds: u64, stages: u32) {
    let mut slowest_stage = 0;
    let mut least_warning = u32::MAX;
    let mut longest_crossing = 0;
    for seed in 0..seeds {
        let mut rally = Rally::new(seed);
        let mut ace = Ace::new(seed);
        let mut in_stage = 0;
        let mut in_crossing = 0;
        let mut deflected_at = None;
        while rally.stage <= stages {
            let mut cues = Cues::default();
            rally.tick(ace.input(&rally), &mut cues);
            in_stage += 1;
            in_crossing += u32::from(rally.court.is_flying());
            slowest_stage = slowest_stage.max(in_stage);
            longest_crossing = longest_crossing.max(in_crossing);
            for cue in cues.iter() {
                match cue.kind {
                    CueKind::ColliderHit => deflected_at = Some(in_crossing),
                    CueKind::PaddleHit { .. } => {
                        least_warning = deflected_at
                            .take()
                            .map_or(least_warning, |at| least_warning.min(in_crossing - at));
                        in_crossing = 0;
                    }
                    CueKind::StageCleared { .. } => {
                        in_stage = 0;
                        deflected_at = None;
                    }
                    _ => {}
                }
            }
            assert!(rally.lives == 3 && in_stage < HOUR / 20, "seed {seed}, stage {}", rally.stage);
        }
    }
    let [slowest_stage, least_warning, longest_crossing] =
        [slowest_stage, least_warning, longest_crossing].map(|ticks| Ticks(ticks).seconds());
    println!(
        "ace: {stages} stages on {seeds} seeds; slowest stage {slowest_stage:.0} s, least warning {least_warning:.3} s, longest crossing {longest_crossing:.1} s"
    );
    assert!((0.3..1.0).contains(&least_warning) && longest_crossing < 10.0);
}

fn casual_rallies(games: u64) {
    let play = |seed, aim| {
        let mut rally = Rally::new(seed);
        let mut player = ComputerPlayer::new(CASUAL, Rng::new(seed));
        let ticks = (0..HOUR).take_while(|_| {
            rally.tick(casual_rally(&mut player, &rally, aim), &mut Cues::default());
            rally.lives > 0
        });
        (Ticks(ticks.count() as u32), rally.standing().score(), rally.stage)
    };
    let aiming = Vec::from_iter((0..games).map(|seed| play(seed, true)));
    let length = median(aiming.iter().map(|it| it.0));
    let score = median(aiming.iter().map(|it| it.1));
    let centring = median((0..games).map(|seed| play(seed, false).1));
    let stage = median(aiming.iter().map(|it| it.2));
    println!(
        "250 ms bot, medians of {games}: lasts {length}, stage {stage}, scores {score}; centring only scores {centring}"
    );
    assert!((120.0..=300.0).contains(&length.seconds()));
    assert!(centring * 3 < score);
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
            versus.tick(TickInput::paddle(paddle.units()), &mut Cues::default());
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
fn a_perfect_player_clears_rally_by_keyboard_and_is_always_warned() {
    ace_clears(1, 24);
}

#[test]
fn a_fair_player_lasts_minutes_in_rally_and_aiming_pays() {
    casual_rallies(21);
}

#[test]
fn each_rival_beats_the_one_below_and_hard_can_be_beaten() {
    ladder(20);
}

#[test]
#[ignore = "slow without optimization"]
fn at_length() {
    ace_clears(5, 112);
    casual_rallies(201);
    ladder(200);
}

#[test]
fn filling_the_board_wins_snake() {
    let mut snake = SnakeGame::new(TERMS, Speed::Fast, Maze::Open, 1);
    while snake.standing().ending.is_none() {
        snake.tick(TickInput::turn(Some(tour(snake.snake().head()))), &mut Cues::default());
    }
    assert_eq!((snake.standing().ending, snake.snake().length()), (Some(Ending::Won), CELLS));
}
