//! The band: a plate for each snake, with its wins and its length, and between them the round.

use super::moment::{Moment, seconds};
use crate::games::display::Band;
use crate::games::grid::arena::event::ArenaEvent;
use crate::games::grid::arena::round::State;
use crate::games::grid::arena::rules::Phase;
use crate::games::{Seat, Ticks};
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Paint, Pen, RoundedRect, TextStyle};

const WIDEST: f32 = 236.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 10.0;
const LINE: f32 = 26.0;
const PIP_RADIUS: f32 = 9.0;
const PIP_PITCH: f32 = 21.0;
/// The length at which the picture of a snake on its plate stops growing.
const LONGEST_SHOWN: f32 = 40.0;
/// What four plates leave for the caption, less a margin.
const CAPTION_WIDTH: f32 = 200.0;
const CLOCK_SIZE: Vec2 = vec2(170.0, 5.0);
/// The walls are counted down from this many seconds before they close.
const WARNING_SECONDS: u32 = 7;

/// Half of the plates stand at each end, which leaves the middle of a wide band to the caption.
pub fn draw_plates(pen: &mut Pen, moment: &Moment, band: Band) {
    let count = moment.round.entrants.len();
    let width = ((band.right.x - band.left.x + GAP) / count as f32 - GAP).min(WIDEST);
    // A narrow plate has its wins on a line of their own.
    let lines = if width < WIDEST { 3.0 } else { 2.0 };
    let height = lines * LINE + PADDING;
    for (index, seat) in moment.round.seats().enumerate() {
        let left = if index < count.div_ceil(2) {
            band.left.x + index as f32 * (width + GAP)
        } else {
            band.right.x + GAP - (count - index) as f32 * (width + GAP)
        };
        let plate = Rect::new(left, band.left.y + 30.0 - height, width, height);
        draw_plate(pen, moment, plate, seat);
    }
}

fn draw_plate(pen: &mut Pen, moment: &Moment, plate: Rect, seat: Seat) {
    let skin = moment.cast.skin(seat, pen.palette);
    let is_out = moment.round.fate(seat).is_some();
    let body = RoundedRect::new(plate, 8.0);
    pen.rounded(body, skin.colour.mixed(Colour::BLACK, if is_out { 0.93 } else { 0.82 }));
    pen.rounded(body.outline(2.0), skin.colour.faded(if is_out { 0.15 } else { 0.45 }));

    let first_line = plate.min + vec2(PADDING, (PADDING + LINE) / 2.0 + 1.0);
    let ink = if is_out { pen.palette.dim } else { skin.colour };
    let name = moment.cast.name(seat);
    let style = TextStyle::label(ink).aligned(Align::Left);
    pen.text(first_line, style, &name);
    if plate.size().x < WIDEST {
        draw_wins(pen, moment, first_line + vec2(0.0, LINE), seat);
    } else {
        // Letters have a minimum size, so in a very small picture the pips shrink instead.
        let right = vec2(plate.max.x - PADDING, first_line.y);
        let room = right.x - first_line.x - pen.text_width(style, &name);
        let pen = &mut pen.scaled(right, (room / pips_width(moment)).clamp(0.3, 1.0));
        draw_wins(pen, moment, right - vec2(pips_width(moment), 0.0), seat);
    }

    let last_line = vec2(first_line.x, plate.max.y - (PADDING + LINE) / 2.0);
    if is_out {
        return pen.cross(last_line + vec2(9.0, 0.0), 7.0, ink);
    }
    let length = shown_length(moment, seat);
    let grown = ease::share(length as f32, 3.0, LONGEST_SHOWN);
    let sample = ease::lerp(56.0, plate.size().x - 2.0 * PADDING - 52.0, grown);
    skin.draw_sample(pen, last_line, sample);
    let style = TextStyle::body(pen.palette.dim).aligned(Align::Left);
    pen.text(last_line + vec2(sample + 7.0, 0.0), style, length);
}

/// The tail of a snake that waits for a saving turn has moved, and its head has not.
fn shown_length(moment: &Moment, seat: Seat) -> usize {
    let is_blocked = matches!(moment.round.state(seat), State::Blocked(_));
    moment.round.snake(seat).length() + usize::from(is_blocked)
}

pub fn pips_width(moment: &Moment) -> f32 {
    PIP_PITCH * moment.arena.terms.rounds_to_win as f32
}

/// A pip for each round of the match, from `left` on.
pub fn draw_wins(pen: &mut Pen, moment: &Moment, left: Vec2, seat: Seat) {
    let colour = moment.cast.skin(seat, pen.palette).colour;
    let wins = moment.arena.wins[seat as usize];
    let fresh = moment.recent.pulse(1.0, |kind| kind == ArenaEvent::RoundWon(seat));
    for pip in 1..=moment.arena.terms.rounds_to_win {
        let at = left + vec2(PIP_PITCH * (pip as f32 - 0.5), 0.0);
        if pip > wins {
            pen.ring(at, PIP_RADIUS - 1.0, 2.0, colour.faded(0.6));
            continue;
        }
        let swell = if pip == wins { ease::hump(fresh) } else { 0.0 };
        pen.glow(at, 44.0, colour.faded(0.7 * swell));
        let paint = Paint::vertical(colour.lighter(0.5), colour.darker(0.1));
        pen.disc(at, PIP_RADIUS + 6.0 * swell, paint);
    }
}

pub fn draw_caption(pen: &mut Pen, moment: &Moment, band: Band) {
    let palette = pen.palette;
    let trim = moment.cast.garden(palette).scenery.trim;
    let alarm = palette.hue(Hue::Coral);
    let walls_close_at = moment.arena.terms.walls_close_at;
    let ticks_left = walls_close_at.0.saturating_sub(moment.round.time.0);
    let seconds_left = ticks_left.div_ceil(Ticks::PER_SECOND);
    let is_near = seconds_left <= WARNING_SECONDS;
    let is_match_point = moment.arena.wins.contains(&(moment.arena.terms.rounds_to_win - 1));
    let (words, colour) = match moment.arena.phase {
        Phase::Playing if moment.arena.pace() > 1 => {
            (text!("arena-hurried"), palette.hue(Hue::Gold))
        }
        Phase::Playing if seconds_left == 0 => (text!("arena-walls"), alarm),
        Phase::Playing if is_near => (text!("arena-walls-in", seconds = seconds_left), alarm),
        Phase::Countdown | Phase::Playing if is_match_point => {
            (text!("match-point"), palette.hue(Hue::Gold))
        }
        _ => (text!("arena-round", number = moment.arena.round_number), trim),
    };
    pen.text_within(band.centre, CAPTION_WIDTH, TextStyle::label(colour), words);

    // The time that is left until the walls close in.
    let clock = Rect::around(band.centre - vec2(0.0, 20.0), CLOCK_SIZE);
    let share = seconds(ticks_left) / seconds(walls_close_at.0);
    pen.block(clock, palette.line);
    if ticks_left > 0 {
        let left = Rect::around(clock.centre(), vec2(share * CLOCK_SIZE.x, CLOCK_SIZE.y));
        pen.block(left, if is_near { alarm } else { trim });
    }
}
