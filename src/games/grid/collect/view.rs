//! Collect's picture: a square and a disc on a plain board.

use super::rules::{Collect, CollectEvent, RANKED};
use crate::games::display::{Cue, Cues, Effect, FrameState, sprites};
use crate::games::grid::{BOARD, CELL, Cell};
use crate::games::{Event, Presentation, Ticks};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::text;
use crate::scene::{Align, Hue, Lettering, Pen, TextStyle};
use crate::sound::Sfx;

pub const HUE: Hue = Hue::Green;
const SCORE_Y: f32 = 46.0;

pub fn draw_emblem(pen: &mut Pen) {
    let green = pen.palette.hue(HUE);
    for (x, opacity) in [(-52.0, 0.12), (-34.0, 0.3), (-16.0, 1.0)] {
        pen.block(Rect::around(vec2(x, 0.0), Vec2::splat(32.0)), green.faded(opacity));
    }
    pen.disc(vec2(36.0, 0.0), 13.0, pen.palette.hue(Hue::Red));
}

impl Presentation for Collect {
    fn lettering(&self) -> Lettering {
        Lettering::Bitmap
    }

    fn draw_field(&self, pen: &mut Pen, _: &FrameState) {
        draw_board(pen);
        let score = TextStyle::heading(pen.palette.text).aligned(Align::Left);
        pen.text(vec2(BOARD.min.x, SCORE_Y), score, text!("board-score", score = self.score));
        let caption = match RANKED.0.saturating_sub(self.played.0).div_ceil(Ticks::PER_SECOND) {
            0 => text!("collect-first-minute", score = self.ranked_score),
            seconds => text!("collect-time-left", seconds = seconds),
        };
        let style = TextStyle::body(pen.palette.dim).aligned(Align::Right);
        pen.text(vec2(BOARD.max.x, SCORE_Y), style, caption);
        pen.disc(self.food.centre(), CELL * 0.42, pen.palette.hue(Hue::Red));
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        if frame.is_bold {
            sprites::draw_bold_ring(pen, self.player.centre(), 0.75 * CELL);
        }
        pen.block(self.player.square(CELL), pen.palette.hue(HUE));
    }

    fn cues(&self) -> Cues {
        self.events.new_ones().iter().map(cue).collect()
    }
}

fn cue(event: &Event<CollectEvent>) -> Cue {
    let effect = match event.kind {
        CollectEvent::Turned => Effect::sound(Sfx::Turn, HUE),
        CollectEvent::Ate => Effect::dots(Sfx::Eat, Hue::Red, 16, 80.0),
    };
    Cue::new(event.at, effect)
}

/// The board's edge, and a dot at every other corner between cells.
fn draw_board(pen: &mut Pen) {
    let line = pen.palette.line;
    pen.border(BOARD, 2.0, line);
    let has_dot = |cell: &Cell| {
        cell.column() > 0 && cell.row() > 0 && (cell.column() + cell.row()).is_multiple_of(2)
    };
    for cell in Cell::all().filter(has_dot) {
        pen.block(Rect::around(cell.square(CELL).min, Vec2::splat(2.0)), line);
    }
}
