//! What there is to eat: apples, which grow back, and the remains of snakes, which do not.

use arrayvec::ArrayVec;

use super::cell_set::CellSet;
use crate::games::grid::{Board, Cell};
use crate::games::{MAX_PLAYERS, Ticks};
use crate::geometry::Rng;

#[derive(Clone, Copy, Debug)]
pub struct Apple {
    pub cell: Cell,
    /// When it grew, unless the round began with it.
    pub since: Option<Ticks>,
}

#[derive(Clone, Debug, Default)]
pub struct Food {
    pub apples: ArrayVec<Apple, MAX_PLAYERS>,
    /// By the seat of the snake that left them.
    pub remains: [CellSet; MAX_PLAYERS],
}

impl Food {
    pub fn cells(&self) -> CellSet {
        let apples = CellSet::from_iter(self.apples.iter().map(|apple| apple.cell));
        self.remains.into_iter().fold(apples, |all, remains| all | remains)
    }

    /// Takes away what lies in `cell`, and returns whether there was anything.
    pub fn take(&mut self, cell: Cell) -> bool {
        let apples_before = self.apples.len();
        self.apples.retain(|apple| apple.cell != cell);
        let was_apple = self.apples.len() < apples_before;
        was_apple || self.remains.iter_mut().any(|remains| remains.take(cell))
    }

    /// Grows apples in free cells that are `safe`, until there are `least` things to eat.
    pub fn replenish(
        &mut self,
        least: u32,
        board: &Board,
        safe: CellSet,
        now: Ticks,
        rng: &mut Rng,
    ) {
        while self.cells().count() < least {
            let empty = safe - self.cells();
            let is_free = |cell| empty.contains(cell) && board.occupant(cell).is_none();
            let Some(cell) = Cell::random(rng, is_free) else { return };
            self.apples.push(Apple { cell, since: Some(now) });
        }
    }
}
