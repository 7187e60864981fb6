//! Pong's picture: white on black.

use super::rules::{Pong, level};
use crate::games::court::view::both_paddles;
use crate::games::{Cue, Effect, FIELD, FrameState, Presentation};
use crate::geometry::vec2;
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Palette, Pen, TextStyle};

pub const HUE: Hue = Hue::White;

impl Presentation for Pong {
    fn background(&self, _: Palette) -> Colour {
        Colour::BLACK
    }

    fn effect(&self, cue: Cue) -> Effect {
        Effect::plain(cue, HUE)
    }

    fn draw_field(&self, pen: &mut Pen, frame: &FrameState) {
        // Short of pure white, so that the ball stands out as it crosses the figures.
        let figures = TextStyle::heading(Colour::WHITE.mixed(Colour::BLACK, 0.22));
        let left = figures.aligned(Align::Left);
        let right = figures.aligned(Align::Right);
        pen.text(vec2(96.0, 56.0), left, text!("pong-score", score = self.score));
        pen.text(
            vec2(FIELD.max.x - 96.0, 56.0),
            right,
            text!("pong-level", level = level(self.score)),
        );
        self.court.draw_marks(pen, frame, Colour::WHITE);
    }

    fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState) {
        self.court.draw_pieces(pen, &both_paddles(frame), [Colour::WHITE; 2]);
    }
}
