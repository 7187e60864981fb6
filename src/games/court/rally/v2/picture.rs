//! The grid on which stages are drawn, and the reading of a picture's letters.
//!
//! A picture has 21 columns and an odd number of rows, and is centred on the court.
//!
//! | Letter | Thing |
//! |---|---|
//! | `*` `@` | A gem, and one in a shell, which takes two passes |
//! | `<` `>` | A gem that swings from side to side, first to the left or the right |
//! | `o` | A gem that circles the nearest well |
//! | `#` `%` `!` | A brick, a hard one, and one that blasts its neighbours |
//! | `m` `w` `f` | Pickups: more balls, wide paddles, fire |
//! | `O` `=` `I` | A bumper, and walls that run across or along the court |
//! | `A` `B` `C` | Portals, in pairs |
//! | `{` `}` | A wall that slides, first to the left or the right |
//! | `X` `Y` | A wall that turns clockwise, or the other way |
//! | `W` `V` | A well that pulls, and one that pushes |
//! | `K` | A place of the boss |

use crate::games::FIELD;
use crate::geometry::{Vec2, vec2};

pub const COLUMNS: i32 = 21;
/// The rows to either side of the middle one that make the band. Only gems lie outside it.
pub const BAND_ROWS: i32 = 5;
pub const CELL: Vec2 = vec2(FIELD.max.x / COLUMNS as f32, 30.0);
/// From the middle of the court to the band's edge.
pub const BAND_REACH: f32 = (BAND_ROWS as f32 + 0.5) * CELL.y;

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

#[derive(Clone, Copy, Debug)]
pub struct Picture {
    /// Rows of letters, with white space between them.
    pub text: &'static str,
    pub is_mirrored: bool,
}

impl Picture {
    /// Each cell that is not empty, row by row.
    pub fn letters(self) -> impl Iterator<Item = (Cell, u8)> {
        let rows = self.text.split_whitespace();
        let top = -(rows.clone().count() as i32 / 2);
        let cells = (top..).zip(rows).flat_map(move |(row, letters)| {
            (0..).zip(letters.bytes()).map(move |(column, letter)| {
                let column = if self.is_mirrored { COLUMNS - 1 - column } else { column };
                (Cell { column, row }, letter)
            })
        });
        cells.filter(|&(_, letter)| letter != b'.')
    }

    pub fn places_of(self, wanted: u8) -> impl Iterator<Item = Vec2> {
        self.letters().filter(move |&(_, letter)| letter == wanted).map(|(cell, _)| cell.centre())
    }

    /// The last cell of the line of one letter that starts at `first` and goes on by `step`. Nothing
    /// if the line starts earlier.
    pub fn line_from(self, first: Cell, letter: u8, [columns, rows]: [i32; 2]) -> Option<Cell> {
        let has = |cell: &Cell| self.letters().any(|it| it == (*cell, letter));
        if has(&first.moved(-columns, -rows)) {
            return None;
        }
        (0..).map(|step| first.moved(step * columns, step * rows)).take_while(has).last()
    }

    /// The sign of x toward the right of the picture as it is written.
    pub fn rightward(self) -> f32 {
        if self.is_mirrored { -1.0 } else { 1.0 }
    }
}
