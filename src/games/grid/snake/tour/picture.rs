//! The picture of a stage: 15 rows of 30 symbols, one for each cell.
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

use serde::de::Error;
use serde::{Deserialize, Deserializer};

use crate::games::grid::{COLUMNS, Cell, ROWS};
use crate::geometry::Direction;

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
    fn of(symbol: u8) -> Option<Self> {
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

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "Vec<Row>")]
pub struct Picture {
    /// By cell.
    tiles: Vec<Tile>,
    /// The head's cell and heading at the start of each life.
    pub start: (Cell, Direction),
    pub exit: Cell,
}

/// A type of its own, so that an error has the row's line.
#[derive(Deserialize)]
struct Row(#[serde(deserialize_with = "read_row")] Vec<Tile>);

fn read_row<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Tile>, D::Error> {
    let read = |symbol: char| {
        let tile = u8::try_from(symbol).ok().and_then(Tile::of);
        tile.ok_or_else(|| D::Error::custom(format!("{symbol:?} is not in the legend")))
    };
    let tiles: Vec<Tile> =
        String::deserialize(deserializer)?.chars().map(read).collect::<Result<_, _>>()?;
    if tiles.len() != usize::from(COLUMNS) {
        return Err(D::Error::custom(format!("a row has {COLUMNS} symbols, not {}", tiles.len())));
    }
    Ok(tiles)
}

impl TryFrom<Vec<Row>> for Picture {
    type Error = String;

    fn try_from(rows: Vec<Row>) -> Result<Self, String> {
        if rows.len() != usize::from(ROWS) {
            return Err(format!("a picture has {ROWS} rows, not {}", rows.len()));
        }
        let tiles = Vec::from_iter(rows.into_iter().flat_map(|row| row.0));
        let starts = Cell::all().filter_map(|cell| match tiles[cell.index()] {
            Tile::Start(heading) => Some((cell, heading)),
            _ => None,
        });
        let exits = Cell::all().filter(|cell| tiles[cell.index()] == Tile::Exit);
        let [start] = Vec::from_iter(starts)[..] else { return Err("expected one start".into()) };
        let [exit] = Vec::from_iter(exits)[..] else { return Err("expected one exit".into()) };
        let picture = Self { tiles, start, exit };
        match picture.tiles.iter().find_map(|&tile| picture.fault(tile)) {
            Some(fault) => Err(fault.into()),
            None if picture.count(Tile::Apple { crop: 1 }) == 0 => Err("expected an apple".into()),
            None => Ok(picture),
        }
    }
}

impl Picture {
    pub fn tile(&self, cell: Cell) -> Tile {
        self.tiles[cell.index()]
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        Cell::all().map(|cell| (cell, self.tile(cell)))
    }

    pub fn cells_of(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        Cell::all().filter(move |&cell| self.tile(cell) == wanted)
    }

    fn count(&self, tile: Tile) -> usize {
        self.cells_of(tile).count()
    }

    /// What is wrong with having `tile` in this picture, if anything.
    fn fault(&self, tile: Tile) -> Option<&'static str> {
        Some(match tile {
            Tile::Portal { .. } if self.count(tile) != 2 => "a portal needs two ends",
            Tile::Gate(lock) if self.count(Tile::Key(lock)) != 1 => "a gate needs one key",
            Tile::Key(lock) if self.count(Tile::Gate(lock)) < 2 => "a key needs two gates or more",
            Tile::Apple { crop: crop @ 2.. } if self.count(Tile::Apple { crop: crop - 1 }) == 0 => {
                "the crops skip a number"
            }
            Tile::Guardian if self.count(tile) > 1 => "expected at most one guardian",
            _ => return None,
        })
    }
}
