//! Draws what all three court games share: paddles, ball, the serve's count and a miss.

use super::{BEAT_TICKS, Ball, Court, Miss, Phase, Stroke, shot};
use crate::games::{FIELD, Happening, Moment, Side};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Colour, Hue, Lettering, Pen, Slab};

const RECOIL: f32 = 5.0;
const GUIDE_DOTS: u32 = 9;
const GUIDE_SPACING: f32 = 20.0;

impl Court {
    fn drawn_paddle_x(&self, side: Side, moment: &Moment) -> f32 {
        let recorded = || self.paddles[side as usize].x_between(moment.between);
        self.gear.keep_inside(moment.paddles[side as usize].unwrap_or_else(recorded))
    }

    fn drawn_paddle(&self, side: Side, moment: &Moment) -> Rect {
        let centre = vec2(self.drawn_paddle_x(side, moment), side.y_at(self.gear.depth / 2.0));
        Rect::around(centre, vec2(2.0 * self.gear.half_width, self.gear.depth))
    }

    fn drawn_ball(&self, moment: &Moment) -> Vec2 {
        match self.phase {
            Phase::Serving { side, .. } => vec2(self.drawn_paddle_x(side, moment), self.ball.at.y),
            _ => self.before.lerp(self.ball.at, moment.between),
        }
    }

    /// `colours` are the paddles', by side.
    pub(super) fn draw_pieces(&self, pen: &mut Pen, moment: &Moment, colours: [Colour; 2]) {
        let (mut squash, mut struck) = (Vec2::ZERO, None);
        if let Some((cue, left)) = moment.impact {
            match cue.what {
                Happening::Return { side, .. } => {
                    (squash, struck) = (vec2(left, -left), Some((side, left)))
                }
                Happening::Wall | Happening::Bumper => squash = vec2(-left, left),
                _ => {}
            }
        }
        for side in Side::BOTH {
            let blow = struck.filter(|&(which, _)| which == side).map_or(0.0, |(_, left)| left);
            let recoil = vec2(0.0, -side.inward() * RECOIL * blow);
            pen.rect(self.drawn_paddle(side, moment).moved(recoil), colours[side as usize]);
        }
        let (centre, radius) = (self.drawn_ball(moment), self.gear.ball_radius);
        if squash == Vec2::ZERO {
            pen.disc(centre, radius, Colour::WHITE);
        } else {
            let size = (Vec2::splat(2.0) + squash * 0.8) * radius;
            pen.slab(Slab::rounded(Rect::around(centre, size), 2.0 * radius), Colour::WHITE);
        }
    }

    /// A ghost is hollow, larger and dim, where the real pieces are solid and bright.
    pub(super) fn draw_ghost(&self, pen: &mut Pen, moment: &Moment) {
        let colour = pen.palette.dim.faded(0.75);
        for side in Side::BOTH {
            let lifted = self.drawn_paddle(side, moment).moved(vec2(0.0, side.inward() * 4.0));
            pen.slab(Slab::rounded(lifted, 5.0).outline(2.0), colour);
        }
        pen.ring(self.drawn_ball(moment), 1.7 * self.gear.ball_radius, 2.0, colour);
    }

    /// The latest miss and the count before a serve.
    pub(super) fn draw_marks(&self, pen: &mut Pen, moment: &Moment, accent: Colour) {
        if let Some(miss) = self.miss {
            self.draw_miss(pen, miss);
        }
        if let Phase::Serving { side, ticks_left } = self.phase {
            let ball = Ball { at: self.drawn_ball(moment), ..self.ball };
            self.draw_path(pen, ball, accent);
            let beat = (ticks_left / BEAT_TICKS + 1).min(3);
            let beside = ball.at.x - 50.0_f32.copysign(ball.velocity.x);
            pen.text(vec2(beside, side.y_at(50.0)), Lettering::heading(accent), beat);
        }
    }

    /// Dots along the start of the shot that the paddle would make if it stayed where it is.
    pub(super) fn draw_aim_guide(&self, pen: &mut Pen, moment: &Moment, accent: Colour) {
        let Some(mut ball) = self.forecast() else { return };
        let side = ball.heading();
        let offset = (ball.at.x - self.drawn_paddle_x(side, moment)) / self.gear.reach();
        if offset.abs() <= 1.0 {
            shot::strike(&mut ball, Stroke { side, offset, sweep: 0.0 }, 1.0);
            self.draw_path(pen, ball, accent);
        } else {
            pen.ring(ball.at, self.gear.ball_radius, 2.0, accent.faded(0.7));
        }
    }

    fn draw_path(&self, pen: &mut Pen, ball: Ball, colour: Colour) {
        for dot in 0..GUIDE_DOTS {
            let y = ball.at.y + ball.velocity.unit().y * GUIDE_SPACING * dot as f32;
            let at = vec2(ball.straight_to(y, self.gear.ball_radius), y);
            pen.disc(at, 3.0, colour.faded(0.9 - 0.07 * dot as f32));
        }
    }

    fn draw_miss(&self, pen: &mut Pen, Miss { side, x, gap }: Miss) {
        let (red, y) = (pen.palette.hue(Hue::Red), side.y_at(self.gear.depth + 14.0));
        // A rule from the place to where the paddle's end was.
        let end = x + gap + self.gear.ball_radius.copysign(gap);
        pen.line(vec2(x, y), vec2(end, y), 1.0, red.faded(0.6));
        pen.line(vec2(end, y - 6.0), vec2(end, y + 6.0), 1.0, red);
        pen.cross(vec2(x, y), 8.0, red);

        let (lettering, units) = (Lettering::body(pen.palette.text), gap.abs().ceil());
        let words = format_args!("missed by {units}");
        let margin = (pen.text_width(lettering, words) / 2.0 + 16.0).min(FIELD.centre().x);
        pen.text(vec2(x.clamp(margin, FIELD.max.x - margin), side.y_at(104.0)), lettering, words);
    }
}
