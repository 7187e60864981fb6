//! Collect's picture: a square and a disc.

use super::{Collect, MODE, RANKED};
use crate::games::grid::{CELL, draw_board, draw_caption};
use crate::games::{Moment, Picture, Ticks};
use crate::scene::{Hue, Pen};

impl Picture for Collect {
    fn draw_field(&self, pen: &mut Pen, _: &Moment) {
        draw_board(pen, self.score);
        match RANKED.0.saturating_sub(self.played.0).div_ceil(Ticks::PER_SECOND) {
            0 => draw_caption(pen, format_args!("first minute: {}", self.ranked_score)),
            seconds => draw_caption(pen, format_args!("first minute: {seconds} s left")),
        }
        pen.disc(self.food.centre(), CELL * 0.42, pen.palette.hue(Hue::Red));
    }

    fn draw_pieces(&self, pen: &mut Pen, _: &Moment) {
        pen.block(self.player.square(CELL), pen.palette.hue(MODE.hue));
    }
}
