//! A set of cells as one bit each, so that a rival can flood-fill the whole board in a few steps.

use std::ops::{BitAnd, BitOr, Sub};

use crate::games::grid::{COLUMNS, Cell, ROWS};

const HEIGHT: usize = ROWS as usize;
const WHOLE_ROW: u32 = (1 << COLUMNS) - 1;

/// By row. Column 0 is the lowest bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CellSet([u32; HEIGHT]);

impl CellSet {
    pub const EMPTY: Self = Self([0; HEIGHT]);
    pub const ALL: Self = Self([WHOLE_ROW; HEIGHT]);

    pub fn of(cell: Cell) -> Self {
        let mut set = Self::EMPTY;
        set.insert(cell);
        set
    }

    /// The cells that lie at least `margin` cells in from every edge.
    pub fn inside(margin: u8) -> Self {
        let mut set = Self::EMPTY;
        for row in margin..ROWS.saturating_sub(margin) {
            set.0[usize::from(row)] = (WHOLE_ROW >> (2 * margin)) << margin;
        }
        set
    }

    pub fn insert(&mut self, cell: Cell) {
        self.0[usize::from(cell.row())] |= 1 << cell.column();
    }

    /// Removes `cell`, and returns whether it was in the set.
    pub fn take(&mut self, cell: Cell) -> bool {
        let was_in = self.contains(cell);
        self.0[usize::from(cell.row())] &= !(1 << cell.column());
        was_in
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.0[usize::from(cell.row())] & (1 << cell.column()) != 0
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::EMPTY
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|row| row.count_ones()).sum()
    }

    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let rows = (0..ROWS).filter(move |&row| self.0[usize::from(row)] != 0);
        let cells = rows.flat_map(|row| (0..COLUMNS).map(move |column| Cell::new(column, row)));
        cells.filter(move |&cell| self.contains(cell))
    }

    /// These cells, and those of `open` that are one step from them, wrapping at the edges.
    pub fn spread(&self, open: &Self) -> Self {
        let mut spread = *self;
        let mut above = self.0[HEIGHT - 1];
        for index in 0..HEIGHT {
            let row = self.0[index];
            let below = self.0[if index + 1 == HEIGHT { 0 } else { index + 1 }];
            let rightward = (row << 1) | (row >> (COLUMNS - 1));
            let leftward = (row >> 1) | (row << (COLUMNS - 1));
            spread.0[index] |= (above | below | rightward | leftward) & open.0[index];
            above = row;
        }
        spread
    }

    fn combined(mut self, other: Self, combine: impl Fn(u32, u32) -> u32) -> Self {
        for index in 0..HEIGHT {
            self.0[index] = combine(self.0[index], other.0[index]);
        }
        self
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours | theirs)
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & theirs)
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combined(other, |ours, theirs| ours & !theirs)
    }
}

impl FromIterator<Cell> for CellSet {
    fn from_iter<Cells: IntoIterator<Item = Cell>>(cells: Cells) -> Self {
        let mut set = Self::EMPTY;
        cells.into_iter().for_each(|cell| set.insert(cell));
        set
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::Direction;

    #[test]
    fn a_cell_spreads_to_where_a_step_leads() {
        for cell in Cell::all() {
            let steps = CellSet::from_iter(Direction::ALL.map(|way| cell.step(way)));
            assert_eq!(CellSet::of(cell).spread(&CellSet::ALL), steps | CellSet::of(cell));
        }
    }

    #[test]
    fn each_margin_takes_a_ring_off_the_board() {
        let counts = [0, 1, 7, 8, 9].map(|margin| CellSet::inside(margin).count());
        assert_eq!(counts, [30 * 15, 28 * 13, 16, 0, 0]);
    }
}
