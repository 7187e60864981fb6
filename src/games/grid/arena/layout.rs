//! How a round is laid out. Walls, snakes and first apples are mirrored into each corner.

use super::cell_set::CellSet;
use crate::games::grid::{COLUMNS, Cell, Maze, ROWS};
use crate::geometry::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Corner {
    TopLeft,
    BottomRight,
    TopRight,
    BottomLeft,
}

impl Corner {
    /// In the order in which they are taken, so that two snakes start far apart.
    pub const ALL: [Self; 4] = [Self::TopLeft, Self::BottomRight, Self::TopRight, Self::BottomLeft];

    /// This corner's mirror image of a cell in the top left.
    pub fn mirror(self, cell: Cell) -> Cell {
        let column = if self.is_right() { COLUMNS - 1 - cell.column() } else { cell.column() };
        let row = if self.is_bottom() { ROWS - 1 - cell.row() } else { cell.row() };
        Cell::new(column, row)
    }

    /// The head's first cell. It has a clear run to the middle of the board.
    pub fn start(self, maze: Maze) -> Cell {
        let row = match maze {
            Maze::Open | Maze::Posts | Maze::Box | Maze::Lanes => 3,
            Maze::Corners => 1,
            Maze::Rooms => 6,
        };
        self.mirror(Cell::new(3, row))
    }

    pub fn heading(self) -> Direction {
        if self.is_right() { Direction::Left } else { Direction::Right }
    }

    fn is_right(self) -> bool {
        matches!(self, Self::TopRight | Self::BottomRight)
    }

    fn is_bottom(self) -> bool {
        matches!(self, Self::BottomLeft | Self::BottomRight)
    }
}

/// Whether a cell is in the top left quarter, between the tags that name the snakes and the
/// countdown in the middle. The middle row is left out, since it mirrors onto itself.
pub fn suits_first_apple(cell: Cell) -> bool {
    (9..12).contains(&cell.column()) && cell.row() < ROWS / 2
}

/// The maze's top left quarter, mirrored into the others. Only the posts differ, by one cell.
pub fn walls(maze: Maze) -> CellSet {
    let part = maze.cells().filter(|cell| cell.column() < COLUMNS / 2 && cell.row() <= ROWS / 2);
    part.flat_map(|cell| Corner::ALL.map(|corner| corner.mirror(cell))).collect()
}
