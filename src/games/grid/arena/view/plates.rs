//! The band: a plate for each snake, with its markings, length and wins, and a caption.

use crate::games::display::{Band, FrameState};
use crate::games::grid::arena::closing;
use crate::games::grid::arena::rules::{Arena, Phase, WINNING_ROUNDS};
use crate::games::{CueKind, Seat};
use crate::geometry::{Rect, ease, vec2};
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Paint, Pen, RoundedRect, TextStyle};

const HEIGHT: f32 = 64.0;
const WIDEST: f32 = 230.0;
const GAP: f32 = 8.0;
const PADDING: f32 = 10.0;
const PIP_PITCH: f32 = 16.0;

impl Arena {
    /// Half of the plates stand at each end, which leaves the middle of a wide band to the caption.
    pub(super) fn draw_plates(&self, pen: &mut Pen, band: Band, frame: &FrameState) {
        let count = self.round.entrants.len();
        let width = ((band.right.x - band.left.x + GAP) / count as f32 - GAP).min(WIDEST);
        for (index, seat) in self.round.seats().enumerate() {
            let left = if index < count.div_ceil(2) {
                band.left.x + index as f32 * (width + GAP)
            } else {
                band.right.x + GAP - (count - index) as f32 * (width + GAP)
            };
            let plate = Rect::new(left, band.left.y - HEIGHT / 2.0 - 4.0, width, HEIGHT);
            self.draw_plate(pen, plate, seat, frame);
        }
    }

    fn draw_plate(&self, pen: &mut Pen, plate: Rect, seat: Seat, frame: &FrameState) {
        let skin = self.skin(seat, pen.palette);
        let is_out = self.round.fate(seat).is_some();
        let body = RoundedRect::new(plate, 8.0);
        pen.rounded(body, skin.colour.mixed(Colour::BLACK, if is_out { 0.93 } else { 0.82 }));
        pen.rounded(body.outline(2.0), skin.colour.faded(if is_out { 0.15 } else { 0.45 }));

        let inside = plate.grown(-PADDING);
        let upper = plate.min.y + 20.0;
        let lower = plate.max.y - 16.0;
        let ink = if is_out { pen.palette.dim } else { skin.colour };
        let name_style = TextStyle::label(ink).aligned(Align::Left);
        pen.text(vec2(inside.min.x, upper), name_style, self.name(seat));
        if is_out {
            pen.cross(vec2(inside.max.x - 8.0, upper), 7.0, ink);
        } else {
            let style = TextStyle::label(pen.palette.text).aligned(Align::Right);
            pen.text(vec2(inside.max.x, upper), style, self.round.snake(seat).length());
        }
        skin.draw_sample(pen, vec2(inside.min.x + 28.0, lower));

        let wins = self.wins[seat as usize];
        let fresh = frame.recent.pulse(0.5, |kind| kind == CueKind::RoundWon { seat });
        for pip in 1..=WINNING_ROUNDS {
            let at = vec2(inside.max.x - 6.0 - PIP_PITCH * (WINNING_ROUNDS - pip) as f32, lower);
            if pip <= wins {
                let swell = if pip == wins { 6.0 * ease::hump(fresh) } else { 0.0 };
                let paint = Paint::vertical(skin.colour.lighter(0.4), skin.colour.darker(0.15));
                pen.disc(at, 6.5 + swell, paint);
            } else {
                pen.ring(at, 5.5, 1.5, skin.colour.faded(0.5));
            }
        }
    }

    pub(super) fn draw_caption(&self, pen: &mut Pen, band: Band) {
        let palette = pen.palette;
        let is_closing = closing::marked_rings(self.round.time) > 0;
        let (words, colour) = match self.phase {
            Phase::Playing if self.pace() > 1 => (text!("arena-hurried"), palette.hue(Hue::Gold)),
            Phase::Playing if is_closing => (text!("arena-walls"), palette.hue(Hue::Coral)),
            Phase::Countdown => (text!("first-to", points = WINNING_ROUNDS), palette.dim),
            _ => {
                let words = text!("arena-round", number = self.round_number);
                (words, self.garden(palette).scenery.trim)
            }
        };
        pen.text(band.centre, TextStyle::label(colour), words);
    }
}
