//! Pong's picture: white on black.

use super::rules::{Pong, level};
use crate::games::court::view::both_paddles;
use crate::games::display::{Effect, FrameState};
use crate::games::{Cue, FIELD, Presentation, Rules};
use crate::geometry::vec2;
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Pen, TextStyle};

pub const HUE: Hue = Hue::White;

impl Presentation for Pong {
    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        // The results have the same figures, and would cut into these.
        if !frame.is_covered || self.standing().ending.is_none() {
            self.draw_figures(pen);
        }
        self.court.draw_marks(pen, frame, Colour::WHITE);
        if frame.aim_guide || (frame.is_covered && self.is_unserved()) {
            self.court.draw_whole_path(pen, pen.palette.text);
        }
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        self.court.draw_plain_pieces(pen, &both_paddles(frame));
    }

    fn effect(&self, cue: Cue) -> Effect {
        Effect::plain(cue, HUE)
    }
}

impl Pong {
    fn draw_figures(&self, pen: &mut Pen) {
        // Short of pure white, so that the ball stands out as it crosses the figures.
        let figures = TextStyle::heading(Colour::WHITE.mixed(Colour::BLACK, 0.22));
        pen.text(
            vec2(96.0, 56.0),
            figures.aligned(Align::Left),
            text!("pong-score", score = self.score),
        );
        let level = text!("pong-level", level = level(self.score));
        pen.text(vec2(FIELD.max.x - 96.0, 56.0), figures.aligned(Align::Right), level);
    }
}
