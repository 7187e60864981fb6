//! Collect's picture: a square and a disc.

use super::rules::{Collect, RANKED};
use crate::games::grid::CELL;
use crate::games::grid::view::{draw_board, draw_caption};
use crate::games::{Cue, Effect, FrameState, Presentation, Ticks};
use crate::messages::text;
use crate::scene::{Colour, Hue, Palette, Pen};

pub const HUE: Hue = Hue::Green;

impl Presentation for Collect {
    fn background(&self, _: Palette) -> Colour {
        Colour::BLACK
    }

    fn effect(&self, cue: Cue) -> Effect {
        Effect::plain(cue, HUE)
    }

    fn draw_field(&self, pen: &mut Pen, _: &FrameState) {
        draw_board(pen, self.score);
        match RANKED.0.saturating_sub(self.played.0).div_ceil(Ticks::PER_SECOND) {
            0 => draw_caption(pen, text!("collect-first-minute", score = self.ranked_score)),
            seconds => draw_caption(pen, text!("collect-time-left", seconds = seconds)),
        }
        pen.disc(self.food.centre(), CELL * 0.42, pen.palette.hue(Hue::Red));
    }

    fn draw_pieces(&self, pen: &mut Pen, _: &FrameState) {
        pen.block(self.player.square(CELL), pen.palette.hue(HUE));
    }
}
