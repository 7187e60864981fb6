//! The logo, in neon tubes: a ball flies in to dot the i, and the e runs on as a snake.
//!
//! Its units have their origin at the left, level with the middle of the round letters.

use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen};

const TUBE: f32 = 6.5;
/// The radius of the round letters.
const BOWL: f32 = 18.0;
const ASCENDER: f32 = -44.0;
const DESCENDER: f32 = 38.0;
const CURVE_PIECES: usize = 28;

/// Draws the logo from `left`. It is the same in every language.
pub fn draw(pen: &mut Pen, left: Vec2) {
    let pen = &mut pen.shifted(left);
    let cyan = pen.palette.hue(Hue::Cyan);
    let mint = pen.palette.hue(Hue::Mint);
    pen.glow_around(Rect::new(20.0, -8.0, 130.0, 12.0), 64.0, cyan.faded(0.2));
    pen.glow_around(Rect::new(200.0, -8.0, 220.0, 12.0), 64.0, mint.faded(0.16));

    // b, l, i, p
    draw_stem(pen, 7.0, ASCENDER, BOWL, cyan);
    draw_arc(pen, 25.0, 0.0, 1.0, cyan);
    draw_stem(pen, 64.0, ASCENDER, BOWL, cyan);
    draw_stem(pen, 87.0, -BOWL + 2.0, BOWL, cyan);
    draw_stem(pen, 110.0, -BOWL, DESCENDER, cyan);
    draw_arc(pen, 128.0, 0.0, 1.0, cyan);
    // c, a, d, e
    draw_arc(pen, 184.0, 0.13, 0.87, mint);
    draw_arc(pen, 233.0, 0.0, 1.0, mint);
    draw_stem(pen, 251.0, -BOWL, BOWL, mint);
    draw_arc(pen, 290.0, 0.0, 1.0, mint);
    draw_stem(pen, 308.0, ASCENDER, BOWL, mint);
    draw_arc(pen, 347.0, 0.25, 1.0, mint);
    pen.stroke([vec2(347.0 - BOWL, 0.0), vec2(347.0 + BOWL, 0.0)], [0.75 * TUBE; 2], tube(mint));

    draw_snake(pen, vec2(347.0, BOWL), mint);
    draw_ball(pen, vec2(87.0, -41.0));
}

fn tube(colour: Colour) -> Paint {
    Paint::domed(colour.darker(0.25), colour.lighter(0.55)).lightening()
}

fn draw_stem(pen: &mut Pen, x: f32, top: f32, bottom: f32, colour: Colour) {
    pen.stroke([vec2(x, top), vec2(x, bottom)], [TUBE; 2], tube(colour));
}

/// Part of a round letter, clockwise between two shares of a turn from its right side.
fn draw_arc(pen: &mut Pen, x: f32, from: f32, to: f32, colour: Colour) {
    let point = |share| vec2(x, 0.0) + ease::direction(ease::lerp(from, to, share)) * BOWL;
    for shares in pieces() {
        pen.stroke(shares.map(point), [TUBE; 2], tube(colour));
    }
}

/// The two ends of each straight piece of a curve, as shares of its length.
fn pieces() -> impl Iterator<Item = [f32; 2]> {
    (0..CURVE_PIECES).map(|piece| [piece, piece + 1].map(|end| end as f32 / CURVE_PIECES as f32))
}

fn draw_snake(pen: &mut Pen, tail: Vec2, colour: Colour) {
    let palette = pen.palette;
    let point = |share: f32| {
        let hump = (1.0 - ease::wave(share * share * 1.5)) / 2.0;
        tail + vec2(88.0 * share, -15.0 * hump)
    };
    for shares in pieces() {
        pen.stroke(shares.map(point), [TUBE; 2], tube(colour));
    }
    let head = point(1.0) + vec2(5.0, -2.0);
    pen.stroke([head, head + vec2(9.0, 1.0)], [11.0, 8.0], tube(colour));
    for eye in [head + vec2(-3.0, -8.0), head + vec2(7.0, -8.0)] {
        pen.disc(eye, 5.5, palette.text.lighter(0.7));
        pen.disc(eye + vec2(1.8, 0.6), 2.8, palette.background);
    }

    let apple = head + vec2(38.0, 5.0);
    let coral = palette.hue(Hue::Coral);
    pen.glow(apple, 26.0, coral.faded(0.4));
    pen.disc(apple, 10.0, Paint::vertical(coral.lighter(0.25), coral.darker(0.25)));
    pen.stroke([apple + vec2(0.0, -9.0), apple + vec2(5.0, -15.0)], [1.0, 2.8], colour);
}

fn draw_ball(pen: &mut Pen, ball: Vec2) {
    let gold = pen.palette.hue(Hue::Gold);
    let pink = pen.palette.hue(Hue::Pink);
    let point = |share: f32| ball + vec2(185.0 * share, -13.0 * ease::hump(share) + 2.0 * share);
    for shares in pieces() {
        let radii = shares.map(|share| 7.5 * (1.0 - share));
        pen.stroke(shares.map(point), radii, Paint::from(gold.mixed(pink, shares[0])).lightening());
    }
    pen.glow(ball, 34.0, gold.faded(0.6));
    pen.disc(ball, 9.5, gold.lighter(0.92));
}
