//! Marks on the floor that help the player: the serve's countdown and path, the aim guide, and a miss.

use super::pieces::{drawn_ball, drawn_paddle_x};
use crate::games::FIELD;
use crate::games::court::flight::Phase;
use crate::games::court::physics::BEAT_TICKS;
use crate::games::court::{Ball, Court, Miss, PaddleHit, shot};
use crate::games::display::FrameState;
use crate::geometry::vec2;
use crate::messages::text;
use crate::scene::{Colour, Hue, Pen, TextStyle};

const GUIDE_DOTS: u32 = 9;
const GUIDE_SPACING: f32 = 20.0;
/// The distance of a miss is shown only up to this.
const NEAR_MISS: f32 = 40.0;

/// The latest miss, and the countdown and path of a serve.
pub fn draw_marks(pen: &mut Pen, court: &Court, frame: &FrameState, accent: Colour) {
    if let Some(miss) = court.miss {
        draw_miss(pen, court, miss);
    }
    let flight = &court.flights[0];
    if let Phase::Serving { side, ticks_left } = flight.phase {
        let ball = Ball { at: drawn_ball(court, flight, frame), ..flight.ball };
        draw_path(pen, court, ball, accent);
        if !frame.is_covered {
            let beat = (ticks_left / BEAT_TICKS + 1).min(3);
            let beside = ball.at.x - 50.0_f32.copysign(ball.velocity.x);
            pen.text(vec2(beside, side.y_at(56.0)), TextStyle::heading(accent).bitmap(), beat);
        }
    }
}

/// Dots along the start of the shot that the paddle would make if it stayed where it is.
/// `ball` is as it will be when it reaches the paddle's line.
pub fn draw_aim_guide(
    pen: &mut Pen,
    court: &Court,
    frame: &FrameState,
    mut ball: Ball,
    accent: Colour,
) {
    let side = ball.heading();
    let offset = (ball.at.x - drawn_paddle_x(court, side, frame)) / court.dimensions.reach();
    if offset.abs() <= 1.0 {
        shot::strike(&mut ball, PaddleHit { side, offset, sweep: 0.0 }, 1.0);
        draw_path(pen, court, ball, accent);
    } else {
        pen.ring(ball.at, court.dimensions.ball_radius, 2.0, accent.faded(0.7));
    }
}

/// Dots along the whole of the ball's way to the next paddle, and a ring where it arrives.
pub fn draw_whole_path(pen: &mut Pen, court: &Court, colour: Colour) {
    let Some(landing) = court.forecast() else { return };
    let ball = court.ball();
    let radius = court.dimensions.ball_radius;
    let dots = ((landing.at.y - ball.at.y).abs() / GUIDE_SPACING) as u32;
    for dot in 1..dots {
        let y = ball.at.y + (landing.at.y - ball.at.y) * dot as f32 / dots as f32;
        pen.disc(vec2(ball.straight_to(y, radius), y), 2.0, colour.faded(0.55));
    }
    pen.ring(landing.at, 2.0 * radius, 2.0, colour.faded(0.8));
}

fn draw_path(pen: &mut Pen, court: &Court, ball: Ball, colour: Colour) {
    for dot in 1..=GUIDE_DOTS {
        let y = ball.at.y + ball.velocity.unit().y * GUIDE_SPACING * dot as f32;
        let at = vec2(ball.straight_to(y, court.dimensions.ball_radius), y);
        pen.disc(at, 3.4 - 0.15 * dot as f32, colour.faded(0.9 - 0.08 * dot as f32));
    }
}

fn draw_miss(pen: &mut Pen, court: &Court, Miss { side, x, gap }: Miss) {
    let red = pen.palette.hue(Hue::Coral);
    let y = side.y_at(court.dimensions.paddle_depth + 14.0);
    if gap.abs() > NEAR_MISS {
        pen.cross(vec2(x, y), 7.0, pen.palette.dim.faded(0.7));
        return;
    }
    pen.cross(vec2(x, y), 8.0, red);
    // A line from the miss to where the paddle's end was.
    let end = x + gap + court.dimensions.ball_radius.copysign(gap);
    pen.line(vec2(x, y), vec2(end, y), 1.0, red.faded(0.6));
    pen.line(vec2(end, y - 6.0), vec2(end, y + 6.0), 1.0, red);

    let style = TextStyle::body(pen.palette.text);
    let words = text!("near-miss");
    let margin = (pen.text_width(style, &words) / 2.0 + 40.0).min(FIELD.centre().x);
    pen.text(vec2(x.clamp(margin, FIELD.max.x - margin), side.y_at(110.0)), style, words);
}
