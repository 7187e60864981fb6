//! One round: its snakes, and the clock that they all step by.

use arrayvec::ArrayVec;

use super::cell_set::CellSet;
use super::closing::ClosingWalls;
use super::food::{Apple, Food};
use super::layout::{self, Corner};
use super::terms::Terms;
use crate::games::grid::{Board, Cell, Maze, Snake, SnakeId, Speed};
use crate::games::{MAX_PLAYERS, Seat, Ticks};
use crate::geometry::{Direction, Rng};

/// How a snake went out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fate {
    HitWall,
    HitClosingWall,
    BitItself,
    CutOffBy(Seat),
    /// Met the head of a longer snake.
    BeatenBy(Seat),
    /// Met the head of a snake that was as long.
    TiedWith(Seat),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Moving,
    /// Its step would end in this fate, and waits for a saving turn.
    Blocked(Fate),
    /// Out, but still an obstacle until the step is settled.
    Falling(Fate),
    Out(Fate),
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entrant {
    pub state: State,
    /// Whether it has just eaten, so that its tail stays for the next step.
    pub is_fed: bool,
}

#[derive(Clone, Debug)]
pub struct Round {
    pub(super) terms: Terms,
    pub(super) board: Board,
    pub(super) walls: CellSet,
    /// By seat.
    pub(super) entrants: ArrayVec<Entrant, MAX_PLAYERS>,
    pub(super) food: Food,
    pub(super) time: Ticks,
    pub(super) ticks_since_step: u32,
    /// Whether every snake has either made the last step or gone out.
    pub(super) is_settled: bool,
    pub(super) rng: Rng,
}

/// A seat's snake has the same index in the board's list.
pub(super) fn id_of(seat: Seat) -> SnakeId {
    SnakeId(seat as u8)
}

impl Round {
    /// A round with a snake in each of `corners`, by seat.
    pub(super) fn new(
        terms: Terms,
        corners: &[Corner],
        speed: Speed,
        maze: Maze,
        rng: Rng,
    ) -> Self {
        let snake =
            |corner: &Corner| Snake::new(corner.start(maze), corner.heading(), speed.step_ms());
        let mut round =
            Self::with_snakes(terms, corners.iter().map(snake), layout::walls(maze), rng);
        // Off the first row, so that going straight on leads nobody to an apple.
        let start_row = Corner::TopLeft.start(maze).row();
        let suits = |cell: Cell| {
            layout::suits_first_apple(cell)
                && cell.row() != start_row
                && !round.walls.contains(cell)
        };
        if let Some(cell) = Cell::random(&mut round.rng, suits) {
            let apple = |corner: &Corner| Apple { cell: corner.mirror(cell), since: None };
            round.food.apples.extend(corners.iter().map(apple));
        }
        round
    }

    /// A round of these snakes, by seat, with no food yet.
    pub(super) fn with_snakes(
        terms: Terms,
        snakes: impl Iterator<Item = Snake>,
        walls: CellSet,
        rng: Rng,
    ) -> Self {
        let mut board = Board::new(walls.cells());
        let mut entrants = ArrayVec::new();
        for snake in snakes {
            let id = board.add(snake);
            board.free_tail(id);
            entrants.push(Entrant { state: State::Moving, is_fed: false });
        }
        Self {
            terms,
            board,
            walls,
            entrants,
            food: Food::default(),
            time: Ticks(0),
            ticks_since_step: 0,
            is_settled: true,
            rng,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        Seat::ALL.into_iter().take(self.entrants.len())
    }

    pub fn snake(&self, seat: Seat) -> &Snake {
        &self.board[id_of(seat)]
    }

    /// How long the snakes have been moving.
    pub fn time(&self) -> Ticks {
        self.time
    }

    pub(super) fn closing_walls(&self) -> ClosingWalls {
        ClosingWalls { first_ring_at: self.terms.walls_close_at, time: self.time }
    }

    pub fn fate(&self, seat: Seat) -> Option<Fate> {
        match self.state(seat) {
            State::Moving | State::Blocked(_) => None,
            State::Falling(fate) | State::Out(fate) => Some(fate),
        }
    }

    pub fn living(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.fate(seat).is_none())
    }

    pub fn is_over(&self) -> bool {
        self.is_settled && self.living().count() < 2
    }

    /// Nobody wins a round whose last snakes go out in the same step.
    pub fn winner(&self) -> Option<Seat> {
        self.living().next().filter(|_| self.is_over())
    }

    /// Queues a turn, and returns whether it was accepted. It may `replace` the queued ones.
    pub(super) fn press(&mut self, seat: Seat, turn: Direction, replace: bool) -> bool {
        self.state(seat) == State::Moving && self.board.press(id_of(seat), turn, replace)
    }

    pub(super) fn state(&self, seat: Seat) -> State {
        self.entrants[seat as usize].state
    }

    pub(super) fn entrant_mut(&mut self, seat: Seat) -> &mut Entrant {
        &mut self.entrants[seat as usize]
    }

    pub(super) fn snake_mut(&mut self, seat: Seat) -> &mut Snake {
        self.board.snake_mut(id_of(seat))
    }
}
