//! All that a rival knows: what is on the screen, with the others and the food a moment late.

use super::cell_set::CellSet;

use super::round::Round;
use crate::games::grid::{Cell, Snake, Speed};
use crate::games::{MAX_PLAYERS, Seat};
use crate::geometry::Direction;

/// A rival's reaction time.
const REACTION_MS: u32 = 150;
/// The newest snapshot, and as many before it as a rival lags at the highest speed.
const SNAPSHOTS: usize = 3;

#[derive(Clone, Copy, Debug)]
pub struct SeenSnake {
    pub cells: CellSet,
    pub head: Cell,
    pub heading: Direction,
    pub length: usize,
}

/// The screen just after a step.
#[derive(Clone, Copy, Debug)]
struct Snapshot {
    /// By seat. `None` for a snake that is out.
    snakes: [Option<SeenSnake>; MAX_PLAYERS],
    food: CellSet,
}

/// The screen after each of the last few steps.
#[derive(Clone, Debug)]
pub struct Memory {
    /// The newest first.
    snapshots: [Snapshot; SNAPSHOTS],
    /// The latest steps, which are too recent to react to.
    unseen_steps: usize,
}

/// What one rival knows when it chooses a step. It sees its own snake without delay.
pub struct Sight<'a> {
    pub own: &'a Snake,
    pub own_cells: CellSet,
    /// Whether it has just eaten, so that its tail stays for the next step.
    pub is_fed: bool,
    /// By seat, as they were `unseen_steps` ago.
    pub others: [Option<SeenSnake>; MAX_PLAYERS],
    pub unseen_steps: usize,
    pub food: CellSet,
    pub walls: CellSet,
    /// The cells that the closing walls have neither taken nor marked.
    pub safe: CellSet,
}

impl Snapshot {
    fn of(round: &Round) -> Self {
        let mut snakes = [None; MAX_PLAYERS];
        for seat in round.living() {
            let snake = round.snake(seat);
            snakes[seat as usize] = Some(SeenSnake {
                cells: snake.cells().collect(),
                head: snake.head(),
                heading: snake.heading(),
                length: snake.length(),
            });
        }
        Self { snakes, food: round.food.cells() }
    }
}

impl Memory {
    pub fn new(round: &Round, speed: Speed) -> Self {
        let unseen_steps = REACTION_MS.div_ceil(speed.step_ms()) as usize - 1;
        Self { snapshots: [Snapshot::of(round); SNAPSHOTS], unseen_steps }
    }

    /// Takes a snapshot of the round, which has just made a step.
    pub fn record(&mut self, round: &Round) {
        self.snapshots.rotate_right(1);
        self.snapshots[0] = Snapshot::of(round);
    }

    /// `None` for a snake that is out.
    pub fn sight<'a>(&self, seat: Seat, round: &'a Round) -> Option<Sight<'a>> {
        let own_cells = self.snapshots[0].snakes[seat as usize]?.cells;
        let seen = &self.snapshots[self.unseen_steps];
        let mut others = seen.snakes;
        others[seat as usize] = None;
        Some(Sight {
            own: round.snake(seat),
            own_cells,
            is_fed: round.entrants[seat as usize].is_fed,
            others,
            unseen_steps: self.unseen_steps,
            food: seen.food - own_cells,
            walls: round.walls | round.closing_walls().closed(),
            safe: round.closing_walls().safe(),
        })
    }
}
