//! A step, which all snakes take at once.
//!
//! First the tails leave. Then every head's move is judged against the same board, and only then
//! are the moves made, so the order of the seats decides nothing.
//!
//! A snake that is blocked has a moment of grace, which ends by the next step. A turn in that time
//! makes its step late, into a cell that those who were on time have left free. It keeps the common
//! clock and its tail has already left, so it gains no step and no cell, and holds nobody up.

use arrayvec::ArrayVec;

use super::closing;
use super::round::{Fate, Round, State, id_of};
use crate::games::grid::board::GRACE_TICKS;
use crate::games::grid::{Cell, Occupant};
use crate::games::{CueKind, Cues, MAX_PLAYERS, Seat};
use crate::geometry::Direction;

/// By seat, what was pressed in a tick.
pub type Turns = [Option<Direction>; MAX_PLAYERS];

/// A dead snake leaves food in one of every so many cells.
const CELLS_PER_MORSEL: usize = 2;

#[derive(Clone, Copy)]
struct Move {
    seat: Seat,
    way: Direction,
    from: Cell,
    to: Cell,
    length: usize,
}

type Moves = ArrayVec<Move, MAX_PLAYERS>;

impl Move {
    fn swaps_with(self, other: Self) -> bool {
        self.to == other.from && other.to == self.from
    }

    fn meets(self, other: Self) -> bool {
        self.seat != other.seat && (self.to == other.to || self.swaps_with(other))
    }
}

impl Round {
    /// Lets a tick pass. The `turns` have been pressed already, and count here as saving turns.
    pub(super) fn tick(&mut self, turns: Turns, cues: &mut Cues) {
        self.time.0 += 1;
        self.ticks_since_step += 1;
        let mut is_due = false;
        for seat in self.seats() {
            if self.fate(seat).is_none() {
                is_due = self.snake_mut(seat).steering.tick();
            }
        }
        if !self.is_settled {
            self.swerve(turns, cues);
            self.settle(is_due || self.ticks_since_step >= GRACE_TICKS, cues);
        }
        if is_due && !self.is_over() {
            self.step(cues);
            self.swerve(Turns::default(), cues);
            self.settle(false, cues);
        }
    }

    fn step(&mut self, cues: &mut Cues) {
        self.ticks_since_step = 0;
        self.is_settled = false;
        let mut moves = Moves::new();
        for seat in self.seats() {
            if self.state(seat) == State::Moving {
                self.draw_tail_in(seat);
                let way = self.snake_mut(seat).steering.step();
                moves.push(self.plan(seat, way));
            }
        }
        for cell in closing::closed(self.time).cells() {
            self.board.fill(cell, Occupant::Barrier);
            self.food.take(cell);
        }

        let mut unblocked = Moves::new();
        for &it in &moves {
            let is_head_on = moves.iter().any(|&other| it.swaps_with(other));
            match self.obstacle(it).filter(|_| !is_head_on) {
                Some(fate) => {
                    let fate = self.trap(it).unwrap_or(fate);
                    self.entrant_mut(it.seat).state = State::Blocked(fate);
                }
                None => unblocked.push(it),
            }
        }
        self.make(&unblocked, cues);
    }

    fn draw_tail_in(&mut self, seat: Seat) {
        let grows = std::mem::take(&mut self.entrant_mut(seat).is_fed);
        self.snake_mut(seat).grew = grows;
        if !grows {
            self.board.drop_tail(id_of(seat));
        }
    }

    fn plan(&self, seat: Seat, way: Direction) -> Move {
        let snake = self.snake(seat);
        Move { seat, way, from: snake.head(), to: snake.head().step(way), length: snake.length() }
    }

    /// What running into the move's cell would mean, if anything is there.
    fn obstacle(&self, it: Move) -> Option<Fate> {
        Some(match self.board.occupant(it.to)? {
            Occupant::Wall => Fate::HitWall,
            Occupant::Barrier => Fate::HitClosingWall,
            Occupant::Snake(id) if id == id_of(it.seat) => Fate::BitItself,
            Occupant::Snake(id) => Fate::CutOffBy(Seat::ALL[usize::from(id.0)]),
        })
    }

    /// For a snake with no way out: who shut it in, whichever way it was facing.
    fn trap(&self, it: Move) -> Option<Fate> {
        let ways = [it.way].into_iter().chain(Direction::ALL);
        let obstacles = ways.map(|way| self.obstacle(self.plan(it.seat, way)));
        let fates = obstacles.collect::<Option<ArrayVec<Fate, 5>>>()?;
        let by_snake = fates.iter().find(|fate| matches!(fate, Fate::CutOffBy(_)));
        by_snake.or(fates.iter().find(|&&fate| fate == Fate::HitClosingWall)).copied()
    }

    /// Makes the late step of each blocked snake that has a turn into a free cell.
    fn swerve(&mut self, turns: Turns, cues: &mut Cues) {
        let mut moves = Moves::new();
        for seat in self.seats().filter(|&seat| self.is_blocked(seat)) {
            let wishes = turns[seat as usize].iter().chain(self.snake(seat).steering.waiting());
            let mut plans = wishes.map(|&way| self.plan(seat, way));
            moves.extend(plans.find(|&it| self.obstacle(it).is_none()));
        }
        for it in &moves {
            self.snake_mut(it.seat).steering.redirect(it.way);
        }
        self.make(&moves, cues);
    }

    /// Makes moves that only another head can stop. Where heads meet, only the longest lives.
    fn make(&mut self, moves: &[Move], cues: &mut Cues) {
        for &it in moves {
            let met = moves.iter().filter(|&&other| it.meets(other));
            match met.max_by_key(|other| other.length) {
                Some(other) if other.length > it.length => {
                    self.knock_out(it.seat, Fate::BeatenBy(other.seat), cues);
                }
                Some(other) if other.length == it.length => {
                    self.knock_out(it.seat, Fate::TiedWith(other.seat), cues);
                }
                _ => self.move_head(it, cues),
            }
        }
    }

    fn move_head(&mut self, it: Move, cues: &mut Cues) {
        self.board.advance_head(id_of(it.seat), it.way);
        self.entrant_mut(it.seat).state = State::Moving;
        if self.food.take(it.to) {
            self.entrant_mut(it.seat).is_fed = true;
            cues.add(CueKind::SnakeFed { seat: it.seat }, it.to.centre());
        }
    }

    fn knock_out(&mut self, seat: Seat, fate: Fate, cues: &mut Cues) {
        self.entrant_mut(seat).state = State::Falling(fate);
        // It is left facing what it ran into.
        let steering = &mut self.snake_mut(seat).steering;
        steering.redirect(steering.heading);
        cues.add(CueKind::SnakeOut { seat }, self.snake(seat).head().centre());
    }

    fn is_blocked(&self, seat: Seat) -> bool {
        matches!(self.state(seat), State::Blocked(_))
    }

    /// Ends the step, unless a snake is blocked and still has grace.
    fn settle(&mut self, is_grace_over: bool, cues: &mut Cues) {
        if !is_grace_over && self.seats().any(|seat| self.is_blocked(seat)) {
            return;
        }
        for seat in self.seats() {
            if let State::Blocked(fate) = self.state(seat) {
                self.knock_out(seat, fate, cues);
            }
            if let State::Falling(fate) = self.state(seat) {
                self.entrant_mut(seat).state = State::Out(fate);
                self.turn_into_food(seat);
            }
        }
        self.food.replenish(&self.board, closing::safe(self.time), self.time, &mut self.rng);
        for seat in self.seats() {
            if self.state(seat) == State::Moving && !self.entrants[seat as usize].is_fed {
                self.board.free_tail(id_of(seat));
            }
        }
        self.is_settled = true;
    }

    fn turn_into_food(&mut self, seat: Seat) {
        let id = id_of(seat);
        let cells = self.board[id].cells().step_by(CELLS_PER_MORSEL);
        // The winner of a head-on meeting may be standing where the head was.
        let own = cells.filter(|&cell| self.board.occupant(cell) == Some(Occupant::Snake(id)));
        self.food.remains[seat as usize] = own.collect();
        self.board.remove(id);
    }
}
