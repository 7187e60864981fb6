//! The smash: its charge on the paddles, the ring that times the press, and the ball's wake.

use crate::games::court::flight::Phase;
use crate::games::court::rally::event::RallyEvent;
use crate::games::court::rally::smash::{Charge, EARLY_TICKS, SmashTerms};
use crate::games::court::view::{drawn_ball, drawn_paddle};
use crate::games::court::{Court, Smash};
use crate::games::display::{FrameState, RecentEvents, sprites};
use crate::games::{FIELD, Side};
use crate::geometry::{Rect, ease, vec2};
use crate::messages::text;
use crate::scene::{Colour, Hue, Pen, RoundedRect, TextStyle};

const PIP_SPACING: f32 = 18.0;
/// The ring appears this long before the ball arrives, and this wide.
const RING_TICKS: f32 = 2.2 * EARLY_TICKS;
const RING_RADIUS: f32 = 64.0;
const PRAISE_SECONDS: f32 = 0.6;

pub fn hue(smash: Smash) -> Hue {
    match smash {
        Smash::Good => Hue::Gold,
        Smash::Perfect => Hue::Pink,
    }
}

/// A socket in the middle of each paddle for each gem of the charge.
pub fn draw_charge(pen: &mut Pen, court: &Court, charge: Charge, frame: &FrameState) {
    let gold = pen.palette.hue(Hue::Gold);
    let count = charge.terms.gems_to_charge;
    for side in Side::BOTH {
        let middle = drawn_paddle(court, side, frame).centre();
        let plate = Rect::around(middle, vec2(PIP_SPACING * count as f32 + 6.0, 18.0));
        pen.rounded(RoundedRect::new(plate, 9.0), Colour::BLACK.faded(0.85));
        for pip in 0..count {
            let at = middle + vec2(PIP_SPACING * (pip as f32 - (count - 1) as f32 / 2.0), 0.0);
            if pip < charge.gems {
                sprites::draw_gem(pen, at, if charge.is_full() { 10.5 } else { 8.0 }, gold);
            } else {
                pen.disc(at, 2.5, pen.palette.dim);
            }
        }
    }
}

/// What goes around the balls.
pub fn draw_balls(pen: &mut Pen, court: &Court, charge: Charge, frame: &FrameState) {
    draw_wakes(pen, court, charge.terms, frame);
    if charge.is_full() {
        draw_timing(pen, court, frame);
    }
}

/// A ring closes on each ball that nears a paddle, and meets it at the perfect moment.
fn draw_timing(pen: &mut Pen, court: &Court, frame: &FrameState) {
    let gold = pen.palette.hue(Hue::Gold);
    for flight in court.flights.iter().filter(|flight| flight.phase == Phase::Flying) {
        let ticks = court.dimensions.ticks_to_line(flight.ball) + 1.0 - frame.between;
        let left = ticks / RING_TICKS;
        if left < 1.0 {
            let radius = ease::lerp(12.0, RING_RADIUS, left);
            let colour = gold.lighter(0.3).faded((3.0 * (1.0 - left)).min(1.0));
            pen.ring(drawn_ball(court, flight, frame), radius, 3.5, colour);
        }
    }
}

/// A smashed ball is a comet, with a bow wave as wide as its wake.
fn draw_wakes(pen: &mut Pen, court: &Court, terms: SmashTerms, frame: &FrameState) {
    for flight in court.flights.iter().filter(|flight| flight.phase == Phase::Flying) {
        let Some(smash) = flight.smash else { continue };
        let pen = &mut pen.within(FIELD);
        let colour = pen.palette.hue(hue(smash));
        let at = drawn_ball(court, flight, frame);
        let ahead = flight.ball.velocity.unit();
        let width = terms.wake_of(smash) + court.dimensions.ball_radius;
        pen.stroke([at, at - ahead * 110.0], [14.0, 1.0], colour.faded(0.8));
        for side in [-1.0, 1.0] {
            let aside = ahead.perpendicular() * (side * width);
            let nose = at + ahead * 22.0;
            let shoulder = at + aside * 0.65 + ahead * 6.0;
            let tip = at + aside - ahead * 44.0;
            pen.stroke([nose, shoulder], [4.0, 3.5], colour.lighter(0.4));
            pen.stroke([shoulder, tip], [3.5, 0.5], colour.lighter(0.4));
        }
    }
}

/// A word beside the paddle that has made a perfect smash.
pub fn draw_praise(pen: &mut Pen, recent: RecentEvents<RallyEvent>) {
    let perfect = recent.latest(|kind| kind == RallyEvent::Smashed(Smash::Perfect));
    let Some((event, age)) = perfect.filter(|&(_, age)| age < PRAISE_SECONDS) else { return };
    let side = if event.at.y > FIELD.centre().y { Side::Bottom } else { Side::Top };
    let x = event.at.x.clamp(170.0, FIELD.max.x - 170.0);
    let at = vec2(x, side.y_at(44.0 + 20.0 * ease::out(age / PRAISE_SECONDS)));
    let left = 1.0 - ease::share(age, 0.6 * PRAISE_SECONDS, PRAISE_SECONDS);
    let colour = pen.palette.hue(hue(Smash::Perfect)).lighter(0.5).faded(left);
    pen.text(at, TextStyle::heading(colour), text!("rally-perfect"));
}
