//! Marks on the floor that help the player: the serve's count and path, the aim guide, and a miss.

use crate::games::FIELD;
use crate::games::court::flight::Phase;
use crate::games::court::physics::BEAT_TICKS;
use crate::games::court::{Ball, Court, Miss, Stroke, shot};
use crate::games::display::FrameState;
use crate::geometry::vec2;
use crate::messages::text;
use crate::scene::{Colour, Hue, Pen, TextStyle};

const GUIDE_DOTS: u32 = 9;
const GUIDE_SPACING: f32 = 20.0;
/// A miss by more than this was no near thing, and is not measured.
const NEAR_MISS: f32 = 40.0;

impl Court {
    /// The latest miss, and the count and path of a serve.
    pub(crate) fn draw_marks(&self, pen: &mut Pen, frame: &FrameState, accent: Colour) {
        if let Some(miss) = self.miss {
            self.draw_miss(pen, miss);
        }
        let flight = &self.flights[0];
        if let Phase::Serving { side, ticks_left } = flight.phase {
            let ball = Ball { at: self.drawn_ball(flight, frame), ..flight.ball };
            self.draw_path(pen, ball, accent);
            if !frame.is_covered {
                let beat = (ticks_left / BEAT_TICKS + 1).min(3);
                let beside = ball.at.x - 50.0_f32.copysign(ball.velocity.x);
                pen.text(vec2(beside, side.y_at(56.0)), TextStyle::heading(accent), beat);
            }
        }
    }

    /// Dots along the start of the shot that the paddle would make if it stayed where it is.
    pub(crate) fn draw_aim_guide(&self, pen: &mut Pen, frame: &FrameState, accent: Colour) {
        if let Some(ball) = self.forecast() {
            self.draw_shot(pen, frame, ball, accent);
        }
    }

    /// The aim guide for a ball that will reach a paddle's line as `ball`.
    pub(crate) fn draw_shot(
        &self,
        pen: &mut Pen,
        frame: &FrameState,
        mut ball: Ball,
        accent: Colour,
    ) {
        let side = ball.heading();
        let offset = (ball.at.x - self.drawn_paddle_x(side, frame)) / self.dimensions.reach();
        if offset.abs() <= 1.0 {
            shot::strike(&mut ball, Stroke { side, offset, sweep: 0.0 }, 1.0);
            self.draw_path(pen, ball, accent);
        } else {
            pen.ring(ball.at, self.dimensions.ball_radius, 2.0, accent.faded(0.7));
        }
    }

    /// Dots along the whole of the ball's way to the next paddle, and a ring where it arrives.
    pub(crate) fn draw_whole_path(&self, pen: &mut Pen, colour: Colour) {
        let Some(landing) = self.forecast() else { return };
        let ball = self.ball();
        let radius = self.dimensions.ball_radius;
        let dots = ((landing.at.y - ball.at.y).abs() / GUIDE_SPACING) as u32;
        for dot in 1..dots {
            let y = ball.at.y + (landing.at.y - ball.at.y) * dot as f32 / dots as f32;
            pen.disc(vec2(ball.straight_to(y, radius), y), 2.0, colour.faded(0.55));
        }
        pen.ring(landing.at, 2.0 * radius, 2.0, colour.faded(0.8));
    }

    fn draw_path(&self, pen: &mut Pen, ball: Ball, colour: Colour) {
        for dot in 1..=GUIDE_DOTS {
            let y = ball.at.y + ball.velocity.unit().y * GUIDE_SPACING * dot as f32;
            let at = vec2(ball.straight_to(y, self.dimensions.ball_radius), y);
            pen.disc(at, 3.4 - 0.15 * dot as f32, colour.faded(0.9 - 0.08 * dot as f32));
        }
    }

    fn draw_miss(&self, pen: &mut Pen, Miss { side, x, gap }: Miss) {
        let red = pen.palette.hue(Hue::Coral);
        let y = side.y_at(self.dimensions.paddle_depth + 14.0);
        if gap.abs() > NEAR_MISS {
            pen.cross(vec2(x, y), 7.0, pen.palette.dim.faded(0.7));
            return;
        }
        pen.cross(vec2(x, y), 8.0, red);
        // A rule from the place to where the paddle's end was.
        let end = x + gap + self.dimensions.ball_radius.copysign(gap);
        pen.line(vec2(x, y), vec2(end, y), 1.0, red.faded(0.6));
        pen.line(vec2(end, y - 6.0), vec2(end, y + 6.0), 1.0, red);

        let style = TextStyle::body(pen.palette.text);
        let words = text!("missed-by", units = gap.abs().ceil() as u32);
        let margin = (pen.text_width(style, &words) / 2.0 + 40.0).min(FIELD.centre().x);
        pen.text(vec2(x.clamp(margin, FIELD.max.x - margin), side.y_at(110.0)), style, words);
    }
}
