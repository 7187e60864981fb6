//! The rules of Snake's open game: food, the bonus and the score.

use super::event::{SnakeEvent, SnakeEvents};
use crate::games::grid::{Board, Cell, Maze, Move, Snake, SnakeId, Speed};
use crate::games::{Controls, Ending, Rules, Seat, Standing, Statistic, Statistics, TickInput};
use crate::geometry::{Direction, Rng, Vec2};

/// The only snake on the board.
pub(super) const PLAYER: SnakeId = SnakeId(0);
/// The head's first cell. Every maze leaves its row clear.
pub(super) const START: Cell = Cell::new(6, 7);
const FOOD_POINTS: u32 = 1;

/// What a version of the rules sets for the open game.
#[derive(Clone, Copy, Debug)]
pub struct Terms {
    pub meals_per_bonus: u32,
    pub bonus_points: u32,
    /// How long a bonus stays. 50 steps cross the board from corner to corner.
    pub bonus_steps: u32,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Bonus {
    pub cell: Cell,
    pub steps_left: u32,
}

#[derive(Clone, Debug)]
pub struct SnakeGame {
    pub(super) terms: Terms,
    pub(super) board: Board,
    pub(super) maze: Maze,
    pub(super) food: Option<Cell>,
    pub(super) bonus: Option<Bonus>,
    pub(super) meals: u32,
    pub(super) score: u32,
    pub(super) ending: Option<Ending>,
    pub(super) events: SnakeEvents,
    rng: Rng,
    bonuses: u32,
    turns: u32,
}

impl SnakeGame {
    pub fn new(terms: Terms, speed: Speed, maze: Maze, seed: u64) -> Self {
        let mut board = Board::new(maze.cells());
        board.add(Snake::new(START, Direction::Right, speed.step_ms()));
        let mut game = Self {
            terms,
            board,
            maze,
            food: None,
            bonus: None,
            meals: 0,
            score: 0,
            ending: None,
            events: SnakeEvents::default(),
            rng: Rng::new(seed),
            bonuses: 0,
            turns: 0,
        };
        game.food = game.free_cell();
        game
    }

    pub fn snake(&self) -> &Snake {
        &self.board[PLAYER]
    }

    /// What the snake has run into.
    pub(super) fn fatal_cell(&self) -> Option<Cell> {
        let ahead = self.snake().head().step(self.snake().steering.next());
        (self.ending == Some(Ending::Lost)).then_some(ahead)
    }

    fn free_cell(&mut self) -> Option<Cell> {
        let prizes = [self.food, self.bonus.map(|bonus| bonus.cell)];
        let is_free = |cell| self.board.occupant(cell).is_none() && !prizes.contains(&Some(cell));
        Cell::random(&mut self.rng, is_free)
    }

    fn step(&mut self, direction: Direction) {
        let cell = self.snake().head().step(direction);
        let eats = self.food == Some(cell);
        self.board.advance(PLAYER, direction, eats);
        if let Some(bonus) = self.bonus.take() {
            if bonus.cell == cell {
                self.bonuses += 1;
                let points = self.terms.bonus_points;
                self.score += points;
                self.events.add(SnakeEvent::BonusTaken { points }, cell.centre());
            } else if bonus.steps_left > 1 {
                self.bonus = Some(Bonus { steps_left: bonus.steps_left - 1, ..bonus });
            }
        }
        if eats {
            self.eat();
        }
    }

    fn eat(&mut self) {
        let streak = (self.meals % self.terms.meals_per_bonus) as u8;
        self.events.add(SnakeEvent::Ate { points: FOOD_POINTS, streak }, self.focus());
        self.score += FOOD_POINTS;
        self.meals += 1;
        // If the bonus is on the last free cell, the food replaces it.
        self.food = self.free_cell().or_else(|| self.bonus.take().map(|bonus| bonus.cell));
        if self.food.is_none() {
            self.ending = Some(Ending::Won);
        } else if self.meals.is_multiple_of(self.terms.meals_per_bonus)
            && self.bonus.is_none()
            && let Some(cell) = self.free_cell()
        {
            self.bonus = Some(Bonus { cell, steps_left: self.terms.bonus_steps });
            self.events.add(SnakeEvent::BonusAppeared, cell.centre());
        }
    }
}

impl Rules for SnakeGame {
    fn tick(&mut self, input: TickInput) {
        self.events.begin_tick();
        let pressed = input[Seat::First].turn;
        if pressed.is_some_and(|turn| self.board.press(PLAYER, turn, input.after_pause)) {
            self.turns += 1;
            self.events.add(SnakeEvent::Turned, self.focus());
        }
        match self.board.steer(PLAYER, pressed) {
            Move::Wait => {}
            Move::Step(direction) => self.step(direction),
            Move::Crash => {
                self.ending = Some(Ending::Lost);
                self.events.add(SnakeEvent::Crashed, self.goal());
            }
        }
    }

    fn standing(&self) -> Standing {
        Standing::solo(self.score, self.ending)
    }

    fn statistics(&self) -> Statistics {
        Statistics::new([
            (Statistic::Length, self.snake().length() as u32),
            (Statistic::Bonuses, self.bonuses),
            (Statistic::Turns, self.turns),
        ])
    }

    fn controls(&self) -> Controls {
        Controls::Turns { people: 1 }
    }

    fn focus(&self) -> Vec2 {
        self.snake().head().centre()
    }

    fn goal(&self) -> Vec2 {
        self.fatal_cell().or(self.food).unwrap_or(self.snake().head()).centre()
    }

    fn demo_input(&self) -> TickInput {
        let snake = self.snake();
        let food = self.food.unwrap_or(START);
        let safe = Direction::ALL.into_iter().filter(|&way| !self.board.is_fatal(PLAYER, way));
        let nearest_then_straight = |&way: &Direction| {
            (snake.head().step(way).distance(food), way != snake.steering.heading)
        };
        let best = safe.min_by_key(nearest_then_straight);
        TickInput::turn(best.filter(|_| snake.steering.waiting().is_empty()))
    }

    fn heading(&self, _: Seat) -> Option<Direction> {
        Some(self.snake().steering.heading)
    }

    fn turn_toward(&self, point: Vec2) -> Option<Direction> {
        Some(self.snake().steering.toward(point - self.focus()))
    }
}
