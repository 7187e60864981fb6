//! The paddles and the balls: plain, lit, or as a ghost.

use crate::games::court::flight::{Flight, Phase};
use crate::games::court::{Court, CourtEvent, GameEvent};
use crate::games::display::{FrameState, TrailPoint, sprites};
use crate::games::{Events, Side};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

const RECOIL: f32 = 5.0;
const IMPACT_SECONDS: f32 = 0.12;
/// A lit paddle's face is where the rules have it, and its body reaches this far behind the end.
const PADDLE_BACK: f32 = 5.0;
/// A bold paddle is thicker by this. It grows toward the field, so as not to cover the score.
const BOLD_PADDLE_GAIN: f32 = 9.0;
/// From a ball's edge to its bold ring.
const BOLD_RING_GAP: f32 = 7.0;

/// The frame of a game in which the first player holds both paddles.
pub fn both_paddles<'a>(frame: &FrameState<'a>) -> FrameState<'a> {
    FrameState { paddles: [frame.paddles[0]; _], ..*frame }
}

/// A ball that waits to be served has no trail.
pub fn trail(court: &Court, index: usize, hue: Hue, heat: f32) -> Option<TrailPoint> {
    let flight = court.flights.get(index)?;
    let is_served = !matches!(flight.phase, Phase::Serving { .. });
    is_served.then_some(TrailPoint { at: flight.ball.at, spin: flight.ball.spin, hue, heat })
}

pub(super) fn drawn_paddle_x(court: &Court, side: Side, frame: &FrameState) -> f32 {
    let recorded = || court.paddles[side as usize].x_between(frame.between);
    court.dimensions_at(side).keep_inside(frame.paddles[side as usize].unwrap_or_else(recorded))
}

pub fn drawn_paddle(court: &Court, side: Side, frame: &FrameState) -> Rect {
    let depth = court.dimensions.paddle_depth;
    let thickness = if frame.is_bold { depth + BOLD_PADDLE_GAIN } else { depth };
    let centre = vec2(drawn_paddle_x(court, side, frame), side.y_at(thickness / 2.0));
    Rect::around(centre, vec2(2.0 * court.dimensions_at(side).paddle_half_width, thickness))
}

fn draw_bold_ring(pen: &mut Pen, court: &Court, ball: Vec2, frame: &FrameState) {
    if frame.is_bold {
        sprites::draw_bold_ring(pen, ball, court.dimensions.ball_radius + BOLD_RING_GAP);
    }
}

pub fn drawn_ball(court: &Court, flight: &Flight, frame: &FrameState) -> Vec2 {
    match flight.phase {
        Phase::Serving { side, .. } => vec2(drawn_paddle_x(court, side, frame), flight.ball.at.y),
        _ => flight.previous.lerp(flight.ball.at, frame.between),
    }
}

/// White rectangles and discs. Unless they are bold, they have exactly the sizes of the rules.
pub fn draw_plain_pieces(pen: &mut Pen, court: &Court, frame: &FrameState) {
    for side in Side::BOTH {
        pen.rect(drawn_paddle(court, side, frame), Colour::WHITE);
    }
    for flight in &court.flights {
        let centre = drawn_ball(court, flight, frame);
        draw_bold_ring(pen, court, centre, frame);
        pen.disc(centre, court.dimensions.ball_radius, Colour::WHITE);
    }
}

/// `colours` are by side.
pub fn draw_paddles(
    pen: &mut Pen,
    court: &Court,
    events: &Events<impl GameEvent>,
    frame: &FrameState,
    colours: [Colour; 2],
) {
    for side in Side::BOTH {
        let struck = frame.clock.recent(events).pulse(2.0 * IMPACT_SECONDS, |kind| {
    matches!(kind.court_event(), Some(CourtEvent::PaddleHit { side: hit, .. }) if hit == side)
});
        let face = drawn_paddle(court, side, frame);
        let back = -side.inward() * (PADDLE_BACK / 2.0 + RECOIL * struck * struck);
        let body =
            Rect::around(face.centre() + vec2(0.0, back), face.size() + vec2(0.0, PADDLE_BACK));

        let colour = colours[side as usize].lighter(0.5 * struck);
        pen.glow_around(
            body.grown(-6.0),
            38.0,
            colours[side as usize].darker(0.25).faded(0.55 + 0.4 * struck),
        );
        pen.rounded(
            RoundedRect::new(body, 7.0),
            Paint::vertical(colour.lighter(0.55), colour.darker(0.25)),
        );
        // The ends, which give the sharpest angles.
        for end in [body.min.x + 14.0, body.max.x - 14.0] {
            let cap = Rect::around(vec2(end, body.centre().y), vec2(20.0, 7.0));
            pen.rounded(RoundedRect::new(cap, 3.5), colour.lighter(0.75));
        }
    }
}

/// White, in a halo, and squashed for a moment by each bounce.
pub fn draw_balls(
    pen: &mut Pen,
    court: &Court,
    events: &Events<impl GameEvent>,
    frame: &FrameState,
    halo: Colour,
) {
    // A little over its true size, because the field is drawn smaller than the window.
    let radius = court.dimensions.ball_radius + 1.5;
    for flight in court.flights.iter().filter(|flight| !court.has_left(flight)) {
        let centre = drawn_ball(court, flight, frame);
        let recent = frame.clock.recent(events).iter();
        let mut bounces = recent
            .filter(|(event, age)| *age < IMPACT_SECONDS && (event.at - centre).length() < 160.0);
        let squash = bounces.find_map(|(event, age)| match event.kind.court_event()? {
            CourtEvent::PaddleHit { .. } => Some(1.0 - age / IMPACT_SECONDS),
            CourtEvent::WallHit => Some(age / IMPACT_SECONDS - 1.0),
            _ => None,
        });
        pen.glow(centre, 6.0 * radius, halo.faded(0.6));
        pen.glow(centre, 2.6 * radius, Colour::WHITE.faded(0.55));
        draw_bold_ring(pen, court, centre, frame);
        let size = (Vec2::splat(2.0) + vec2(0.7, -0.7) * squash.unwrap_or(0.0)) * radius;
        pen.rounded(RoundedRect::new(Rect::around(centre, size), 2.0 * radius), Colour::WHITE);
    }
}

/// A ghost is hollow, larger and dim, where the real pieces are solid and bright.
pub fn draw_ghost(pen: &mut Pen, court: &Court, frame: &FrameState) {
    let colour = pen.palette.dim.faded(0.75);
    for side in Side::BOTH {
        let lifted = drawn_paddle(court, side, frame).moved(vec2(0.0, side.inward() * 4.0));
        pen.rounded(RoundedRect::new(lifted, 5.0).outline(2.0), colour);
    }
    for flight in &court.flights {
        pen.ring(drawn_ball(court, flight, frame), 1.7 * court.dimensions.ball_radius, 2.0, colour);
    }
}
