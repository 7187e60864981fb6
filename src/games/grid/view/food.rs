//! What snakes eat.

use crate::games::display::sprites;
use crate::geometry::{Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen};

/// The scale of something that appeared `age` seconds ago, and grew from the scale `least`.
pub fn arrival_size(age: f32, least: f32) -> f32 {
    ease::overshoot(ease::share(age, 0.0, 0.25)).max(least)
}

pub fn draw_apple(pen: &mut Pen, centre: Vec2) {
    let red = pen.palette.hue(Hue::Coral);
    let body = centre + vec2(0.0, 2.0);
    pen.glow(body, 42.0, red.darker(0.2).faded(0.5));
    let stalk = [centre + vec2(0.0, -8.0), centre + vec2(1.5, -15.0)];
    pen.stroke(stalk, [1.8, 1.4], Colour::hex(0xa87848));
    for side in [-3.0, 3.0] {
        pen.disc(body + vec2(side, 0.0), 12.5, Paint::vertical(red.lighter(0.1), red.darker(0.42)));
    }
    let leaf = [centre + vec2(10.0, -16.0), centre + vec2(3.0, -12.0)];
    pen.stroke(leaf, [3.2, 1.2], pen.palette.hue(Hue::Mint));
    pen.stroke([body + vec2(-7.0, -5.0), body + vec2(-9.0, -1.0)], [2.8, 1.6], red.lighter(0.75));
}

/// A gem, in a ring that closes as the time `left` falls from 1 to 0.
pub fn draw_bonus(pen: &mut Pen, centre: Vec2, left: f32, seconds: f32) {
    let gold = pen.palette.hue(Hue::Gold);
    pen.glow(centre, 52.0, gold.darker(0.3).faded(0.7));
    pen.ring(centre, 20.0 + 22.0 * left, 2.5, gold.faded(0.75));
    sprites::draw_gem(pen, centre, 18.0, gold);
    sprites::draw_gem_glint(pen, centre, 18.0, centre, seconds);
}
