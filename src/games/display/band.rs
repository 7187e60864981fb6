//! The figures in the band above a field.

use super::{Band, FrameState};
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::messages::text;
use crate::scene::{Align, Colour, Hue, Paint, Pen, RoundedRect, TextStyle};

const PIP_PITCH: f32 = 12.0;

/// The score at the left, which hops when it grows. Returns the position after it.
pub fn draw_score(pen: &mut Pen, band: Band, score: u32, seconds_since_scoring: f32) -> Vec2 {
    let hop = 5.0 * ease::hump((1.0 - seconds_since_scoring / 0.16).max(0.0));
    let style = TextStyle::heading(pen.palette.text).bitmap().aligned(Align::Left);
    pen.text(band.left - vec2(0.0, hop), style, score);
    band.left + vec2(pen.text_width(style, score) + 20.0, 0.0)
}

/// The score to beat, ending at `right`. It turns to gold once it is beaten.
pub fn draw_best(pen: &mut Pen, right: Vec2, score: u32, frame: &FrameState) {
    let Some(best) = frame.best else { return };
    let style = |colour| TextStyle::label(colour).bitmap().aligned(Align::Right);
    if score > best {
        pen.text(right, style(pen.palette.hue(Hue::Gold)), text!("new-best"));
    } else {
        pen.text(right, style(pen.palette.dim), text!("best", score = best));
    }
}

/// A meter of `count` bars from `start`, of which `lit` are full. `toward` is 1 or -1 along x.
pub fn draw_pips(pen: &mut Pen, start: Vec2, toward: f32, lit: u32, count: u32, colour: Colour) {
    for pip in 0..count {
        let centre = start + vec2(toward * (4.0 + PIP_PITCH * pip as f32), 0.0);
        if pip < lit {
            let bar = RoundedRect::new(Rect::around(centre, vec2(8.0, 22.0)), 2.0);
            pen.rounded(bar, Paint::vertical(colour.lighter(0.35), colour.darker(0.15)));
        } else {
            pen.rounded(
                RoundedRect::new(Rect::around(centre, vec2(8.0, 12.0)), 2.0),
                pen.palette.line,
            );
        }
    }
}
