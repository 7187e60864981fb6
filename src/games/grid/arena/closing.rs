//! The walls that close in on a long round, a ring of cells at a time, until no cell is left.

use super::cell_set::CellSet;
use crate::games::Ticks;
use crate::games::grid::ROWS;

/// The time between two rings. Each is marked for as long before it closes.
pub const RING_TICKS: u32 = Ticks::from_seconds(3).0;
const RINGS: u8 = ROWS.div_ceil(2);

/// The walls at one `time` of a round.
#[derive(Clone, Copy, Debug)]
pub struct ClosingWalls {
    pub first_ring_at: Ticks,
    pub time: Ticks,
}

impl ClosingWalls {
    pub fn closed_rings(self) -> u8 {
        let Some(ticks) = self.time.0.checked_sub(self.first_ring_at.0) else { return 0 };
        (1 + ticks / RING_TICKS).min(RINGS.into()) as u8
    }

    /// The rings that have closed or are marked.
    pub fn marked_rings(self) -> u8 {
        Self { time: Ticks(self.time.0 + RING_TICKS), ..self }.closed_rings()
    }

    pub fn closed(self) -> CellSet {
        CellSet::ALL - CellSet::inside(self.closed_rings())
    }

    /// The cells that are neither closed nor marked.
    pub fn safe(self) -> CellSet {
        CellSet::inside(self.marked_rings())
    }

    /// The ticks since the latest ring was marked, which is when the one before it closed.
    pub fn ticks_since_marked(self) -> Option<u32> {
        let ticks = (self.time.0 + RING_TICKS).checked_sub(self.first_ring_at.0)?;
        Some(ticks % RING_TICKS)
    }
}
