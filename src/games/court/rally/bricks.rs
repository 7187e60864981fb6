//! Bricks, which reflect the ball and break.

use arrayvec::ArrayVec;

use super::event::RallyEvent;
use super::picture::{BAND_ROWS, COLUMNS, Cell};
use super::tally::Tally;
use crate::games::Events;
use crate::games::court::Ball;
use crate::geometry::{Vec2, vec2};

const CELLS: usize = (COLUMNS * (2 * BAND_ROWS + 1)) as usize;
/// From a blast until its neighbours break, so that a chain can be seen to run.
const FUSE_TICKS: u8 = 16;
/// Gates open in a wave that spreads from the key at this speed, in units a tick.
const UNLOCKING_SPEED: f32 = 6.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrickKind {
    Plain,
    /// Takes two hits.
    Hard,
    /// Breaks the eight around it.
    Blast,
    /// Only the key breaks it.
    Gate,
}

#[derive(Clone, Copy, Debug)]
pub struct Brick {
    pub kind: BrickKind,
    /// 0 once it is broken.
    pub hits_left: u8,
    /// The board's clock when it was laid again, if it was.
    pub mended_at: Option<u32>,
    /// Ticks until a blast breaks it, or 0.
    fuse: u8,
}

impl Brick {
    pub fn new(kind: BrickKind) -> Self {
        let hits_left = if kind == BrickKind::Hard { 2 } else { 1 };
        Self { kind, hits_left, mended_at: None, fuse: 0 }
    }
}

#[derive(Clone, Debug)]
pub struct Bricks {
    cells: [Option<Brick>; CELLS],
    has_lit_fuse: bool,
    /// The blasts that have gone off since [`Self::take_blasts`].
    blasts: ArrayVec<Cell, CELLS>,
}

fn index_of(cell: Cell) -> Option<usize> {
    let is_inside = (0..COLUMNS).contains(&cell.column) && cell.row.abs() <= BAND_ROWS;
    is_inside.then(|| ((cell.row + BAND_ROWS) * COLUMNS + cell.column) as usize)
}

fn cell_of(index: usize) -> Cell {
    Cell { column: index as i32 % COLUMNS, row: index as i32 / COLUMNS - BAND_ROWS }
}

impl Bricks {
    pub const NONE: Self =
        Self { cells: [None; CELLS], has_lit_fuse: false, blasts: ArrayVec::new_const() };

    pub fn lay(&mut self, cell: Cell, brick: Brick) {
        if let Some(index) = index_of(cell) {
            self.cells[index] = Some(brick);
        }
    }

    /// Every brick that was ever laid, broken or not.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, Brick)> {
        self.cells.iter().enumerate().filter_map(|(index, brick)| Some((cell_of(index), (*brick)?)))
    }

    /// The brick that was laid in a cell, broken or not.
    pub fn get(&self, cell: Cell) -> Option<Brick> {
        self.cells[index_of(cell)?]
    }

    /// The kind of the whole brick that covers `point`, if one does.
    pub fn kind_at(&self, point: Vec2) -> Option<BrickKind> {
        self.get(Cell::at(point)).filter(|brick| brick.hits_left > 0).map(|brick| brick.kind)
    }

    pub fn covers(&self, point: Vec2) -> bool {
        self.kind_at(point).is_some()
    }

    /// The brick that a ball has run into on its way from `before`, and the ball as it bounces off.
    /// Only a face is solid, so a ball that finds itself inside a brick can leave.
    pub fn bounce(&self, before: Vec2, ball: Ball, radius: f32) -> Option<(Cell, Ball)> {
        let step = ball.at - before;
        let lead = vec2(radius.copysign(step.x), radius.copysign(step.y));
        let front = ball.at + lead;
        let from = Cell::at(before + lead);
        let to = Cell::at(front);
        let struck = |middle: Vec2, aside: Vec2| {
            let points = [middle, middle + aside, middle - aside];
            points.into_iter().find(|&point| self.covers(point)).map(Cell::at)
        };
        let mut velocity = ball.velocity;
        if from.row != to.row
            && let Some(cell) = struck(vec2(ball.at.x, front.y), vec2(radius, 0.0))
        {
            velocity.y = velocity.y.copysign(-step.y);
            return Some((cell, Ball::new(before, velocity)));
        }
        if from.column != to.column
            && let Some(cell) = struck(vec2(front.x, ball.at.y), vec2(0.0, radius))
        {
            velocity.x = velocity.x.copysign(-step.x);
            return Some((cell, Ball::new(before, velocity)));
        }
        None
    }

    pub fn hit(&mut self, cell: Cell, tally: &mut Tally, events: &mut Events<RallyEvent>) {
        match self.whole(cell) {
            Some(brick) if brick.kind == BrickKind::Gate => {
                events.add(RallyEvent::BrickChipped, cell.centre());
            }
            Some(brick) if brick.hits_left > 1 => {
                brick.hits_left -= 1;
                tally.keep_multiplier();
                events.add(RallyEvent::BrickChipped, cell.centre());
            }
            _ => self.shatter(cell, tally, events),
        }
    }

    /// Breaks every brick within `reach` of `centre`, however hard, except for gates.
    pub fn burn(
        &mut self,
        centre: Vec2,
        reach: f32,
        tally: &mut Tally,
        events: &mut Events<RallyEvent>,
    ) {
        let first = Cell::at(centre - Vec2::splat(reach));
        let last = Cell::at(centre + Vec2::splat(reach));
        for row in first.row..=last.row {
            for column in first.column..=last.column {
                let cell = Cell { column, row };
                if self.get(cell).is_some_and(|brick| brick.kind != BrickKind::Gate) {
                    self.shatter(cell, tally, events);
                }
            }
        }
    }

    /// Lights a fuse in every gate.
    pub fn unlock(&mut self, key: Vec2) {
        for (index, brick) in self.cells.iter_mut().enumerate() {
            if let Some(gate) = brick.as_mut().filter(|it| it.kind == BrickKind::Gate) {
                let distance = (cell_of(index).centre() - key).length();
                gate.fuse = 1 + (distance / UNLOCKING_SPEED) as u8;
                self.has_lit_fuse = true;
            }
        }
    }

    /// The blasts that have gone off since the last call.
    pub fn take_blasts(&mut self) -> ArrayVec<Cell, CELLS> {
        self.blasts.take()
    }

    /// One tick of the fuses.
    pub fn tick(&mut self, tally: &mut Tally, events: &mut Events<RallyEvent>) {
        if !std::mem::take(&mut self.has_lit_fuse) {
            return;
        }
        for index in 0..CELLS {
            let Some(brick) = self.cells[index].as_mut().filter(|it| it.fuse > 0) else { continue };
            brick.fuse -= 1;
            if brick.fuse == 0 {
                self.shatter(cell_of(index), tally, events);
            } else {
                self.has_lit_fuse = true;
            }
        }
    }

    /// Lays the broken brick that is nearest to `point` again, and returns whether there was one.
    pub fn mend_near(&mut self, point: Vec2, clock: u32) -> bool {
        let distance = |cell: Cell| (cell.centre() - point).length();
        let broken = self.iter().filter(|(_, brick)| brick.hits_left == 0);
        let Some((cell, brick)) = broken.min_by(|a, b| distance(a.0).total_cmp(&distance(b.0)))
        else {
            return false;
        };
        self.lay(cell, Brick { mended_at: Some(clock), ..Brick::new(brick.kind) });
        true
    }

    fn whole(&mut self, cell: Cell) -> Option<&mut Brick> {
        self.cells[index_of(cell)?].as_mut().filter(|brick| brick.hits_left > 0)
    }

    fn shatter(&mut self, cell: Cell, tally: &mut Tally, events: &mut Events<RallyEvent>) {
        let Some(brick) = self.whole(cell) else { return };
        brick.hits_left = 0;
        tally.break_brick(cell.centre(), events);
        if brick.kind != BrickKind::Blast {
            return;
        }
        self.blasts.push(cell);
        let catches = |brick: &&mut Brick| brick.fuse == 0 && brick.kind != BrickKind::Gate;
        for rows in -1..=1 {
            for columns in -1..=1 {
                if let Some(next) = self.whole(cell.moved(columns, rows)).filter(catches) {
                    next.fuse = FUSE_TICKS;
                    self.has_lit_fuse = true;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Cell = Cell { column: 3, row: 0 };

    fn row_of(kinds: &[BrickKind]) -> Bricks {
        let mut bricks = Bricks::NONE;
        for (column, &kind) in (0..).zip(kinds) {
            bricks.lay(FIRST.moved(column, 0), Brick::new(kind));
        }
        bricks
    }

    #[test]
    fn a_face_turns_the_ball_back_and_a_side_turns_it_aside() {
        let bricks = row_of(&[BrickKind::Plain]);
        let velocity = vec2(2.0, 2.0);
        for (start, bounced) in
            [(vec2(0.0, -23.0), vec2(2.0, -2.0)), (vec2(-38.5, 0.0), vec2(-2.0, 2.0))]
        {
            let before = FIRST.centre() + start;
            let bounce = bricks.bounce(before, Ball::new(before + velocity, velocity), 7.0);
            assert_eq!(bounce, Some((FIRST, Ball::new(before, bounced))));
        }
    }

    #[test]
    fn a_blast_runs_through_blasts_and_stops_at_other_bricks() {
        use BrickKind::*;
        let mut bricks = row_of(&[Blast, Blast, Hard, Plain]);
        let mut tally = Tally::NEW;
        bricks.hit(FIRST, &mut tally, &mut Events::default());
        (0..100).for_each(|_| bricks.tick(&mut tally, &mut Events::default()));
        assert_eq!(Vec::from_iter(bricks.iter().map(|(_, brick)| brick.hits_left)), [0, 0, 0, 1]);
    }
}
