//! Snake's rules, above all its steering.

use Direction::*;
use strum::VariantArray;

use super::rules::{Bonus, PLAYER, START, SnakeGame};
use super::versions::TERMS;
use crate::games::grid::view::{Markings, Pose, Skin, body};
use crate::games::grid::{BOARD, CELL, Cell, Maze, Speed};
use crate::games::{Ending, Rules, TickInput};
use crate::geometry::{Direction, Size, Vec2, View, ease};
use crate::raster;
use crate::scene::{Colour, Pen, Scene, Theme};

/// A snake with nothing to eat.
fn fasting(speed: Speed, maze: Maze) -> SnakeGame {
    let mut game = SnakeGame::new(TERMS, speed, maze, 0);
    game.food = None;
    game
}

fn tick(game: &mut SnakeGame, turn: Option<Direction>) {
    game.tick(TickInput::turn(turn));
}

/// Presses the turns on consecutive ticks, and plays until the head has moved or died.
fn step(game: &mut SnakeGame, turns: &[Direction]) -> Cell {
    let from = game.snake().head();
    let mut turns = turns.iter().copied();
    while game.snake().head() == from && game.ending.is_none() {
        tick(game, turns.next());
    }
    game.snake().head()
}

fn feed(game: &mut SnakeGame) {
    game.food = Some(game.snake().head().step(game.snake().steering.next()));
    step(game, &[]);
}

/// A snake in the box whose step into the right wall has just come due.
fn at_the_wall(speed: Speed) -> SnakeGame {
    let mut game = fasting(speed, Maze::Box);
    while game.snake().waited_ticks == 0 {
        tick(&mut game, None);
    }
    assert_eq!(game.snake().head(), Cell::new(28, 7));
    game
}

#[test]
fn food_adds_a_cell_and_a_point() {
    let mut game = fasting(Speed::Normal, Maze::Open);
    assert_eq!(game.snake().length(), 3);
    feed(&mut game);
    assert_eq!((game.snake().length(), game.score), (4, 1));
}

#[test]
fn two_presses_in_one_step_make_a_u_turn() {
    let mut game = fasting(Speed::Fast, Maze::Open);
    assert_eq!(step(&mut game, &[Up, Left]), Cell::new(6, 6));
    assert_eq!(step(&mut game, &[]), Cell::new(5, 6));
}

#[test]
fn a_fatal_step_waits_80_ms_for_a_saving_turn() {
    for &speed in Speed::VARIANTS {
        for (late_ticks, ending) in [(0, None), (18, None), (19, Some(Ending::Lost))] {
            let mut game = at_the_wall(speed);
            (0..late_ticks).for_each(|_| tick(&mut game, None));
            assert_eq!(game.ending, ending);
            if ending.is_none() {
                tick(&mut game, Some(Up));
                assert_eq!(game.snake().head(), Cell::new(28, 6));
            }
        }
    }
}

#[test]
fn a_turn_into_a_wall_can_be_taken_back() {
    let mut game = at_the_wall(Speed::Normal);
    step(&mut game, &[Up]);
    tick(&mut game, Some(Right));
    while game.snake().waited_ticks == 0 {
        tick(&mut game, None);
    }
    // A reversal of the waiting turn, which the queue alone would ignore.
    assert_eq!(step(&mut game, &[Left]), Cell::new(27, 6));
}

#[test]
fn the_cell_that_the_tail_leaves_is_free_and_the_one_before_it_kills() {
    for (meals, ending) in [(1, None), (2, Some(Ending::Lost))] {
        let mut game = fasting(Speed::Normal, Maze::Open);
        (0..meals).for_each(|_| feed(&mut game));
        game.food = None;
        for turn in [Up, Left, Down] {
            step(&mut game, &[turn]);
        }
        assert_eq!(game.ending, ending);
    }
}

#[test]
fn a_turn_happens_in_the_cell_that_held_most_of_the_drawn_head() {
    for &speed in Speed::VARIANTS {
        for (ticks, between) in
            (0..150).flat_map(|ticks| [(ticks, 0.01), (ticks, 0.5), (ticks, 0.99)])
        {
            let mut game = fasting(speed, Maze::Open);
            (0..ticks).for_each(|_| tick(&mut game, None));
            let seen =
                Cell::holding(Pose::new(&game.board, PLAYER, between).head + Vec2::splat(0.001));
            assert_eq!(step(&mut game, &[Up]), seen.step(Up), "{speed:?} after {ticks}");
        }
    }
}

#[test]
fn head_and_tail_slide_without_a_jump_through_meals_corners_and_edges() {
    let mut game = SnakeGame::new(TERMS, Speed::Slow, Maze::Open, 4);
    let ends = |game: &SnakeGame| {
        let pose = Pose::new(&game.board, PLAYER, 0.0);
        [pose.head, pose.point(pose.tail_distance)]
    };
    for clock in 0..20_000 {
        let before = ends(&game);
        // A staircase, with presses at every point of a step but the last fifth.
        let turn = (clock % 157 == 0 && game.snake().steering.progress(1.0) < 0.8)
            .then(|| [Up, Right][clock / 157 % 2]);
        tick(&mut game, turn);
        for moved in before.into_iter().zip(ends(&game)).map(|(from, to)| to - from) {
            let wrapped = |by: f32, side: f32| by.abs().min((by.abs() - side).abs());
            assert!(
                wrapped(moved.x, BOARD.size().x).max(wrapped(moved.y, BOARD.size().y)) < CELL / 8.0
            );
        }
    }
    assert!(game.meals > 0 && game.ending.is_none());
}

#[test]
fn every_fifth_meal_brings_a_bonus_that_pays_five_or_runs_out() {
    let mut game = fasting(Speed::Normal, Maze::Open);
    (0..5).for_each(|_| feed(&mut game));
    game.food = None;
    let mut ignoring = game.clone();
    let bonus = game.bonus.expect("a bonus");

    game.bonus = Some(Bonus { cell: game.snake().head().step(Right), ..bonus });
    step(&mut game, &[]);
    assert_eq!((game.score, game.snake().length()), (10, 8));

    ignoring.bonus = Some(Bonus { cell: Cell::new(0, 0), ..bonus });
    let shown = (1..).find(|_| (step(&mut ignoring, &[]), ignoring.bonus).1.is_none());
    assert_eq!((shown, ignoring.score), (Some(TERMS.bonus_steps), 5));
}

#[test]
fn every_maze_has_a_clear_first_row_no_dead_end_and_no_unreachable_cell() {
    for &maze in Maze::VARIANTS {
        let free = |cell: &Cell| !maze.cells().any(|wall| wall == *cell);
        assert!((1..29).all(|column| free(&Cell::new(column, START.row()))), "{maze:?}");
        let mut reached = vec![START];
        let mut next = 0;
        while let Some(&cell) = reached.get(next) {
            let mut exits =
                Vec::from_iter(Direction::ALL.map(|way| cell.step(way)).into_iter().filter(free));
            assert!(exits.len() >= 2, "{maze:?} has a dead end at {cell:?}");
            exits.retain(|exit| !reached.contains(exit));
            reached.extend(exits);
            next += 1;
        }
        assert_eq!(reached.len(), Cell::all().filter(free).count(), "{maze:?}");
    }
}

#[test]
fn a_turn_that_was_chosen_in_a_pause_replaces_one_from_before_it() {
    for (after_pause, row) in [(false, 6), (true, 8)] {
        let mut game = fasting(Speed::Slow, Maze::Open);
        tick(&mut game, Some(Up));
        game.tick(TickInput { after_pause, ..TickInput::turn(Some(Down)) });
        assert_eq!(step(&mut game, &[]), Cell::new(6, row));
    }
}

#[test]
fn the_drawn_body_has_no_gap_at_any_joint_or_across_an_edge() {
    let size = Size::new(1280, 720);
    let skin = Skin { colour: Colour::WHITE, markings: Markings::Bands, shadow: Colour::BLACK };
    let mut game = fasting(Speed::Normal, Maze::Open);
    (0..12).for_each(|_| feed(&mut game));
    // Stairs, a U-turn, and a long way up through the top edge.
    let turns = [Up, Right, Up, Right, Up, Left].into_iter().chain([Up; 14]).chain([Right, Down]);
    for (count, turn) in turns.enumerate() {
        game.food = None;
        step(&mut game, &[turn]);
        (0..count).for_each(|_| tick(&mut game, None));
        let pose = Pose::new(&game.board, PLAYER, 0.0);
        let mut scene = Scene::default();
        scene.begin(size, Colour::BLACK);
        let view = View { origin: Vec2::ZERO, scale: 1.0 };
        let pen = &mut Pen::new(&mut scene, view, Theme::Default.palette());
        body::draw(pen, &pose, pose.head_distance, skin, [0.1, 0.5].into_iter());
        let rgba = raster::picture(&scene);

        let distances = (0..).map(|share| pose.head_distance + share as f32 / 50.0);
        for distance in distances.take_while(|&distance| distance < pose.tail_distance) {
            let reach = if distance < pose.tail_distance - 4.0 { 12.5 } else { 2.5 };
            for way in (0..16).map(|turn| ease::direction(turn as f32 / 16.0)) {
                let point = pose.point(distance) + way * reach;
                let pixel = point.y as usize * size.width as usize + point.x as usize;
                assert!(
                    !BOARD.contains(point) || rgba[4 * pixel] > 0,
                    "turn {count}, distance {distance}"
                );
            }
        }
    }
}
