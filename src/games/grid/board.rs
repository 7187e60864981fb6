//! A board with walls, portals and any number of snakes: what is where, and when each snake moves.
//!
//! A tick has two parts, so that a game can learn every snake's move before it makes any:
//! [`Board::steer`] says what a snake is about to do, and [`Board::advance`] does it.

use std::ops::Index;

use super::body::{START_LENGTH, Segment, Snake};
use super::{CELLS, Cell};
use crate::geometry::Direction;

/// How long a step that would kill waits for a saving turn: 79 ms.
pub(super) const GRACE_TICKS: u32 = 19;
/// The progress through a step at which a head just touches what lies in the next cell.
pub(super) const TOUCHING: f32 = 0.56;

/// A snake's index in its board's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SnakeId(pub u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    Wall,
    /// As deadly as a wall, but the game draws it, since it comes and goes.
    Barrier,
    Snake(SnakeId),
}

/// What a snake does in one tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// No step is due, or a fatal one waits for a saving turn.
    Wait,
    Step(Direction),
    Crash,
}

#[derive(Clone, Debug)]
pub struct Board {
    snakes: Vec<Snake>,
    /// The two ends of each portal. A snake that passes through holds both.
    portals: Vec<[Cell; 2]>,
    /// By cell.
    occupants: [Option<Occupant>; CELLS],
}

impl Index<SnakeId> for Board {
    type Output = Snake;

    fn index(&self, id: SnakeId) -> &Snake {
        &self.snakes[usize::from(id.0)]
    }
}

impl Board {
    pub fn new(walls: impl IntoIterator<Item = Cell>) -> Self {
        let mut board = Self { snakes: Vec::new(), portals: Vec::new(), occupants: [None; CELLS] };
        for cell in walls {
            board.fill(cell, Occupant::Wall);
        }
        board
    }

    /// Puts a wall or a barrier in `cell`, unless something is there.
    pub fn fill(&mut self, cell: Cell, occupant: Occupant) {
        self.occupants[cell.index()].get_or_insert(occupant);
    }

    /// Takes away the wall or the barrier in `cell`, if there is one.
    pub fn clear(&mut self, cell: Cell) {
        self.occupants[cell.index()].take_if(|it| !matches!(it, Occupant::Snake(_)));
    }

    pub fn add_portal(&mut self, ends: [Cell; 2]) {
        self.portals.push(ends);
    }

    pub fn portals(&self) -> &[[Cell; 2]] {
        &self.portals
    }

    /// Where a step from `cell` ends: in the next cell, or at the far end of a portal there.
    pub fn destination(&self, cell: Cell, direction: Direction) -> Cell {
        let next = cell.step(direction);
        match self.portals.iter().find(|ends| ends.contains(&next)) {
            Some(&[first, second]) if first == next => second,
            Some(&[first, _]) => first,
            None => next,
        }
    }

    pub fn add(&mut self, snake: Snake) -> SnakeId {
        let id = SnakeId(self.snakes.len() as u8);
        self.snakes.push(snake.clone());
        self.put_back(id, snake);
        id
    }

    /// Frees a snake's cells. It keeps its id and its shape, so that its remains can be drawn.
    pub fn remove(&mut self, id: SnakeId) {
        for occupant in &mut self.occupants {
            occupant.take_if(|it| *it == Occupant::Snake(id));
        }
    }

    /// Puts `snake` on the board, and replaces the one that had this id.
    pub fn put_back(&mut self, id: SnakeId, snake: Snake) {
        self.remove(id);
        for cell in snake.cells() {
            self.occupants[cell.index()] = Some(Occupant::Snake(id));
        }
        *self.snake_mut(id) = snake;
    }

    pub fn occupant(&self, cell: Cell) -> Option<Occupant> {
        self.occupants[cell.index()]
    }

    /// Whether a step would run into something. A snake's own tail leaves in the same step.
    pub fn is_fatal(&self, id: SnakeId, direction: Direction) -> bool {
        let cell = self[id].head().step(direction);
        self.occupant(cell).is_some() && !self[id].tail().cells().contains(&cell)
    }

    /// Progress through the step, `between` ticks from now. It stops at an obstacle in `direction`.
    pub(super) fn progress_toward(&self, id: SnakeId, direction: Direction, between: f32) -> f32 {
        let progress = self[id].steering.progress(between);
        if self.is_fatal(id, direction) { progress.min(TOUCHING) } else { progress }
    }

    /// Queues `turn`, and returns whether the steering accepted it.
    pub fn press(&mut self, id: SnakeId, turn: Direction, after_pause: bool) -> bool {
        let accepted = self.snake_mut(id).steering.press(turn, after_pause);
        if accepted && self[id].steering.waiting().len() == 1 {
            let progress = self.progress_toward(id, self[id].steering.heading, 1.0);
            self.snake_mut(id).turned_at = Some(progress);
        }
        accepted
    }

    /// Plays a tick of one snake's steering. `pressed` is its player's turn in this tick.
    pub fn steer(&mut self, id: SnakeId, pressed: Option<Direction>) -> Move {
        if !self.snake_mut(id).steering.tick() {
            return Move::Wait;
        }
        if self[id].waited_ticks == 0 && !self.is_fatal(id, self[id].steering.next()) {
            return Move::Step(self.snake_mut(id).steering.step());
        }
        // The step would kill. Any turn that avoids it is taken, whatever the queue would say.
        let way_out = (pressed.iter().chain(self[id].steering.waiting()).copied())
            .find(|&direction| !self.is_fatal(id, direction));
        let snake = self.snake_mut(id);
        if let Some(direction) = way_out {
            snake.steering.swerve(direction);
            Move::Step(direction)
        } else if snake.waited_ticks < GRACE_TICKS {
            snake.waited_ticks += 1;
            Move::Wait
        } else {
            Move::Crash
        }
    }

    /// Moves a snake by one cell. If it `grows`, its tail stays where it is.
    pub fn advance(&mut self, id: SnakeId, direction: Direction, grows: bool) {
        if !grows {
            self.drop_tail(id);
        }
        self.snake_mut(id).grew = grows;
        self.advance_head(id, direction);
    }

    /// Moves a snake's head by one cell, and leaves its tail alone.
    pub(super) fn advance_head(&mut self, id: SnakeId, direction: Direction) {
        let entry = self[id].head().step(direction);
        let cell = self.destination(self[id].head(), direction);
        let snake = self.snake_mut(id);
        snake.body.push_front(snake.head);
        snake.head = Segment { cell, entry, entered: direction };
        snake.waited_ticks = 0;
        snake.turned_at = None;
        self.occupants[entry.index()] = Some(Occupant::Snake(id));
        self.occupants[cell.index()] = Some(Occupant::Snake(id));
    }

    /// Frees the cell of a tail that will leave in the next step, so that any head may enter it.
    pub(super) fn free_tail(&mut self, id: SnakeId) {
        let tail = self[id].tail().cell;
        self.occupants[tail.index()].take_if(|it| *it == Occupant::Snake(id));
    }

    /// Removes a snake's last cell and returns it, unless the snake is as short as a new one.
    pub fn shorten(&mut self, id: SnakeId) -> Option<Cell> {
        if self[id].length() > START_LENGTH { self.drop_tail(id) } else { None }
    }

    pub(super) fn drop_tail(&mut self, id: SnakeId) -> Option<Cell> {
        let tail = self.snake_mut(id).body.pop_back()?;
        for cell in tail.cells() {
            // Another head may have followed into the cell already.
            self.occupants[cell.index()].take_if(|it| *it == Occupant::Snake(id));
        }
        Some(tail.cell)
    }

    pub(super) fn snake_mut(&mut self, id: SnakeId) -> &mut Snake {
        &mut self.snakes[usize::from(id.0)]
    }
}

#[cfg(test)]
mod tests {
    use Direction::*;

    use super::*;

    /// One snake that heads right along row 7, and one that heads down into its middle.
    fn crossing_snakes() -> (Board, [SnakeId; 2]) {
        let mut board = Board::new([]);
        let across = board.add(Snake::new(Cell::new(6, 7), Right, 50));
        let down = board.add(Snake::new(Cell::new(5, 6), Down, 50));
        (board, [across, down])
    }

    #[test]
    fn each_snake_has_its_own_grace_and_crashes_into_another() {
        let (mut board, [across, down]) = crossing_snakes();
        assert_eq!(board.occupant(Cell::new(5, 7)), Some(Occupant::Snake(across)));
        let mut first_move =
            |id| (1..).map(|ticks| (ticks, board.steer(id, None))).find(|it| it.1 != Move::Wait);
        assert_eq!(first_move(across), Some((12, Move::Step(Right))));
        assert_eq!(first_move(down), Some((12 + GRACE_TICKS, Move::Crash)));
    }

    #[test]
    fn a_snake_holds_both_ends_of_a_portal_until_its_tail_is_through() {
        let (mut board, [across, _]) = crossing_snakes();
        let ends = [Cell::new(7, 7), Cell::new(20, 3)];
        board.add_portal(ends);
        for column in 20..23 {
            board.advance(across, Right, false);
            assert_eq!(board[across].head(), Cell::new(column, 3));
            assert_eq!(ends.map(|end| board.occupant(end)), [Some(Occupant::Snake(across)); 2]);
        }
        board.advance(across, Right, false);
        assert_eq!(ends.map(|end| board.occupant(end)), [None; 2]);
    }

    #[test]
    fn a_wall_takes_a_snakes_cell_only_once_the_snake_is_removed() {
        let (mut board, [across, _]) = crossing_snakes();
        let cell = board[across].head();
        board.fill(cell, Occupant::Wall);
        board.clear(cell);
        assert_eq!(board.occupant(cell), Some(Occupant::Snake(across)));
        board.remove(across);
        board.fill(cell, Occupant::Wall);
        assert_eq!(board.occupant(cell), Some(Occupant::Wall));
    }

    #[test]
    fn a_head_that_follows_a_tail_keeps_the_cell_whichever_moves_first() {
        for follower_first in [true, false] {
            let (mut board, [across, down]) = crossing_snakes();
            board.advance(across, Right, false);
            let mut moves = [(across, Right), (down, Down)];
            if follower_first {
                moves.reverse();
            }
            moves.into_iter().for_each(|(id, direction)| board.advance(id, direction, false));
            assert_eq!(board.occupant(Cell::new(5, 7)), Some(Occupant::Snake(down)));
        }
    }
}
