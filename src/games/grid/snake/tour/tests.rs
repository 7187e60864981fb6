//! The stages' pictures, and the fairness of their rules.

use Direction::*;

use super::picture::Tile;
use super::rules::{COUNT_TICKS, CRASH_TICKS};
use super::shutters::WARNING_STEPS;
use super::{Level, Stage, StageGame, Style, best_way};
use crate::games::grid::snake::event::SnakeEvents;
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::snake::versions::{STAGES, TOUR_TERMS};
use crate::games::grid::view::{Corners, Pose};
use crate::games::grid::{CELL, Cell, Occupant};
use crate::games::{Assists, Ending, Rules, TickInput};
use crate::geometry::{Direction, Rng};

fn all_stages() -> impl Iterator<Item = &'static Stage> {
    STAGES.iter().map(|(_, stage)| stage)
}

fn game(key: &str, assists: Assists) -> StageGame {
    let (id, stage) = STAGES.iter().find(|(_, stage)| stage.key == key).unwrap();
    StageGame::new(TOUR_TERMS, id, stage, assists)
}

fn step(level: &mut Level, way: Direction) {
    assert!(!level.is_fatal(way));
    level.step(way, &mut SnakeEvents::default());
}

/// Plays with no input for as long as `goes_on`, and gives the ticks that it took.
fn idle(game: &mut StageGame, goes_on: impl Fn(&StageGame) -> bool) -> u32 {
    let start = game.goals.played.0;
    while goes_on(game) {
        game.tick(TickInput::default());
    }
    game.goals.played.0 - start
}

#[test]
fn a_fault_in_a_stage_names_its_line_and_its_cause() {
    for (right, wrong, line, cause) in [
        ("= 140", "= 0", 3, "nonzero"),
        ("pond", "swamp", 2, "unknown variant"),
        ("length", "lenght", 5, "unknown field"),
        (">.", ">?", 14, "'?' is not in the legend"),
        (">.", ">", 14, "30 symbols, not 29"),
        ("\"...>", "#", 6, "15 rows, not 14"),
        (">.", ">>", 6, "one start"),
        ("E", ".", 6, "one exit"),
        (">.", ">P", 6, "two ends"),
        (">.", ">A", 6, "one key"),
        (">.", ">a", 6, "two gates"),
        ("1..1..1", ".......", 6, "skip a number"),
        (">..", ">GG", 6, "one guardian"),
    ] {
        let text = include_str!("stages/v1/1-1.toml").replace(right, wrong);
        let fault = toml::from_str::<Stage>(&text).unwrap_err().to_string();
        assert!(fault.contains(&format!("line {line},")) && fault.contains(cause), "{fault}");
    }
}

#[test]
fn a_stage_has_a_beat_only_with_shutters_and_they_warn_in_time() {
    for stage in all_stages() {
        let shutters = Level::new(TOUR_TERMS, stage).shutters;
        assert_eq!(stage.beat_steps.is_none(), shutters.cells.is_empty(), "{}", stage.key);
        if stage.beat_steps.is_some() {
            assert!(shutters.beat_steps >= 2 * WARNING_STEPS, "{}", stage.key);
            assert!(WARNING_STEPS * stage.step_ms.get() >= 700, "{}", stage.key);
        }
    }
}

#[test]
fn every_snake_starts_on_bare_floor_with_most_of_a_second_before_it() {
    for stage in all_stages() {
        let mut level = Level::new(TOUR_TERMS, stage);
        let is_floor = |cell| stage.picture.tile(cell) == Tile::Floor;
        assert!(level.snake().cells().skip(1).all(is_floor), "{}", stage.key);
        let heading = level.snake().heading();
        for _ in 0..800 / stage.step_ms.get() {
            assert!(!level.is_fatal(heading), "{}", stage.key);
            step(&mut level, heading);
        }
    }
}

#[test]
fn every_cell_can_be_reached_with_the_keys_found_on_the_way_and_none_is_a_dead_end() {
    for stage in all_stages() {
        let level = Level::new(TOUR_TERMS, stage);
        let is_open = |cell: Cell, reached: &[Cell]| match stage.picture.tile(cell) {
            Tile::Wall => false,
            Tile::Gate(lock) => {
                stage.picture.cells_of(Tile::Key(lock)).all(|key| reached.contains(&key))
            }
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
        for (cell, _) in stage.picture.tiles().filter(|&(_, tile)| tile != Tile::Wall) {
            assert!(reached.contains(&cell), "{}: {cell:?} is cut off", stage.key);
            let ways = Direction::ALL.iter().filter(|&&way| is_open(cell.step(way), &reached));
            assert!(ways.count() >= 2, "{}: {cell:?} is a dead end", stage.key);
        }
    }
}

#[test]
fn every_portal_has_two_clear_cells_on_each_side() {
    for stage in all_stages() {
        let level = Level::new(TOUR_TERMS, stage);
        for &end in level.board.portals().iter().flatten() {
            let around = Direction::ALL.map(|way| [end.step(way), end.step(way).step(way)]);
            let is_clear = |&cell: &Cell| {
                !matches!(
                    stage.picture.tile(cell),
                    Tile::Wall | Tile::Gate(_) | Tile::Shutter { .. }
                )
            };
            assert!(around.iter().flatten().all(is_clear), "{}: {end:?}", stage.key);
        }
    }
}

#[test]
fn no_wandering_gets_a_body_crushed_or_leaves_a_stage_that_cannot_be_won() {
    let mut rng = Rng::new(7);
    for stage in all_stages() {
        let mut level = Level::new(TOUR_TERMS, stage);
        for steps in 0..4000 {
            let is_lost = steps < 600 && rng.below(4) == 0;
            let way = if is_lost {
                Direction::ALL[rng.below(4)]
            } else {
                best_way(&level, Style::STEADY)
            };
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
    level.steps = level.shutters.beat_steps - 1;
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
    assert!(food < game.total_food);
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
        game.tick(game.demo_input());
        let board = &game.level.board;
        let pose = Pose::new(board, PLAYER, 0.5);
        let mut points = Vec::new();
        pose.each_piece(
            pose.head_distance,
            pose.tail_distance,
            Corners::Smooth,
            |[from, to], _| {
                points.extend([0.01, 0.5, 0.99].map(|share| from.lerp(to, share)));
            },
        );
        let is_on_snake =
            |&point| board.occupant(Cell::holding(point)) == Some(Occupant::Snake(PLAYER));
        assert!(points.iter().all(is_on_snake));
        if pose.head_distance > 0.0 {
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
