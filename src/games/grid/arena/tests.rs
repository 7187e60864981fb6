//! The rules of a step. Every case is played in both orders of the seats.

use Direction::*;

use super::TERMS;
use super::cell_set::CellSet;
use super::layout::{self, Corner};
use super::round::{Fate, Round, id_of};
use super::step::{self, Turns};
use crate::games::grid::{Cell, Maze, Snake, Speed};
use crate::games::{Events, Seat};
use crate::geometry::{Direction, Rng};

/// At the normal speed.
const TICKS_TO_FIRST_STEP: u32 = 20;
const TICKS_TO_END_OF_GRACE: u32 = 38;

/// A head's column and row, and its heading.
type Start = (u8, u8, Direction);

/// Gives `check` a round of two snakes and their seats, and then the same with the seats exchanged.
fn in_both_orders(starts: [Start; 2], walls: &[Cell], check: impl Fn(&mut Round, [Seat; 2])) {
    for seats in [[Seat::First, Seat::Second], [Seat::Second, Seat::First]] {
        let by_seat = seats.map(|seat| starts[seat as usize]).into_iter();
        let snakes =
            by_seat.map(|(x, y, way)| Snake::new(Cell::new(x, y), way, Speed::Normal.step_ms()));
        check(
            &mut Round::with_snakes(TERMS, snakes, walls.iter().copied().collect(), Rng::new(1)),
            seats,
        );
    }
}

fn play_until(round: &mut Round, tick: u32) {
    while round.time.0 < tick && !round.is_over() {
        step::tick(round, Turns::default(), &mut Events::default());
    }
}

fn press(round: &mut Round, seat: Seat, turn: Direction) {
    let mut turns = Turns::default();
    turns[seat as usize] = Some(turn);
    round.press(seat, turn, false);
    step::tick(round, turns, &mut Events::default());
}

#[test]
fn equal_heads_that_swap_or_share_food_both_die() {
    for column in [6, 7] {
        in_both_orders([(5, 5, Right), (column, 5, Left)], &[], |round, [one, other]| {
            round.food.remains[3] = CellSet::of(Cell::new(6, 5));
            play_until(round, TICKS_TO_FIRST_STEP);
            assert_eq!(round.fate(one), Some(Fate::TiedWith(other)));
            assert_eq!(round.fate(other), Some(Fate::TiedWith(one)));
            assert!(round.is_over() && round.winner().is_none());
        });
    }
}

#[test]
fn the_longer_head_lives_and_the_shorter_snake_turns_into_food() {
    for column in [6, 7] {
        in_both_orders([(4, 5, Right), (column, 5, Left)], &[], |round, [long, short]| {
            round.board.advance(id_of(long), Right, true);
            play_until(round, TICKS_TO_FIRST_STEP);
            assert_eq!(round.fate(short), Some(Fate::BeatenBy(long)));
            assert_eq!(round.winner(), Some(long));
            // In a swap, the winner stands on the only cell that would have been food.
            assert_eq!(round.food.remains[short as usize].count(), u32::from(column == 7));
        });
    }
}

#[test]
fn a_head_may_follow_a_leaving_tail_even_that_of_a_blocked_snake() {
    for walls in [&[][..], &[Cell::new(8, 5)]] {
        in_both_orders([(7, 5, Right), (5, 4, Down)], walls, |round, [_, follower]| {
            play_until(round, TICKS_TO_FIRST_STEP);
            assert_eq!(round.snake(follower).head(), Cell::new(5, 5));
        });
    }
}

#[test]
fn snakes_that_crash_in_the_same_step_draw() {
    let walls = [Cell::new(6, 5), Cell::new(6, 9)];
    in_both_orders([(5, 5, Right), (5, 9, Right)], &walls, |round, seats| {
        play_until(round, 2 * TICKS_TO_END_OF_GRACE);
        assert_eq!(seats.map(|seat| round.fate(seat)), [Some(Fate::HitWall); 2]);
        assert_eq!(round.winner(), None);
    });
}

#[test]
fn a_saving_turn_gains_no_step_and_holds_nobody_up() {
    in_both_orders([(5, 5, Right), (5, 9, Right)], &[Cell::new(6, 5)], |round, [late, other]| {
        play_until(round, 30);
        assert_eq!(round.snake(other).head(), Cell::new(6, 9));
        press(round, late, Up);
        play_until(round, 58);
        assert_eq!(round.snake(late).head(), Cell::new(5, 2));
        assert_eq!(round.snake(other).head(), Cell::new(8, 9));
    });
}

#[test]
fn a_saving_turn_never_takes_a_cell_from_a_snake_that_was_on_time() {
    in_both_orders([(4, 5, Right), (5, 3, Down)], &[Cell::new(6, 5)], |round, [late, other]| {
        round.board.advance(id_of(late), Right, true);
        play_until(round, 25);
        press(round, late, Up);
        play_until(round, 2 * TICKS_TO_END_OF_GRACE);
        assert_eq!(round.fate(late), Some(Fate::HitWall));
        assert_eq!(round.winner(), Some(other));
    });
}

#[test]
fn the_walls_end_a_round_that_nobody_would_lose() {
    in_both_orders([(5, 7, Right), (5, 6, Right)], &[], |round, seats| {
        play_until(round, 70 * 240);
        assert!(round.is_over() && round.time.seconds() >= 45.0);
        assert!(seats.iter().any(|&seat| round.fate(seat) == Some(Fate::HitClosingWall)));
    });
}

#[test]
fn every_maze_is_the_same_from_each_corner_and_leaves_the_starts_clear() {
    for &maze in <Maze as strum::VariantArray>::VARIANTS {
        let round = Round::new(TERMS, &Corner::ALL, Speed::Normal, maze, Rng::new(1));
        let snakes = CellSet::from_iter(round.seats().flat_map(|seat| round.snake(seat).cells()));
        assert!((snakes & layout::walls(maze)).is_empty(), "{maze:?}");
        for set in [round.walls, round.food.cells(), snakes] {
            for corner in Corner::ALL {
                assert_eq!(CellSet::from_iter(set.cells().map(|it| corner.mirror(it))), set);
            }
        }
    }
}

#[test]
fn a_snake_with_no_way_out_is_cut_off_by_the_one_that_shut_it_in() {
    let walls = [Cell::new(6, 5), Cell::new(5, 4)];
    in_both_orders([(5, 5, Right), (6, 6, Right)], &walls, |round, [trapped, other]| {
        play_until(round, 2 * TICKS_TO_END_OF_GRACE);
        assert_eq!(round.fate(trapped), Some(Fate::CutOffBy(other)));
    });
}
