//! Pong's picture: white on black.

use super::{Pong, level};
use crate::games::{FIELD, Moment, Picture};
use crate::geometry::vec2;
use crate::scene::{Align, Colour, Lettering, Pen};

impl Picture for Pong {
    fn draw_field(&self, pen: &mut Pen, moment: &Moment) {
        // Short of pure white, so that the ball stands out as it crosses the figures.
        let figures = Lettering::heading(Colour::WHITE.mixed(Colour::BLACK, 0.22));
        let (left, right) = (figures.aligned(Align::Left), figures.aligned(Align::Right));
        pen.text(vec2(96.0, 56.0), left, format_args!("Score {}", self.score));
        pen.text(
            vec2(FIELD.max.x - 96.0, 56.0),
            right,
            format_args!("Level {}", level(self.score)),
        );
        self.court.draw_marks(pen, moment, Colour::WHITE);
    }

    fn draw_pieces(&self, pen: &mut Pen, moment: &Moment) {
        let both = Moment { paddles: [moment.paddles[0]; 2], ..*moment };
        self.court.draw_pieces(pen, &both, [Colour::WHITE; 2]);
    }
}
