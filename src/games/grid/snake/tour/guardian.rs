//! The guardian: a boss snake that walks a path, with a jewel behind its tail.
//!
//! The jewel appears whenever a crop is eaten. Taking it shortens the guardian, and taking the
//! last one defeats it.

use super::critter::Stride;
use super::picture::Tile;
use super::stage::Stage;
use crate::games::grid::{Board, Cell, Snake, SnakeId};
use crate::geometry::Direction;

/// It loses this many cells with each jewel.
const CELLS_PER_JEWEL: u8 = 4;
/// It will not move to within this distance of the player's head, so it never cuts anyone off.
const KEEP_AWAY_CELLS: u8 = 3;

#[derive(Clone, Copy, Debug)]
pub struct Guardian {
    pub id: SnakeId,
    pub jewels: u8,
    /// The two cells that its tail left last.
    pub jewel: Stride,
    /// Whether it moved at its last chance.
    pub is_moving: bool,
}

impl Guardian {
    /// Puts it on the board, grown to its full length along its path from `start`.
    pub fn new(board: &mut Board, stage: &Stage, start: Cell, jewels: u8) -> Self {
        let id = board.add(Snake::new(start, Direction::Right, stage.step_ms.get()));
        let guardian = Self { id, jewels, jewel: Stride::resting(start), is_moving: false };
        for _ in 0..(jewels + 1) * CELLS_PER_JEWEL {
            if let Some(way) = guardian.way_on(board, stage) {
                board.advance(id, way, true);
            }
        }
        guardian
    }

    pub fn is_alive(self) -> bool {
        self.jewels > 0
    }

    /// The way along its path, unless something lies there.
    fn way_on(self, board: &Board, stage: &Stage) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&way| {
            let cell = board[self.id].head().step(way);
            matches!(stage.picture.tile(cell), Tile::Path | Tile::Guardian)
                && board.occupant(cell).is_none()
        })
    }

    pub fn walk(&mut self, board: &mut Board, stage: &Stage, player: Cell) {
        let head = board[self.id].head();
        let way = self.way_on(board, stage);
        let way = way.filter(|&way| head.step(way).distance(player) > KEEP_AWAY_CELLS);
        self.is_moving = way.is_some();
        self.jewel.from = self.jewel.to;
        if let Some(way) = way {
            self.jewel.to = board[self.id].tail().cell;
            board.advance(self.id, way, false);
        }
    }

    pub fn lose_jewel(&mut self, board: &mut Board) {
        self.jewels -= 1;
        if !self.is_alive() {
            board.remove(self.id);
            return;
        }
        for _ in 0..CELLS_PER_JEWEL {
            if let Some(cell) = board.shorten(self.id) {
                self.jewel = Stride::resting(cell);
            }
        }
    }
}
