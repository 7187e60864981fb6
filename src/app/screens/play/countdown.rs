//! The count before play starts or goes on.

use crate::geometry::{Rect, Vec2, ease};
use crate::scene::{Colour, Paint, Pen, TextStyle};

/// One beat of a countdown.
pub const BEAT_TICKS: u32 = 96;
const BADGE_RADIUS: f32 = 66.0;
const DIAL_PIECES: u32 = 48;

/// A badge with the number. Around it a dial runs down once a beat, and a wave leaves at each.
pub fn draw_badge(pen: &mut Pen, centre: Vec2, ticks_left: u32, accent: Colour, animates: bool) {
    let palette = pen.palette;
    let beats_left = ticks_left.div_ceil(BEAT_TICKS);
    let into_beat = (beats_left * BEAT_TICKS - ticks_left) as f32 / BEAT_TICKS as f32;
    let mut radius = BADGE_RADIUS;
    if animates {
        radius *= ease::lerp(0.8, 1.0, ease::overshoot(ease::share(into_beat, 0.0, 0.45)));
        let wave = BADGE_RADIUS + 60.0 * ease::out(into_beat);
        pen.ring(centre, wave, 3.0, accent.faded(0.5 * (1.0 - into_beat)));
    }
    pen.glow_around(Rect::around(centre, Vec2::ZERO), 2.0 * radius, accent.faded(0.45));
    pen.disc(centre, radius, Paint::vertical(palette.panel.lighter(0.06), palette.background));
    pen.ring(centre, radius + 2.0, 4.0, palette.line);

    let left = if animates { 1.0 - into_beat } else { 1.0 };
    let on_dial = |piece: u32| {
        centre + ease::direction(0.75 - left * piece as f32 / DIAL_PIECES as f32) * radius
    };
    for piece in 0..DIAL_PIECES {
        pen.stroke([on_dial(piece), on_dial(piece + 1)], [4.0; 2], accent);
    }
    pen.text(centre, TextStyle::title(palette.text), beats_left);
}

/// A ring that closes on the ball or the head.
pub fn draw_marker(pen: &mut Pen, focus: Vec2, ticks_left: u32, accent: Colour) {
    pen.ring(focus, 28.0 + ticks_left as f32 / 8.0, 3.0, accent);
}
