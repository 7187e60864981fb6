//! A stage as data: a picture of the board, and a few numbers.
//!
//! | In the picture | Is |
//! |---|---|
//! | `.` `#` `E` | floor, a wall, the exit |
//! | `>` `<` `^` `v` | the snake's head at the start, and its heading |
//! | `1` to `9` | an apple of that crop; a crop ripens once those before it are eaten |
//! | `P` `Q` `R` `S` | the two ends of a portal |
//! | `a` `b` `c`, `A` `B` `C` | a key, and the gates that it opens |
//! | `-` `\|` `m` | a beetle that walks across, one that walks up and down, a mouse |
//! | `x` | a toadstool |
//! | `=` `+` | a shutter that starts open, and one that starts shut |
//! | `G` `:` | the guardian, heading right, and the path that it walks |

use crate::games::grid::{Cell, ROWS, Snake};
use crate::geometry::Direction;

#[derive(Debug)]
pub struct Stage {
    pub key: &'static str,
    pub step_ms: u32,
    pub par_seconds: u32,
    /// The length to which the snake grows before it has eaten anything.
    pub length: usize,
    /// The steps for which a shutter is open, and then shut. 0 where there are no shutters.
    pub beat_steps: u32,
    pub picture: [&'static str; ROWS as usize],
}

/// Which key opens which gates.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lock {
    Round,
    Pointed,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    Floor,
    Wall,
    Exit,
    Start(Direction),
    Apple { crop: u8 },
    Portal { letter: u8 },
    Key(Lock),
    Gate(Lock),
    Beetle(Direction),
    Mouse,
    Toadstool,
    Shutter { starts_open: bool },
    Guardian,
    Path,
}

impl Tile {
    pub fn of(symbol: u8) -> Option<Self> {
        const LOCKS: [Lock; 3] = [Lock::Round, Lock::Pointed, Lock::Square];
        Some(match symbol {
            b'.' => Self::Floor,
            b'#' => Self::Wall,
            b'E' => Self::Exit,
            b'>' => Self::Start(Direction::Right),
            b'<' => Self::Start(Direction::Left),
            b'^' => Self::Start(Direction::Up),
            b'v' => Self::Start(Direction::Down),
            b'1'..=b'9' => Self::Apple { crop: symbol - b'0' },
            b'P'..=b'S' => Self::Portal { letter: symbol },
            b'a'..=b'c' => Self::Key(LOCKS[usize::from(symbol - b'a')]),
            b'A'..=b'C' => Self::Gate(LOCKS[usize::from(symbol - b'A')]),
            b'-' => Self::Beetle(Direction::Right),
            b'|' => Self::Beetle(Direction::Down),
            b'm' => Self::Mouse,
            b'x' => Self::Toadstool,
            b'=' => Self::Shutter { starts_open: true },
            b'+' => Self::Shutter { starts_open: false },
            b'G' => Self::Guardian,
            b':' => Self::Path,
            _ => return None,
        })
    }
}

impl Stage {
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        let symbol = self.picture[usize::from(cell.row())].as_bytes()[usize::from(cell.column())];
        Tile::of(symbol).expect("a test checks every picture")
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        Cell::all().map(|cell| (cell, self.tile(cell)))
    }

    pub(super) fn cells_of(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.tile(cell) == wanted)
    }

    /// The snake at the start of each life.
    pub(super) fn new_snake(&self) -> Snake {
        let snake = self.tiles().find_map(|(cell, tile)| match tile {
            Tile::Start(heading) => Some(Snake::with_step_ms(cell, heading, self.step_ms)),
            _ => None,
        });
        snake.expect("a test checks that every stage has a start")
    }
}
