//! Snake's rules: food, the bonus and the score.

use crate::games::grid::{Board, Cell, Maze, Move, Snake, SnakeId, Speed};
use crate::games::{
    Controls, CueKind, Cues, Ending, Prize, Rules, Seat, Standing, Statistic, Statistics, TickInput,
};
use crate::geometry::{Direction, Rng, Vec2};

/// The only snake on the board.
pub(super) const PLAYER: SnakeId = SnakeId(0);
/// The first head. Every maze leaves its row clear.
pub(super) const START: Cell = Cell::new(6, 7);
pub(super) const MEALS_PER_BONUS: u32 = 5;
const BONUS_POINTS: u32 = 5;
const BONUS_STREAK: u8 = 7;
/// Enough to cross the board from corner to corner.
pub(super) const BONUS_STEPS: u32 = 50;

#[derive(Clone, Copy, Debug)]
pub(super) struct Bonus {
    pub cell: Cell,
    pub steps_left: u32,
}

#[derive(Clone, Debug)]
pub struct SnakeGame {
    pub(super) board: Board,
    pub(super) maze: Maze,
    pub(super) food: Option<Cell>,
    pub(super) bonus: Option<Bonus>,
    pub(super) meals: u32,
    pub(super) score: u32,
    pub(super) ending: Option<Ending>,
    rng: Rng,
    bonuses: u32,
    turns: u32,
}

impl SnakeGame {
    pub fn new(speed: Speed, maze: Maze, seed: u64) -> Self {
        let mut board = Board::new(maze);
        board.add(Snake::new(START, Direction::Right, speed));
        let mut game = Self {
            board,
            maze,
            food: None,
            bonus: None,
            meals: 0,
            score: 0,
            ending: None,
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

    fn step(&mut self, direction: Direction, cues: &mut Cues) {
        let cell = self.snake().head().step(direction);
        let eats = self.food == Some(cell);
        self.board.advance(PLAYER, direction, eats);
        if let Some(bonus) = self.bonus.take() {
            if bonus.cell == cell {
                self.bonuses += 1;
                self.award(Prize::Bonus, BONUS_POINTS, BONUS_STREAK, cues);
            } else if bonus.steps_left > 1 {
                self.bonus = Some(Bonus { steps_left: bonus.steps_left - 1, ..bonus });
            }
        }
        if eats {
            self.eat(cues);
        }
    }

    fn eat(&mut self, cues: &mut Cues) {
        // The streak climbs toward each bonus.
        self.award(Prize::Food, 1, (self.meals % MEALS_PER_BONUS) as u8, cues);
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
            cues.add(CueKind::BonusAppeared, cell.centre());
        }
    }

    fn award(&mut self, prize: Prize, points: u32, streak: u8, cues: &mut Cues) {
        self.score += points;
        cues.add(CueKind::PrizeTaken { prize, points, streak }, self.focus());
    }
}

impl Rules for SnakeGame {
    fn tick(&mut self, input: TickInput, cues: &mut Cues) {
        let pressed = input[Seat::First].turn;
        if pressed.is_some_and(|turn| self.board.press(PLAYER, turn, input.after_pause)) {
            self.turns += 1;
            cues.add(CueKind::Turned, self.focus());
        }
        match self.board.steer(PLAYER, pressed) {
            Move::Wait => {}
            Move::Step(direction) => self.step(direction, cues),
            Move::Crash => {
                self.ending = Some(Ending::Lost);
                cues.add(CueKind::Missed, self.goal());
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
