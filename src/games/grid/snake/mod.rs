//! Snake: grow by eating, and touch neither a wall nor yourself.

mod maze;
mod pose;
#[cfg(test)]
mod tests;
mod view;

use std::collections::VecDeque;

use strum::VariantNames;

use super::{CELLS, Cell, Steering};
use crate::games::{
    Choice, Controls, Cues, Ending, Happening, Input, Mode, Poster, Ranking, Rules, Standing, Ticks,
};
use crate::geometry::{Dice, Direction, Vec2};
use crate::scene::Hue;
pub use maze::Maze;

pub static MODE: Mode = Mode {
    name: "snake",
    title: "Snake",
    blurb: "Eat to grow, and touch neither a wall nor yourself. Open edges wrap.",
    hue: Hue::Mint,
    rules_version: 1,
    options: &[
        Choice {
            name: "speed",
            help: "125, 80 or 50 ms a step",
            values: Speed::VARIANTS,
            default: Speed::Normal as usize,
        },
        Choice {
            name: "maze",
            help: "The walls",
            values: Maze::VARIANTS,
            default: Maze::Open as usize,
        },
    ],
    ranking: Ranking::Score,
    seeded: true,
    races: true,
    classic: false,
    guards_restart: true,
    stop_and_go: false,
    poster: Poster { ticks: Ticks(6400), zoom: 2.6 },
    start: |setup, seed| Box::new(Snake::new(setup.pick(0), setup.pick(1), seed)),
};

/// The first head. Every maze leaves its row clear.
const START: Cell = Cell::new(6, 7);
const START_LENGTH: u8 = 3;
/// How long a step that would kill waits for a saving turn: 79 ms.
const GRACE_TICKS: u32 = 19;
const MEALS_PER_BONUS: u32 = 5;
const BONUS_POINTS: u32 = 5;
/// Enough to cross the board from corner to corner.
const BONUS_STEPS: u32 = 50;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    Normal,
    Fast,
}

impl Speed {
    fn step_ms(self) -> u32 {
        match self {
            Self::Slow => 125,
            Self::Normal => 80,
            Self::Fast => 50,
        }
    }
}

#[derive(Clone, Copy, Debug)]
struct Segment {
    cell: Cell,
    /// The direction in which the head came into the cell.
    entered: Direction,
}

#[derive(Clone, Copy, Debug)]
struct Bonus {
    cell: Cell,
    steps_left: u32,
}

#[derive(Clone, Debug)]
pub struct Snake {
    maze: Maze,
    head: Segment,
    /// From the neck to the tail. Never empty.
    body: VecDeque<Segment>,
    /// By cell: whether a wall or the snake is there.
    taken: [bool; CELLS],
    steering: Steering,
    dice: Dice,
    food: Option<Cell>,
    bonus: Option<Bonus>,
    /// Ticks for which a fatal step has been put off.
    waited_ticks: u32,
    /// Whether the last step left the tail where it was.
    grew: bool,
    /// The progress through this step at which its direction changed.
    turned_at: Option<f32>,
    meals: u32,
    score: u32,
    ending: Option<Ending>,
}

impl Snake {
    pub fn new(speed: Speed, maze: Maze, seed: u64) -> Self {
        let behind = |cells| Segment {
            cell: Cell::new(START.column - cells, START.row),
            entered: Direction::Right,
        };
        let mut snake = Self {
            maze,
            head: behind(0),
            body: VecDeque::with_capacity(CELLS),
            taken: [false; CELLS],
            steering: Steering::new(Direction::Right, speed.step_ms(), false),
            dice: Dice::new(seed),
            food: None,
            bonus: None,
            waited_ticks: 0,
            grew: false,
            turned_at: None,
            meals: 0,
            score: 0,
            ending: None,
        };
        snake.body.extend((1..START_LENGTH).map(behind));
        for cell in maze.cells().chain((0..START_LENGTH).map(|cells| behind(cells).cell)) {
            snake.taken[cell.index()] = true;
        }
        snake.food = snake.free_cell();
        snake
    }

    pub fn head(&self) -> Cell {
        self.head.cell
    }

    pub fn length(&self) -> usize {
        self.body.len() + 1
    }

    fn tail(&self) -> Segment {
        self.body.back().copied().unwrap_or(self.head)
    }

    /// The tail's cell is free, since the tail leaves it in the same step.
    fn kills(&self, direction: Direction) -> bool {
        let cell = self.head.cell.step(direction);
        self.taken[cell.index()] && cell != self.tail().cell
    }

    fn fatal_cell(&self) -> Option<Cell> {
        (self.ending == Some(Ending::Lost)).then(|| self.head.cell.step(self.steering.next()))
    }

    fn free_cell(&mut self) -> Option<Cell> {
        let served = [self.food, self.bonus.map(|bonus| bonus.cell)];
        Cell::random(&mut self.dice, |cell| {
            !self.taken[cell.index()] && !served.contains(&Some(cell))
        })
    }

    /// Puts off a fatal step, and takes any turn that avoids it, whatever the queue would say.
    fn hesitate(&mut self, pressed: Option<Direction>, cues: &mut Cues) {
        let mut wanted = pressed.into_iter().chain(self.steering.waiting().iter().copied());
        if let Some(way_out) = wanted.find(|&direction| !self.kills(direction)) {
            drop(wanted);
            self.steering.swerve(way_out);
            self.advance(way_out, cues);
        } else if self.waited_ticks < GRACE_TICKS {
            self.waited_ticks += 1;
        } else {
            self.ending = Some(Ending::Lost);
            cues.add(Happening::Miss, self.goal());
        }
    }

    fn advance(&mut self, direction: Direction, cues: &mut Cues) {
        let cell = self.head.cell.step(direction);
        (self.waited_ticks, self.turned_at, self.grew) = (0, None, self.food == Some(cell));
        self.body.push_front(self.head);
        self.head = Segment { cell, entered: direction };
        if !self.grew
            && let Some(tail) = self.body.pop_back()
        {
            self.taken[tail.cell.index()] = false;
        }
        self.taken[cell.index()] = true;

        if let Some(bonus) = self.bonus.take() {
            if bonus.cell == cell {
                self.award(BONUS_POINTS, Hue::Gold, 7, cues);
            } else if bonus.steps_left > 1 {
                self.bonus = Some(Bonus { steps_left: bonus.steps_left - 1, ..bonus });
            }
        }
        if self.grew {
            self.eat(cues);
        }
    }

    fn eat(&mut self, cues: &mut Cues) {
        // The pitch climbs toward each bonus.
        self.award(1, Hue::Red, (self.meals % MEALS_PER_BONUS) as u8, cues);
        self.meals += 1;
        // A bonus on the last free cell gives way to the food.
        self.food = self.free_cell().or_else(|| self.bonus.take().map(|bonus| bonus.cell));
        if self.food.is_none() {
            self.ending = Some(Ending::Won);
        } else if self.meals.is_multiple_of(MEALS_PER_BONUS)
            && self.bonus.is_none()
            && let Some(cell) = self.free_cell()
        {
            self.bonus = Some(Bonus { cell, steps_left: BONUS_STEPS });
            cues.add(Happening::BonusAppears, cell.centre());
        }
    }

    fn award(&mut self, points: u32, hue: Hue, streak: u8, cues: &mut Cues) {
        self.score += points;
        cues.add(Happening::Prize { points, hue, streak }, self.head.cell.centre());
    }
}

impl Rules for Snake {
    fn tick(&mut self, input: Input, cues: &mut Cues) {
        if let Some(turn) = input.turn
            && self.steering.press(turn)
        {
            cues.add(Happening::Turn, self.head.cell.centre());
            if self.steering.waiting().len() == 1 {
                self.turned_at = Some(self.progress_toward(self.steering.heading, 1.0));
            }
        }
        if self.steering.tick() {
            if self.waited_ticks > 0 || self.kills(self.steering.next()) {
                self.hesitate(input.turn, cues);
            } else {
                let direction = self.steering.step();
                self.advance(direction, cues);
            }
        }
    }

    fn standing(&self) -> Standing {
        Standing::solo(self.score, self.ending)
    }

    fn controls(&self) -> Controls {
        Controls::Turns
    }

    fn focus(&self) -> Vec2 {
        self.head.cell.centre()
    }

    fn goal(&self) -> Vec2 {
        self.fatal_cell().or(self.food).unwrap_or(self.head.cell).centre()
    }

    fn demo_input(&self) -> Input {
        let (head, food) = (self.head.cell, self.food.unwrap_or(START));
        let safe = Direction::ALL.into_iter().filter(|&way| !self.kills(way));
        let best =
            safe.min_by_key(|&way| (head.step(way).distance(food), way != self.steering.heading));
        Input::turn(best.filter(|_| self.steering.waiting().is_empty()))
    }

    fn heading(&self) -> Option<Direction> {
        Some(self.steering.last())
    }

    fn turn_toward(&self, point: Vec2) -> Option<Direction> {
        Some(self.steering.toward(point - self.focus()))
    }
}
