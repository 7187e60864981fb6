//! The stages' pictures, and the fairness of their rules.

use crate::games::grid::view::Corners;
use Direction::*;

use super::beat::WARNING_STEPS;
use super::rules::{COUNT_TICKS, CRASH_TICKS};
use super::stage::{Stage, Tile};
use super::{Level, StageGame, Style, TOUR, stages};
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::{CELL, COLUMNS, Cell, Occupant};
use crate::games::{Assists, Cues, Ending, Rules, TickInput};
use crate::geometry::{Direction, Rng};

fn all_stages() -> impl Iterator<Item = &'static Stage> {
    TOUR.stages().map(stages::stage)
}

fn game(key: &str, assists: Assists) -> StageGame {
    StageGame::new(TOUR.stages().find(|&id| stages::stage(id).key == key).unwrap(), assists)
}

fn step(level: &mut Level, way: Direction) {
    assert!(!level.is_fatal(way));
    level.step(way, &mut Cues::default());
}

/// Plays with no input for as long as `goes_on`, and gives the ticks that it took.
fn idle(game: &mut StageGame, goes_on: impl Fn(&StageGame) -> bool) -> u32 {
    let start = game.goals.played.0;
    while goes_on(game) {
        game.tick(TickInput::default(), &mut Cues::default());
    }
    game.goals.played.0 - start
}

#[test]
fn every_picture_is_whole_and_has_its_things_in_the_right_numbers() {
    for stage in all_stages() {
        let key = stage.key;
        assert!(stage.picture.iter().all(|row| row.len() == usize::from(COLUMNS)), "{key}");
        let count =
            |symbols: &str| stage.picture.concat().matches(|it| symbols.contains(it)).count();
        assert_eq!([count("<>^v"), count("E")], [1, 1], "{key}");
        assert!(["P", "Q", "R", "S"].iter().all(|it| [0, 2].contains(&count(it))), "{key}");
        for (its_key, gates) in [("a", "A"), ("b", "B"), ("c", "C")] {
            assert_eq!(count(its_key), usize::from(count(gates) > 1), "{key}");
        }
        let crops = Level::new(stage).apples.crops();
        assert!((1..=crops).all(|crop| count(&crop.to_string()) > 0), "{key}");
        if count("=+") > 0 {
            assert!(stage.beat_steps >= 2 * WARNING_STEPS, "{key}");
            assert!(WARNING_STEPS * stage.step_ms >= 700, "{key}");
        }
    }
}

#[test]
fn every_snake_starts_on_bare_floor_with_most_of_a_second_before_it() {
    for stage in all_stages() {
        let mut level = Level::new(stage);
        let is_floor = |cell| stage.tile(cell) == Tile::Floor;
        assert!(level.snake().cells().skip(1).all(is_floor), "{}", stage.key);
        let heading = level.snake().heading();
        for _ in 0..800 / stage.step_ms {
            assert!(!level.is_fatal(heading), "{}", stage.key);
            step(&mut level, heading);
        }
    }
}

#[test]
fn every_cell_can_be_reached_with_the_keys_found_on_the_way_and_none_is_a_dead_end() {
    for stage in all_stages() {
        let level = Level::new(stage);
        let is_open = |cell: Cell, reached: &[Cell]| match stage.tile(cell) {
            Tile::Wall => false,
            Tile::Gate(lock) => stage.cells_of(Tile::Key(lock)).all(|key| reached.contains(&key)),
            _ => true,
        };
        let mut reached = vec![level.snake().head()];
        let mut known = 0;
        while known < reached.len() {
            known = reached.len();
            for index in 0..known {
                for cell in Direction::ALL.map(|way| level.board.destination(reached[index], way)) {
                    if !reached.contains(&cell) && is_open(cell, &reached) {
                        reached.push(cell);
                    }
                }
            }
        }
        for (cell, _) in stage.tiles().filter(|&(_, tile)| tile != Tile::Wall) {
            assert!(reached.contains(&cell), "{}: {cell:?} is cut off", stage.key);
            let ways = Direction::ALL.iter().filter(|&&way| is_open(cell.step(way), &reached));
            assert!(ways.count() >= 2, "{}: {cell:?} is a dead end", stage.key);
        }
    }
}

#[test]
fn every_portal_has_two_clear_cells_on_each_side() {
    for stage in all_stages() {
        let level = Level::new(stage);
        for &end in level.board.portals().iter().flatten() {
            let around = Direction::ALL.map(|way| [end.step(way), end.step(way).step(way)]);
            let is_clear = |&cell: &Cell| {
                !matches!(stage.tile(cell), Tile::Wall | Tile::Gate(_) | Tile::Shutter { .. })
            };
            assert!(around.iter().flatten().all(is_clear), "{}: {end:?}", stage.key);
        }
    }
}

#[test]
fn no_wandering_gets_a_body_crushed_or_leaves_a_stage_that_cannot_be_won() {
    let mut rng = Rng::new(7);
    for stage in all_stages() {
        let mut level = Level::new(stage);
        for steps in 0..4000 {
            let is_lost = steps < 600 && rng.below(4) == 0;
            let way =
                if is_lost { Direction::ALL[rng.below(4)] } else { level.best_way(Style::STEADY) };
            if level.is_cleared {
                break;
            } else if !level.is_fatal(way) {
                step(&mut level, way);
            } else if !is_lost || rng.below(10) == 0 {
                level.restart();
            }
            let is_its_own = |cell| level.board.occupant(cell) == Some(Occupant::Snake(PLAYER));
            assert!(level.snake().cells().all(is_its_own), "{}", stage.key);
        }
        assert!(level.is_cleared, "{}", stage.key);
    }
}

#[test]
fn a_shutter_waits_for_the_head_before_it_and_shuts_behind_the_tail() {
    let mut level = game("heartbeat", Assists::NONE).level;
    let shutter = Cell::new(14, 7);
    while level.snake().head().step(Right).step(Right) != shutter {
        step(&mut level, Right);
    }
    level.beat.steps = level.beat.length - 1;
    step(&mut level, Right);
    assert_eq!(level.board.occupant(shutter.step(Up)), Some(Occupant::Barrier));
    step(&mut level, Right);
    while level.snake().cells().any(|cell| cell == shutter) {
        step(&mut level, Right);
    }
    assert_eq!(level.board.occupant(shutter), Some(Occupant::Barrier));
}

#[test]
fn a_toadstool_takes_four_cells_and_brings_back_the_last_apple() {
    let mut level = game("first-bites", Assists::NONE).level;
    level.full_length = 8;
    (0..7).for_each(|_| step(&mut level, Right));
    let food = level.food_left();
    assert_eq!(level.snake().length(), 9);
    level.toadstools.push(level.snake().head().step(Right));
    step(&mut level, Right);
    assert_eq!(level.snake().length(), 5);
    assert_eq!(level.food_left(), food + 1);
    assert!(level.toadstools.is_empty());
}

#[test]
fn a_crash_costs_a_life_keeps_the_food_eaten_and_the_third_ends_the_stage() {
    let mut game = game("long-tail", Assists::NONE);
    let start = game.level.snake().head();
    idle(&mut game, StageGame::is_moving);
    let food = game.level.food_left();
    assert!(food < game.food);
    assert_eq!(idle(&mut game, |it| !it.is_moving()), CRASH_TICKS + 1 + 3 * COUNT_TICKS);
    assert_eq!(game.level.snake().head(), start);
    assert_eq!(game.level.food_left(), food);
    idle(&mut game, |it| it.standing().ending.is_none());
    assert_eq!(game.standing().ending, Some(Ending::Lost));
    assert_eq!(game.goals.losses, 3);
}

#[test]
fn endless_lives_never_run_out() {
    let mut game = game("long-tail", Assists { endless_lives: true, ..Assists::NONE });
    idle(&mut game, |it| it.goals.losses < 5);
    assert_eq!(game.standing().ending, None);
}

#[test]
fn a_body_in_a_portal_is_drawn_only_on_its_own_cells_and_reaches_both_ends() {
    let mut game = game("whirlpools", Assists::NONE);
    let mut ticks_in_portal = 0;
    while game.standing().ending.is_none() {
        game.tick(game.demo_input(), &mut Cues::default());
        let board = &game.level.board;
        let pose = board.pose(PLAYER, 0.5);
        let mut points = Vec::new();
        pose.each_piece(pose.head_place, pose.tail_place, Corners::Smooth, |[from, to], _| {
            points.extend([0.01, 0.5, 0.99].map(|share| from.lerp(to, share)));
        });
        let is_on_snake =
            |&point| board.occupant(Cell::holding(point)) == Some(Occupant::Snake(PLAYER));
        assert!(points.iter().all(is_on_snake));
        if pose.head_place > 0.0 {
            assert!(pose.facing().dot(pose.forward(0.0)) > 0.99, "the head looks the way it goes");
        }
        if pose.snake.body[0].is_in_portal() {
            ticks_in_portal += 1;
            for end in board.portals()[0] {
                assert!(points.iter().any(|&point| (point - end.centre()).length() < CELL / 4.0));
            }
        }
    }
    assert!(ticks_in_portal > 0);
}
