//! Snake's rules, above all its steering.

use Direction::*;
use strum::VariantArray;

use super::*;
use crate::games::grid::{BOARD, CELL};

/// A snake with nothing to eat.
fn fasting(speed: Speed, maze: Maze) -> Snake {
    Snake { food: None, ..Snake::new(speed, maze, 0) }
}

fn tick(snake: &mut Snake, turn: Option<Direction>) {
    snake.tick(Input::turn(turn), &mut Cues::default());
}

/// Presses the turns on consecutive ticks, and plays until the head has moved or died.
fn step(snake: &mut Snake, turns: &[Direction]) -> Cell {
    let (from, mut turns) = (snake.head(), turns.iter().copied());
    while snake.head() == from && snake.ending.is_none() {
        tick(snake, turns.next());
    }
    snake.head()
}

fn feed(snake: &mut Snake) {
    snake.food = Some(snake.head().step(snake.steering.next()));
    step(snake, &[]);
}

/// A snake in the box whose step into the right wall has just come due.
fn at_the_wall(speed: Speed) -> Snake {
    let mut snake = fasting(speed, Maze::Box);
    while snake.waited_ticks == 0 {
        tick(&mut snake, None);
    }
    assert_eq!(snake.head(), Cell::new(28, 7));
    snake
}

#[test]
fn food_adds_a_cell_and_a_point() {
    let mut snake = fasting(Speed::Normal, Maze::Open);
    assert_eq!(snake.length(), 3);
    feed(&mut snake);
    assert_eq!((snake.length(), snake.score), (4, 1));
}

#[test]
fn two_presses_in_one_step_make_a_u_turn() {
    let mut snake = fasting(Speed::Fast, Maze::Open);
    assert_eq!(step(&mut snake, &[Up, Left]), Cell::new(6, 6));
    assert_eq!(step(&mut snake, &[]), Cell::new(5, 6));
}

#[test]
fn a_fatal_step_waits_80_ms_for_a_saving_turn() {
    for &speed in <Speed as VariantArray>::VARIANTS {
        for (late_ticks, ending) in [(0, None), (18, None), (19, Some(Ending::Lost))] {
            let mut snake = at_the_wall(speed);
            (0..late_ticks).for_each(|_| tick(&mut snake, None));
            assert_eq!(snake.ending, ending);
            if ending.is_none() {
                tick(&mut snake, Some(Up));
                assert_eq!(snake.head(), Cell::new(28, 6));
            }
        }
    }
}

#[test]
fn a_turn_into_a_wall_can_be_taken_back() {
    let mut snake = at_the_wall(Speed::Normal);
    step(&mut snake, &[Up]);
    tick(&mut snake, Some(Right));
    while snake.waited_ticks == 0 {
        tick(&mut snake, None);
    }
    // A reversal of the waiting turn, which the queue alone would ignore.
    assert_eq!(step(&mut snake, &[Left]), Cell::new(27, 6));
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_and_the_one_before_it_kills() {
    for (meals, ending) in [(1, None), (2, Some(Ending::Lost))] {
        let mut snake = fasting(Speed::Normal, Maze::Open);
        (0..meals).for_each(|_| feed(&mut snake));
        snake.food = None;
        for turn in [Up, Left, Down] {
            step(&mut snake, &[turn]);
        }
        assert_eq!(snake.ending, ending);
    }
}

#[test]
fn a_turn_happens_in_the_cell_that_held_most_of_the_drawn_head() {
    for &speed in <Speed as VariantArray>::VARIANTS {
        for (ticks, between) in
            (0..150).flat_map(|ticks| [(ticks, 0.01), (ticks, 0.5), (ticks, 0.99)])
        {
            let mut snake = fasting(speed, Maze::Open);
            (0..ticks).for_each(|_| tick(&mut snake, None));
            let seen = Cell::holding(snake.drawn_head(between) + Vec2::splat(0.001));
            assert_eq!(step(&mut snake, &[Up]), seen.step(Up), "{speed:?} after {ticks}");
        }
    }
}

#[test]
fn head_and_tail_slide_without_a_jump_through_meals_corners_and_edges() {
    let mut snake = Snake::new(Speed::Slow, Maze::Open, 4);
    let ends = |snake: &Snake| [snake.drawn_head(0.0), snake.drawn_tail(0.0).0];
    for clock in 0..20_000 {
        let before = ends(&snake);
        // A staircase, with presses at every point of a step but the last fifth.
        let turn = (clock % 157 == 0 && snake.steering.progress(1.0) < 0.8)
            .then(|| [Up, Right][clock / 157 % 2]);
        tick(&mut snake, turn);
        for moved in before.into_iter().zip(ends(&snake)).map(|(from, to)| to - from) {
            let wrapped = |by: f32, side: f32| by.abs().min((by.abs() - side).abs());
            assert!(
                wrapped(moved.x, BOARD.size().x).max(wrapped(moved.y, BOARD.size().y)) < CELL / 8.0
            );
        }
    }
    assert!(snake.meals > 0 && snake.ending.is_none());
}

#[test]
fn every_fifth_meal_brings_a_bonus_that_pays_five_or_runs_out() {
    let mut snake = fasting(Speed::Normal, Maze::Open);
    (0..5).for_each(|_| feed(&mut snake));
    snake.food = None;
    let (mut ignoring, bonus) = (snake.clone(), snake.bonus.expect("a bonus"));

    snake.bonus = Some(Bonus { cell: snake.head().step(Right), ..bonus });
    step(&mut snake, &[]);
    assert_eq!((snake.score, snake.length()), (10, 8));

    ignoring.bonus = Some(Bonus { cell: Cell::new(0, 0), ..bonus });
    let shown = (1..).find(|_| (step(&mut ignoring, &[]), ignoring.bonus).1.is_none());
    assert_eq!((shown, ignoring.score), (Some(BONUS_STEPS), 5));
}
