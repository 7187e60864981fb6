//! The grid on which stages are drawn, and the reading of a picture's letters.
//!
//! A picture has 21 columns and an odd number of rows, up to 13, and is centred on the court. The
//! middle 11 rows are the band. Only gems may lie outside it.
//!
//! | Letter | Thing |
//! |---|---|
//! | `.` | Nothing |
//! | `*` `@` | A gem, and one in a shell, which takes two passes |
//! | `<` `>` | A gem that swings from side to side, first to the left or the right |
//! | `o` | A gem that circles the nearest well |
//! | `+` | A star: a gem that blasts the gems around it |
//! | `#` `%` `!` | A brick, a hard one, and one that blasts its neighbours |
//! | `G` | A gate: a brick that only the key breaks |
//! | `m` `w` `f` `k` | Pickups: more balls, wide paddles, fire, the key |
//! | `O` `=` `I` | A bumper, and walls that run across or along the court |
//! | `A` `B` `C` | Portals, in pairs |
//! | `{` `}` | A wall that slides, first to the left or the right |
//! | `X` `Y` | A wall that turns clockwise, or the other way |
//! | `W` `V` | A well that pulls, and one that pushes |
//! | `Q` | A moon: a bumper that circles the nearest well |
//! | `(` `)` | A fan that blows to the left or the right |
//! | `K` | A waypoint of the boss |

use arrayvec::ArrayVec;
use serde::Deserialize;

use crate::games::FIELD;
use crate::geometry::{Vec2, vec2};

pub const COLUMNS: i32 = 21;
/// The rows to either side of the middle one that make the band.
pub const BAND_ROWS: i32 = 5;
pub const CELL: Vec2 = vec2(FIELD.max.x / COLUMNS as f32, 30.0);
/// From the middle of the court to the band's edge.
pub const BAND_REACH: f32 = (BAND_ROWS as f32 + 0.5) * CELL.y;
const MAX_ROWS: usize = 13;

// The most that a picture may have of each thing, so that a board needs no allocation.
pub const MAX_GEMS: usize = 64;
pub const MAX_PICKUPS: usize = 8;
pub const MAX_WALLS: usize = 16;
pub const MAX_PORTALS: usize = 6;
pub const MAX_WELLS: usize = 6;
pub const MAX_FANS: usize = 4;
pub const MAX_WAYPOINTS: usize = 6;

const LETTERS: &str = "*@<>o+#%!GmwfkO=IABC{}XYWVQ()K";
const GEMS: &str = "*@<>o+";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cell {
    /// From 0 at the left.
    pub column: i32,
    /// 0 in the middle, and negative above it.
    pub row: i32,
}

impl Cell {
    pub fn at(point: Vec2) -> Self {
        // Counted from outside the field, so that the casts round down.
        const SPARE: i32 = 16;
        let across = point.x / CELL.x + SPARE as f32;
        let down = (point.y - FIELD.centre().y) / CELL.y + (SPARE as f32 + 0.5);
        Self { column: across as i32 - SPARE, row: down as i32 - SPARE }
    }

    pub fn centre(self) -> Vec2 {
        vec2((self.column as f32 + 0.5) * CELL.x, FIELD.centre().y + self.row as f32 * CELL.y)
    }

    pub fn moved(self, columns: i32, rows: i32) -> Self {
        Self { column: self.column + columns, row: self.row + rows }
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "String")]
pub struct Picture {
    /// Each cell that is not empty, row by row.
    letters: ArrayVec<(Cell, char), { MAX_ROWS * COLUMNS as usize }>,
}

impl Picture {
    pub fn letters(&self) -> impl Iterator<Item = (Cell, char)> {
        self.letters.iter().copied()
    }

    pub fn positions_of(&self, wanted: char) -> impl Iterator<Item = Vec2> {
        self.letters().filter(move |&(_, letter)| letter == wanted).map(|(cell, _)| cell.centre())
    }

    /// The last cell of the wall that starts at `first`. `None` if no wall starts there.
    pub fn end_of_wall(&self, first: Cell, letter: char) -> Option<Cell> {
        let [columns, rows] = match letter {
            'O' | 'Q' | 'X' | 'Y' => return Some(first),
            '=' | '{' | '}' => [1, 0],
            'I' => [0, 1],
            _ => return None,
        };
        let has = |cell: &Cell| self.letters.contains(&(*cell, letter));
        if has(&first.moved(-columns, -rows)) {
            return None;
        }
        (0..).map(|step| first.moved(step * columns, step * rows)).take_while(has).last()
    }

    /// With left and right swapped, in positions and in directions of motion.
    pub fn mirrored(&self) -> Self {
        let mirror = |(cell, letter): (Cell, char)| {
            let opposite = match letter {
                '<' => '>',
                '>' => '<',
                '{' => '}',
                '}' => '{',
                '(' => ')',
                ')' => '(',
                'X' => 'Y',
                'Y' => 'X',
                other => other,
            };
            (Cell { column: COLUMNS - 1 - cell.column, ..cell }, opposite)
        };
        Self { letters: self.letters().map(mirror).collect() }
    }

    fn check_counts(&self) -> Result<(), String> {
        let count = |set: &str| self.letters().filter(|&(_, letter)| set.contains(letter)).count();
        let walls = self.letters().filter_map(|(cell, letter)| self.end_of_wall(cell, letter));
        for (things, found, most) in [
            ("gems", count(GEMS), MAX_GEMS),
            ("pickups", count("mwfk"), MAX_PICKUPS),
            ("walls and bumpers", walls.count(), MAX_WALLS),
            ("wells", count("WV"), MAX_WELLS),
            ("fans", count("()"), MAX_FANS),
            ("waypoints", count("K"), MAX_WAYPOINTS),
        ] {
            if found > most {
                return Err(format!("the picture has {found} {things}, and the most is {most}"));
            }
        }
        for portal in ["A", "B", "C"] {
            if !matches!(count(portal), 0 | 2) {
                return Err(format!("the picture's portals `{portal}` are not a pair"));
            }
        }
        for (thing, needed) in [("G", "k"), ("Q", "WV")] {
            if count(thing) > 0 && count(needed) == 0 {
                return Err(format!("the picture has `{thing}`, which needs one of `{needed}`"));
            }
        }
        if count(GEMS) + count("K") == 0 {
            return Err("the picture has neither a gem nor a boss".to_owned());
        }
        Ok(())
    }
}

impl TryFrom<String> for Picture {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let height = text.split_whitespace().count();
        if height.is_multiple_of(2) || height > MAX_ROWS {
            return Err(format!("expected an odd number of rows up to {MAX_ROWS}, not {height}"));
        }
        let mut letters = ArrayVec::new();
        for (index, line) in (0..).zip(text.split_whitespace()) {
            let fault = |what: String| Err(format!("row {} of the picture {what}", index + 1));
            let width = line.chars().count();
            if width != COLUMNS as usize {
                return fault(format!("has {width} columns, not {COLUMNS}"));
            }
            let row = index - height as i32 / 2;
            for (column, letter) in (0..).zip(line.chars()).filter(|&(_, letter)| letter != '.') {
                if !LETTERS.contains(letter) {
                    return fault(format!("has the unknown letter `{letter}`"));
                }
                if row.abs() > BAND_ROWS && !GEMS.contains(letter) {
                    return fault(format!("is outside the band, where `{letter}` may not be"));
                }
                letters.push((Cell { column, row }, letter));
            }
        }
        let picture = Self { letters };
        picture.check_counts()?;
        Ok(picture)
    }
}
