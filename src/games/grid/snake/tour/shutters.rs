//! Shutters: cells that open and shut in turn, on a beat that is counted in the snake's steps.

use std::iter::successors;

use super::picture::Tile;
use super::stage::Stage;
use crate::games::grid::{Board, Cell, Occupant, SnakeId};

/// A shutter shows that it will shut for this many steps, which is over 0.7 s on every stage.
pub const WARNING_STEPS: u32 = 7;

#[derive(Clone, Debug)]
pub struct Shutters {
    /// Each with whether it starts open.
    pub cells: Vec<(Cell, bool)>,
    /// The steps from one change to the next.
    pub beat_steps: u32,
}

impl Shutters {
    /// Without a beat, they never change.
    pub fn new(stage: &Stage) -> Self {
        let cells = stage.picture.tiles().filter_map(|(cell, tile)| match tile {
            Tile::Shutter { starts_open } => Some((cell, starts_open)),
            _ => None,
        });
        Self { cells: cells.collect(), beat_steps: stage.beat_steps.map_or(u32::MAX, u32::from) }
    }

    /// Whether a shutter should be open once the snake has made this many `steps`.
    pub fn is_open(&self, starts_open: bool, steps: u32) -> bool {
        (steps / self.beat_steps).is_multiple_of(2) == starts_open
    }

    /// Opens and shuts them. A shutter waits for a body to leave it, and for the head of the
    /// `player` if that is on its way through.
    pub fn update(&self, board: &mut Board, stage: &Stage, player: SnakeId, steps: u32) {
        let heading = board[player].heading();
        let line = successors(Some(board[player].head()), |cell| Some(cell.step(heading)));
        let is_shutter = |&cell: &Cell| matches!(stage.picture.tile(cell), Tile::Shutter { .. });
        let shutters_ahead = line.skip(1).take_while(is_shutter);
        for &(cell, starts_open) in &self.cells {
            if self.is_open(starts_open, steps) {
                board.clear(cell);
            } else if !shutters_ahead.clone().any(|ahead| ahead == cell) {
                board.fill(cell, Occupant::Barrier);
            }
        }
    }
}
