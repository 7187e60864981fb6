//! The cells of the grid, and where they lie on the field.

use crate::geometry::{Direction, Rect, Rng, Vec2, vec2};

pub const COLUMNS: u8 = 30;
pub const ROWS: u8 = 15;
pub const CELLS: usize = COLUMNS as usize * ROWS as usize;
/// A cell's side, in units of the field.
pub const CELL: f32 = 40.0;
/// Where the cells lie, under a strip for the score.
pub const BOARD: Rect = Rect::new(40.0, 88.0, COLUMNS as f32 * CELL, ROWS as f32 * CELL);

/// One square of the board. Coordinates wrap, so no cell lies outside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    column: u8,
    row: u8,
}

impl Cell {
    pub const fn new(column: u8, row: u8) -> Self {
        Self { column: column % COLUMNS, row: row % ROWS }
    }

    pub fn all() -> impl Iterator<Item = Self> + Clone {
        (0..ROWS).flat_map(|row| (0..COLUMNS).map(move |column| Self { column, row }))
    }

    /// The cell that holds a point of the field, the board being repeated on all sides.
    #[cfg(test)]
    pub(super) fn holding(point: Vec2) -> Self {
        let Vec2 { x, y } = (point - BOARD.min) * (1.0 / CELL);
        Self::new(x.rem_euclid(COLUMNS.into()) as u8, y.rem_euclid(ROWS.into()) as u8)
    }

    pub fn column(self) -> u8 {
        self.column
    }

    pub fn row(self) -> u8 {
        self.row
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.row) * usize::from(COLUMNS) + usize::from(self.column)
    }

    /// The next cell, wrapping at the edges.
    pub fn step(self, direction: Direction) -> Self {
        let (across, down) = match direction {
            Direction::Up => (0, ROWS - 1),
            Direction::Down => (0, 1),
            Direction::Left => (COLUMNS - 1, 0),
            Direction::Right => (1, 0),
        };
        Self::new(self.column + across, self.row + down)
    }

    /// Whether a step that way goes over an edge.
    pub(super) fn wraps_toward(self, direction: Direction) -> bool {
        self.distance(self.step(direction)) > 1
    }

    /// Steps to `other` without crossing an edge.
    pub(super) fn distance(self, other: Self) -> u8 {
        self.column.abs_diff(other.column) + self.row.abs_diff(other.row)
    }

    pub fn centre(self) -> Vec2 {
        BOARD.min + vec2(f32::from(self.column) + 0.5, f32::from(self.row) + 0.5) * CELL
    }

    pub(super) fn square(self, side: f32) -> Rect {
        Rect::around(self.centre(), Vec2::splat(side))
    }

    /// A uniformly random cell among those that are `free`. It uses one random number.
    pub(super) fn random(rng: &mut Rng, free: impl Fn(Self) -> bool) -> Option<Self> {
        let mut cells = Self::all().filter(|&cell| free(cell));
        cells.nth(rng.below(cells.clone().count()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_wrap_at_all_four_edges() {
        assert_eq!(Cell::new(0, 0).step(Direction::Up), Cell::new(0, 14));
        assert_eq!(Cell::new(0, 0).step(Direction::Left), Cell::new(29, 0));
        assert_eq!(Cell::new(29, 14).step(Direction::Down), Cell::new(29, 0));
        assert_eq!(Cell::new(29, 14).step(Direction::Right), Cell::new(0, 14));
    }

    #[test]
    fn a_random_cell_may_be_any_free_one_and_no_other() {
        let mut rng = Rng::new(1);
        let taken = Cell::new(4, 4);
        let mut seen = [false; CELLS];
        for _ in 0..6000 {
            seen[Cell::random(&mut rng, |cell| cell != taken).unwrap().index()] = true;
        }
        assert!(Cell::all().all(|cell| seen[cell.index()] == (cell != taken)));
        assert_eq!(Cell::random(&mut rng, |_| false), None);
    }
}
