//! One snake: its cells, and how it is being steered.

use std::collections::VecDeque;

use super::steering::Steering;
use super::{CELLS, Cell};
use crate::games::GameOption;
use crate::geometry::Direction;

pub(super) const START_LENGTH: usize = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::VariantArray, strum::VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
}

impl GameOption for Speed {
    const NAME: &'static str = "speed";
    const HELP: &'static str = "125, 80 or 50 ms a step";
}

impl Speed {
    pub(super) fn step_ms(self) -> u32 {
        match self {
            Self::Slow => 125,
            Self::Normal => 80,
            Self::Fast => 50,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Segment {
    pub cell: Cell,
    /// The cell that the head stepped into: `cell` itself, or the other end of a portal.
    pub entry: Cell,
    /// The direction in which the head came into the cell.
    pub entered: Direction,
}

impl Segment {
    pub fn cells(self) -> [Cell; 2] {
        [self.entry, self.cell]
    }

    pub fn is_in_portal(self) -> bool {
        self.entry != self.cell
    }
}

#[derive(Clone, Debug)]
pub struct Snake {
    pub(super) head: Segment,
    /// From the neck to the tail. Never empty.
    pub(super) body: VecDeque<Segment>,
    pub(super) steering: Steering,
    /// Ticks for which a fatal step has waited for a saving turn.
    pub(super) waited_ticks: u32,
    /// Whether the last step left the tail where it was.
    pub(super) grew: bool,
    /// The progress through this step at which its direction changed.
    pub(super) turned_at: Option<f32>,
}

impl Snake {
    /// A short snake that lies straight behind `head`.
    pub fn new(head: Cell, heading: Direction, step_ms: u32) -> Self {
        let mut body = VecDeque::with_capacity(CELLS);
        let mut cell = head;
        for _ in 1..START_LENGTH {
            cell = cell.step(heading.opposite());
            body.push_back(Segment { cell, entry: cell, entered: heading });
        }
        Self {
            head: Segment { cell: head, entry: head, entered: heading },
            body,
            steering: Steering::forward_only(heading, step_ms),
            waited_ticks: 0,
            grew: false,
            turned_at: None,
        }
    }

    pub fn head(&self) -> Cell {
        self.head.cell
    }

    /// The direction of its last step.
    pub fn heading(&self) -> Direction {
        self.head.entered
    }

    pub fn length(&self) -> usize {
        self.body.len() + 1
    }

    /// From the head to the tail.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        [&self.head].into_iter().chain(&self.body).map(|segment| segment.cell)
    }

    pub(super) fn tail(&self) -> Segment {
        self.body.back().copied().unwrap_or(self.head)
    }
}
