//! Draws what all three court games share: paddles, ball, the serve's count and a miss.

use super::flight::{Flight, Phase};
use super::physics::BEAT_TICKS;
use super::{Ball, Court, Miss, Stroke, shot};
use crate::games::{CueKind, FIELD, FrameState, Side, TrailPoint};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::text;
use crate::scene::{Colour, Hue, Pen, RoundedRect, TextStyle};

const RECOIL: f32 = 5.0;
const GUIDE_DOTS: u32 = 9;
const GUIDE_SPACING: f32 = 20.0;

/// The frame of a game in which the first player holds both paddles.
pub(super) fn both_paddles(frame: &FrameState) -> FrameState {
    FrameState { paddles: [frame.paddles[0]; _], ..*frame }
}

impl Court {
    /// A ball that waits to be served leaves none.
    pub(super) fn trail(&self, hue: Hue) -> Option<TrailPoint> {
        let Ball { at, spin, .. } = self.ball();
        (!self.is_serving()).then_some(TrailPoint { at, spin, hue })
    }

    fn drawn_paddle_x(&self, side: Side, frame: &FrameState) -> f32 {
        let recorded = || self.paddles[side as usize].x_between(frame.between);
        self.dimensions.keep_inside(frame.paddles[side as usize].unwrap_or_else(recorded))
    }

    fn drawn_paddle(&self, side: Side, frame: &FrameState) -> Rect {
        let centre =
            vec2(self.drawn_paddle_x(side, frame), side.y_at(self.dimensions.paddle_depth / 2.0));
        Rect::around(
            centre,
            vec2(2.0 * self.dimensions.paddle_half_width, self.dimensions.paddle_depth),
        )
    }

    fn drawn_ball(&self, flight: &Flight, frame: &FrameState) -> Vec2 {
        match flight.phase {
            Phase::Serving { side, .. } => vec2(self.drawn_paddle_x(side, frame), flight.ball.at.y),
            _ => flight.previous.lerp(flight.ball.at, frame.between),
        }
    }

    /// `colours` are the paddles', by side.
    pub(super) fn draw_pieces(&self, pen: &mut Pen, frame: &FrameState, colours: [Colour; 2]) {
        let mut squash = Vec2::ZERO;
        let mut struck = None;
        if let Some((cue, left)) = frame.impact {
            match cue.kind {
                CueKind::PaddleHit { side, .. } => {
                    squash = vec2(left, -left);
                    struck = Some((side, left));
                }
                CueKind::WallHit | CueKind::ColliderHit => squash = vec2(-left, left),
                _ => {}
            }
        }
        for side in Side::BOTH {
            let blow = struck.filter(|&(which, _)| which == side).map_or(0.0, |(_, left)| left);
            let recoil = vec2(0.0, -side.inward() * RECOIL * blow);
            pen.rect(self.drawn_paddle(side, frame).moved(recoil), colours[side as usize]);
        }
        let radius = self.dimensions.ball_radius;
        for flight in &self.flights {
            let centre = self.drawn_ball(flight, frame);
            if squash == Vec2::ZERO {
                pen.disc(centre, radius, Colour::WHITE);
            } else {
                let size = (Vec2::splat(2.0) + squash * 0.8) * radius;
                pen.rounded(
                    RoundedRect::new(Rect::around(centre, size), 2.0 * radius),
                    Colour::WHITE,
                );
            }
        }
    }

    /// A ghost is hollow, larger and dim, where the real pieces are solid and bright.
    pub(super) fn draw_ghost(&self, pen: &mut Pen, frame: &FrameState) {
        let colour = pen.palette.dim.faded(0.75);
        for side in Side::BOTH {
            let lifted = self.drawn_paddle(side, frame).moved(vec2(0.0, side.inward() * 4.0));
            pen.rounded(RoundedRect::new(lifted, 5.0).outline(2.0), colour);
        }
        for flight in &self.flights {
            pen.ring(
                self.drawn_ball(flight, frame),
                1.7 * self.dimensions.ball_radius,
                2.0,
                colour,
            );
        }
    }

    /// The latest miss and the count before a serve.
    pub(super) fn draw_marks(&self, pen: &mut Pen, frame: &FrameState, accent: Colour) {
        if let Some(miss) = self.miss {
            self.draw_miss(pen, miss);
        }
        let flight = &self.flights[0];
        if let Phase::Serving { side, ticks_left } = flight.phase {
            let ball = Ball { at: self.drawn_ball(flight, frame), ..flight.ball };
            self.draw_path(pen, ball, accent);
            let beat = (ticks_left / BEAT_TICKS + 1).min(3);
            let beside = ball.at.x - 50.0_f32.copysign(ball.velocity.x);
            pen.text(vec2(beside, side.y_at(50.0)), TextStyle::heading(accent), beat);
        }
    }

    /// Dots along the start of the shot that the paddle would make if it stayed where it is.
    pub(super) fn draw_aim_guide(&self, pen: &mut Pen, frame: &FrameState, accent: Colour) {
        let Some(mut ball) = self.forecast() else { return };
        let side = ball.heading();
        let offset = (ball.at.x - self.drawn_paddle_x(side, frame)) / self.dimensions.reach();
        if offset.abs() <= 1.0 {
            shot::strike(&mut ball, Stroke { side, offset, sweep: 0.0 }, 1.0);
            self.draw_path(pen, ball, accent);
        } else {
            pen.ring(ball.at, self.dimensions.ball_radius, 2.0, accent.faded(0.7));
        }
    }

    fn draw_path(&self, pen: &mut Pen, ball: Ball, colour: Colour) {
        for dot in 0..GUIDE_DOTS {
            let y = ball.at.y + ball.velocity.unit().y * GUIDE_SPACING * dot as f32;
            let at = vec2(ball.straight_to(y, self.dimensions.ball_radius), y);
            pen.disc(at, 3.0, colour.faded(0.9 - 0.07 * dot as f32));
        }
    }

    fn draw_miss(&self, pen: &mut Pen, Miss { side, x, gap }: Miss) {
        let red = pen.palette.hue(Hue::Red);
        let y = side.y_at(self.dimensions.paddle_depth + 14.0);
        // A rule from the place to where the paddle's end was.
        let end = x + gap + self.dimensions.ball_radius.copysign(gap);
        pen.line(vec2(x, y), vec2(end, y), 1.0, red.faded(0.6));
        pen.line(vec2(end, y - 6.0), vec2(end, y + 6.0), 1.0, red);
        pen.cross(vec2(x, y), 8.0, red);

        let style = TextStyle::body(pen.palette.text);
        let units = gap.abs().ceil();
        let words = &text!("missed-by", units = units as u32);
        let margin = (pen.text_width(style, words) / 2.0 + 16.0).min(FIELD.centre().x);
        pen.text(vec2(x.clamp(margin, FIELD.max.x - margin), side.y_at(104.0)), style, words);
    }
}
