//! Food that moves: beetles walk to and fro, and mice run from the snake.

use crate::games::grid::Cell;
use crate::geometry::Direction;

/// A mouse runs from a head that is this near.
const FRIGHT_CELLS: u8 = 7;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Species {
    Beetle,
    Mouse,
}

/// Something on its way between two cells. It can be caught in either.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    pub from: Cell,
    pub to: Cell,
}

impl Stride {
    pub fn resting(cell: Cell) -> Self {
        Self { from: cell, to: cell }
    }

    pub fn touches(self, cell: Cell) -> bool {
        self.from == cell || self.to == cell
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Critter {
    pub species: Species,
    pub stride: Stride,
    pub heading: Direction,
}

impl Critter {
    pub fn new(species: Species, cell: Cell, heading: Direction) -> Self {
        Self { species, stride: Stride::resting(cell), heading }
    }

    /// The critter after its next move, which never takes it over an edge.
    pub fn moved(self, head: Cell, is_free: impl Fn(Cell) -> bool) -> Self {
        let cell = self.stride.to;
        let is_open = |way: &Direction| !cell.wraps_toward(*way) && is_free(cell.step(*way));
        let way = match self.species {
            Species::Beetle => [self.heading, self.heading.opposite()].into_iter().find(is_open),
            Species::Mouse if cell.distance(head) > FRIGHT_CELLS => None,
            // It keeps its line while it can, so that a chase can be planned.
            Species::Mouse => [self.heading]
                .into_iter()
                .chain(Direction::ALL)
                .filter(is_open)
                .find(|&way| cell.step(way).distance(head) > cell.distance(head)),
        };
        let to = way.map_or(cell, |way| cell.step(way));
        Self { stride: Stride { from: cell, to }, heading: way.unwrap_or(self.heading), ..self }
    }
}
