//! Draws what all games on the grid share: the board's edge and floor, and the strip above it.

use super::{BOARD, CELL, Cell};
use crate::games::FIELD;
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::text;
use crate::scene::{Align, Pen, TextStyle};

const SCORE_Y: f32 = 46.0;

/// The board's edge, a dot at every other corner between cells, and the score.
pub fn draw_board(pen: &mut Pen, score: u32) {
    let line = pen.palette.line;
    pen.border(BOARD, 2.0, line);
    let inner = |cell: &Cell| {
        cell.column() > 0 && cell.row() > 0 && (cell.column() + cell.row()).is_multiple_of(2)
    };
    for cell in Cell::all().filter(inner) {
        pen.block(Rect::around(cell.square(CELL).min, Vec2::splat(2.0)), line);
    }
    let style = TextStyle::heading(pen.palette.text).aligned(Align::Left);
    pen.text(vec2(BOARD.min.x, SCORE_Y), style, text!("board-score", score = score));
}

/// A line of small text at the right of the score's strip.
pub fn draw_caption(pen: &mut Pen, text: impl std::fmt::Display) {
    let style = TextStyle::body(pen.palette.dim).aligned(Align::Right);
    pen.text(vec2(FIELD.max.x - BOARD.min.x, SCORE_Y), style, text);
}
