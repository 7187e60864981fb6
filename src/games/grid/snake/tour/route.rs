//! Finds a way to the nearest food, for the demo and for bots. No rule depends on it.
//!
//! The search knows when each cell of the body will be free and when each shutter will be open.
//! It starts only with steps after which the snake can go on living.

use arrayvec::ArrayVec;

use super::level::Level;
use super::picture::Tile;
use crate::games::grid::snake::rules::PLAYER;
use crate::games::grid::{CELLS, Cell, Occupant};
use crate::geometry::Direction;

const NEVER: u16 = u16::MAX;
/// The search gives up on routes that cost more than this.
const MAX_COST: u32 = 160;
const TOADSTOOL_COST: u8 = 25;
/// A snake of this length does not mind being shortened.
const UNWIELDY_LENGTH: usize = 36;
/// The most cells that are tried in the search for room to live in.
const ROOM_TRIES: u32 = 1500;
/// Among shutters, a cell is worth another visit this many steps later.
const REVISIT_STEPS: u16 = 6;

/// What turns cost a player, in the steps that they would add to a route to avoid one.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    pub turn: u8,
    /// Added for a turn that would crash if it came a step early or late.
    pub tight_turn: u8,
    /// Added for a turn straight after another.
    pub hurried_turn: u8,
}

impl Style {
    pub const STEADY: Self = Self { turn: 2, tight_turn: 4, hurried_turn: 2 };
}

/// The end of a route.
#[derive(Clone, Copy)]
struct RouteEnd {
    cell: Cell,
    heading: Direction,
    first_step: Direction,
    steps: u16,
    has_just_turned: bool,
    /// The rounds of the search that it waits, which is the extra cost of its last step.
    delay: u8,
}

struct Search<'a> {
    level: &'a Level,
    /// By cell, the first step from now that may enter it.
    free_at: [u16; CELLS],
    is_wanted: [bool; CELLS],
}

/// The next step of a good route.
pub fn best_way(level: &Level, style: Style) -> Direction {
    let search = Search::new(level);
    let snake = level.snake();
    let depth = level.full_length as u16 + 4;
    let room = ways_on(snake.heading()).map(|way| {
        let mut tries = ROOM_TRIES;
        (way, search.room(snake.head(), way, 1, depth, &mut [false; CELLS], &mut tries))
    });
    let most = room.iter().map(|it| it.1).max().unwrap_or(0);
    let roomy = ArrayVec::<_, 3>::from_iter(room.iter().filter(|it| it.1 == most).map(|it| it.0));
    search.first_step(&roomy, style).unwrap_or(roomy[0])
}

/// Straight on, and the two turns.
fn ways_on(heading: Direction) -> [Direction; 3] {
    match heading {
        Direction::Up | Direction::Down => [heading, Direction::Left, Direction::Right],
        Direction::Left | Direction::Right => [heading, Direction::Up, Direction::Down],
    }
}

impl<'a> Search<'a> {
    fn new(level: &'a Level) -> Self {
        let mut free_at = [0; CELLS];
        for cell in Cell::all().filter(|&cell| level.board.occupant(cell).is_some()) {
            free_at[cell.index()] = NEVER;
        }
        for (cell, _) in &level.shutters.cells {
            free_at[cell.index()] = 0;
        }
        let snake = level.snake();
        let length = level.full_length.max(snake.length());
        for (index, segment) in [&snake.head].into_iter().chain(&snake.body).enumerate() {
            for cell in segment.cells() {
                // One step more than it takes, in case of a meal on the way.
                free_at[cell.index()] = (length - index) as u16 + 1;
            }
        }

        let mut is_wanted = [false; CELLS];
        let critters = level.critters.iter().map(|critter| critter.stride);
        let moving = critters.chain(level.jewel()).map(|stride| stride.to);
        let keys = level.keys.iter().map(|key| key.0);
        let exit = level.is_exit_open().then_some(level.stage.picture.exit);
        for cell in level.apples.ripe().chain(moving).chain(keys).chain(exit) {
            is_wanted[cell.index()] = true;
        }
        Self { level, free_at, is_wanted }
    }

    /// Whether the head may enter `cell` in this `step` from now. The next step is 1.
    fn is_free(&self, cell: Cell, step: u16) -> bool {
        if step < self.free_at[cell.index()] {
            return false;
        }
        if self.level.shutters.cells.is_empty() {
            return true;
        }
        let Tile::Shutter { starts_open } = self.level.stage.picture.tile(cell) else {
            return true;
        };
        let is_open = |steps: u16| {
            self.level.shutters.is_open(starts_open, self.level.steps + u32::from(steps))
        };
        is_open(step - 1) && (step == 1 || is_open(step))
    }

    /// How many steps, up to `depth`, the snake can survive by going `way`.
    fn room(
        &self,
        from: Cell,
        way: Direction,
        step: u16,
        depth: u16,
        taken: &mut [bool; CELLS],
        tries: &mut u32,
    ) -> u16 {
        let cell = self.level.board.destination(from, way);
        if *tries == 0 || taken[cell.index()] || !self.is_free(cell, step) {
            return step - 1;
        }
        if step == depth || (cell == self.level.stage.picture.exit && self.is_wanted[cell.index()])
        {
            return depth;
        }
        *tries -= 1;
        let entry = from.step(way);
        let mut best = step;
        for next in ways_on(way) {
            if best < depth {
                taken[entry.index()] = true;
                taken[cell.index()] = true;
                best = best.max(self.room(cell, next, step + 1, depth, taken, tries));
            }
        }
        taken[entry.index()] = false;
        taken[cell.index()] = false;
        best
    }

    /// The first step of the cheapest route to anything wanted. Routes grow by one cost a round.
    fn first_step(&self, first_steps: &[Direction], style: Style) -> Option<Direction> {
        let snake = self.level.snake();
        let start = RouteEnd {
            cell: snake.head(),
            heading: snake.heading(),
            first_step: snake.heading(),
            steps: 0,
            has_just_turned: snake.body[0].entered != snake.heading(),
            delay: 0,
        };
        let mut ends = ArrayVec::<RouteEnd, { 8 * CELLS }>::new();
        let extended = |&way| self.extended(RouteEnd { first_step: way, ..start }, way, style);
        ends.extend(first_steps.iter().filter_map(extended));
        // By cell and heading, a bit for each stretch of time in which a route has been there.
        let mut visits = [[0_u32; 4]; CELLS];
        for _ in 0..MAX_COST {
            for index in (0..ends.len()).rev() {
                if ends[index].delay > 0 {
                    ends[index].delay -= 1;
                    continue;
                }
                let end = ends.swap_remove(index);
                if self.is_wanted[end.cell.index()] {
                    return Some(end.first_step);
                }
                let has_beat = !self.level.shutters.cells.is_empty();
                let stretch = if has_beat { 1 << (end.steps / REVISIT_STEPS) } else { 1 };
                let visited = &mut visits[end.cell.index()][end.heading as usize];
                if *visited & stretch == 0 {
                    *visited |= stretch;
                    let longer = ways_on(end.heading).map(|way| self.extended(end, way, style));
                    ends.extend(longer.into_iter().flatten().take(ends.remaining_capacity()));
                }
            }
        }
        None
    }

    fn extended(&self, end: RouteEnd, way: Direction, style: Style) -> Option<RouteEnd> {
        let cell = self.level.board.destination(end.cell, way);
        let steps = end.steps + 1;
        if !self.is_free(cell, steps) {
            return None;
        }
        let turns = way != end.heading;
        let mut delay = 0;
        if turns {
            let beside = end.cell.step(way);
            let near_misses = [end.heading, end.heading.opposite()].map(|by| beside.step(by));
            let is_solid = |&cell: &Cell| {
                self.level.board.occupant(cell).is_some_and(|it| it != Occupant::Snake(PLAYER))
            };
            delay += style.turn;
            delay += if near_misses.iter().any(is_solid) { style.tight_turn } else { 0 };
            delay += if end.has_just_turned { style.hurried_turn } else { 0 };
        }
        if self.level.toadstools.contains(&cell) && self.level.full_length < UNWIELDY_LENGTH {
            delay += TOADSTOOL_COST;
        }
        Some(RouteEnd { cell, heading: way, steps, has_just_turned: turns, delay, ..end })
    }
}
