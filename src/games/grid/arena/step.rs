//! A step, which all snakes take at once.
//!
//! First the tails leave. Then every head's move is judged against the same board, and only then
//! are the moves made, so the order of the seats decides nothing.
//!
//! A blocked snake has a short grace period, which ends by the next step. If it turns in that time
//! it steps late, and only into a cell that the others have left free. It stays on the common
//! clock and its tail has already moved, so it gains nothing and delays nobody.

use arrayvec::ArrayVec;

use super::event::{ArenaEvent, ArenaEvents};
use super::round::{Fate, Round, State, id_of};
use crate::games::grid::board::GRACE_TICKS;
use crate::games::grid::{Cell, Occupant};
use crate::games::{MAX_PLAYERS, Seat};
use crate::geometry::Direction;

/// By seat, what was pressed in a tick.
pub type Turns = [Option<Direction>; MAX_PLAYERS];

/// A dead snake leaves food in one cell out of this many.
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

/// Plays a tick of a round. The `turns` are already queued, and here they count as saving turns.
pub fn tick(round: &mut Round, turns: Turns, events: &mut ArenaEvents) {
    Referee { round, events }.tick(turns);
}

/// Judges the snakes' moves, makes them, and reports what happens.
struct Referee<'a> {
    round: &'a mut Round,
    events: &'a mut ArenaEvents,
}

impl Referee<'_> {
    fn tick(&mut self, turns: Turns) {
        self.round.time.0 += 1;
        self.round.ticks_since_step += 1;
        let mut is_due = false;
        for seat in self.round.seats() {
            if self.round.fate(seat).is_none() {
                is_due = self.round.snake_mut(seat).steering.tick();
            }
        }
        if !self.round.is_settled {
            self.swerve(turns);
            self.settle(is_due || self.round.ticks_since_step >= GRACE_TICKS);
        }
        if is_due && !self.round.is_over() {
            self.step();
            self.swerve(Turns::default());
            self.settle(false);
        }
    }

    fn step(&mut self) {
        self.round.ticks_since_step = 0;
        self.round.is_settled = false;
        let mut moves = Moves::new();
        for seat in self.round.seats() {
            if self.round.state(seat) == State::Moving {
                self.move_tail(seat);
                let way = self.round.snake_mut(seat).steering.step();
                moves.push(self.plan(seat, way));
            }
        }
        for cell in self.round.closing_walls().closed().cells() {
            self.round.board.fill(cell, Occupant::Barrier);
            self.round.food.take(cell);
        }

        let mut unblocked = Moves::new();
        for &it in &moves {
            let is_head_on = moves.iter().any(|&other| it.swaps_with(other));
            match self.obstacle(it).filter(|_| !is_head_on) {
                Some(fate) => {
                    let fate = self.trap(it).unwrap_or(fate);
                    self.round.entrant_mut(it.seat).state = State::Blocked(fate);
                }
                None => unblocked.push(it),
            }
        }
        self.make(&unblocked);
    }

    fn move_tail(&mut self, seat: Seat) {
        let grows = std::mem::take(&mut self.round.entrant_mut(seat).is_fed);
        self.round.snake_mut(seat).grew = grows;
        if !grows {
            self.round.board.drop_tail(id_of(seat));
        }
    }

    fn plan(&self, seat: Seat, way: Direction) -> Move {
        let snake = self.round.snake(seat);
        Move { seat, way, from: snake.head(), to: snake.head().step(way), length: snake.length() }
    }

    /// What running into the move's cell would mean, if anything is there.
    fn obstacle(&self, it: Move) -> Option<Fate> {
        Some(match self.round.board.occupant(it.to)? {
            Occupant::Wall => Fate::HitWall,
            Occupant::Barrier => Fate::HitClosingWall,
            Occupant::Snake(id) if id == id_of(it.seat) => Fate::BitItself,
            Occupant::Snake(id) => Fate::CutOffBy(Seat::ALL[usize::from(id.0)]),
        })
    }

    /// The fate of a snake with no way out. It blames whatever shut it in, not what it faces.
    fn trap(&self, it: Move) -> Option<Fate> {
        let ways = [it.way].into_iter().chain(Direction::ALL);
        let obstacles = ways.map(|way| self.obstacle(self.plan(it.seat, way)));
        let fates = obstacles.collect::<Option<ArrayVec<Fate, 5>>>()?;
        let by_snake = fates.iter().find(|fate| matches!(fate, Fate::CutOffBy(_)));
        by_snake.or(fates.iter().find(|&&fate| fate == Fate::HitClosingWall)).copied()
    }

    /// Makes the late step of each blocked snake that has a turn into a free cell.
    fn swerve(&mut self, turns: Turns) {
        let mut moves = Moves::new();
        for seat in self.round.seats().filter(|&seat| self.is_blocked(seat)) {
            let pressed =
                turns[seat as usize].iter().chain(self.round.snake(seat).steering.waiting());
            let mut plans = pressed.map(|&way| self.plan(seat, way));
            moves.extend(plans.find(|&it| self.obstacle(it).is_none()));
        }
        for it in &moves {
            self.round.snake_mut(it.seat).steering.redirect(it.way);
        }
        self.make(&moves);
    }

    /// Makes moves that only another head can stop. Where heads meet, only the longest lives.
    fn make(&mut self, moves: &[Move]) {
        for &it in moves {
            let met = moves.iter().filter(|&&other| it.meets(other));
            match met.max_by_key(|other| other.length) {
                Some(other) if other.length > it.length => {
                    self.knock_out(it.seat, Fate::BeatenBy(other.seat));
                }
                Some(other) if other.length == it.length => {
                    self.knock_out(it.seat, Fate::TiedWith(other.seat));
                }
                _ => self.move_head(it),
            }
        }
    }

    fn move_head(&mut self, it: Move) {
        self.round.board.advance_head(id_of(it.seat), it.way);
        self.round.entrant_mut(it.seat).state = State::Moving;
        if self.round.food.take(it.to) {
            self.round.entrant_mut(it.seat).is_fed = true;
            self.events.add(ArenaEvent::Ate(it.seat), it.to.centre());
        }
    }

    fn knock_out(&mut self, seat: Seat, fate: Fate) {
        self.round.entrant_mut(seat).state = State::Falling(fate);
        // It is left facing what it ran into.
        let steering = &mut self.round.snake_mut(seat).steering;
        steering.redirect(steering.heading);
        self.events.add(ArenaEvent::KnockedOut(seat), self.round.snake(seat).head().centre());
    }

    fn is_blocked(&self, seat: Seat) -> bool {
        matches!(self.round.state(seat), State::Blocked(_))
    }

    /// Ends the step, unless a snake is blocked and still has grace.
    fn settle(&mut self, is_grace_over: bool) {
        if !is_grace_over && self.round.seats().any(|seat| self.is_blocked(seat)) {
            return;
        }
        for seat in self.round.seats() {
            if let State::Blocked(fate) = self.round.state(seat) {
                self.knock_out(seat, fate);
            }
            if let State::Falling(fate) = self.round.state(seat) {
                self.round.entrant_mut(seat).state = State::Out(fate);
                self.turn_into_food(seat);
            }
        }
        let safe = self.round.closing_walls().safe();
        let Round { terms, food, board, time, rng, .. } = self.round;
        food.replenish(terms.least_food, board, safe, *time, rng);
        for seat in self.round.seats() {
            if self.round.state(seat) == State::Moving && !self.round.entrants[seat as usize].is_fed
            {
                self.round.board.free_tail(id_of(seat));
            }
        }
        self.round.is_settled = true;
    }

    fn turn_into_food(&mut self, seat: Seat) {
        let id = id_of(seat);
        let cells = self.round.board[id].cells().step_by(CELLS_PER_MORSEL);
        // The winner of a head-on meeting may be standing where the head was.
        let own =
            cells.filter(|&cell| self.round.board.occupant(cell) == Some(Occupant::Snake(id)));
        self.round.food.remains[seat as usize] = own.collect();
        self.round.board.remove(id);
    }
}
