//! The walls that close in on a long round, a ring of cells at a time, until no cell is left.

use super::cell_set::CellSet;
use crate::games::Ticks;
use crate::games::grid::ROWS;

pub const FIRST_RING_AT: Ticks = Ticks::from_seconds(45);
/// The time between two rings. Each is marked for as long before it closes.
pub const RING_TICKS: u32 = Ticks::from_seconds(3).0;
const RINGS: u8 = ROWS.div_ceil(2);

/// The rings that have closed in a round that has lasted `time`.
pub fn closed_rings(time: Ticks) -> u8 {
    let Some(ticks) = time.0.checked_sub(FIRST_RING_AT.0) else { return 0 };
    (1 + ticks / RING_TICKS).min(RINGS.into()) as u8
}

/// The rings that have closed or are marked.
pub fn marked_rings(time: Ticks) -> u8 {
    closed_rings(Ticks(time.0 + RING_TICKS))
}

pub fn closed(time: Ticks) -> CellSet {
    CellSet::ALL - CellSet::inside(closed_rings(time))
}

/// The cells that are neither closed nor marked.
pub fn safe(time: Ticks) -> CellSet {
    CellSet::inside(marked_rings(time))
}

/// The ticks since the latest ring was marked, which is when the one before it closed.
pub fn ticks_since_marked(time: Ticks) -> Option<u32> {
    let ticks = (time.0 + RING_TICKS).checked_sub(FIRST_RING_AT.0)?;
    Some(ticks % RING_TICKS)
}
