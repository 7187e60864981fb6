//! Things that more than one game shows. All are lit from the upper left.

use crate::geometry::{Vec2, ease, vec2};
use crate::scene::{Colour, Paint, Pen, RoundedRect};

/// A cut stone whose points reach `radius` from `centre`.
pub fn draw_gem(pen: &mut Pen, centre: Vec2, radius: f32, colour: Colour) {
    let [top, right, bottom, left] =
        [vec2(0.0, -1.0), vec2(1.0, 0.0), vec2(0.0, 1.0), vec2(-1.0, 0.0)]
            .map(|way| centre + way * radius);
    // The first two are whole halves, so that no floor shows in the seams between facets.
    pen.triangle([top, bottom, right], colour);
    pen.triangle([top, bottom, left], colour.darker(0.18));
    pen.line(centre.lerp(top, 0.9), centre.lerp(bottom, 0.9), radius * 0.04, colour);
    pen.triangle([centre, top, left], colour.lighter(0.55));
    pen.triangle([centre, bottom, right], colour.darker(0.4));
    let table = RoundedRect { corner: 0.0, ..RoundedRect::diamond(centre, radius * 0.42) };
    pen.rounded(table, Paint::vertical(colour.lighter(0.8), colour.lighter(0.3)));
}

/// A sparkle that passes over a gem now and then. Gems at different places take turns.
pub fn draw_gem_glint(pen: &mut Pen, centre: Vec2, radius: f32, home: Vec2, seconds: f32) {
    const EVERY_SECONDS: f32 = 3.2;
    let moment = (seconds + (home.x + 2.0 * home.y) / 400.0) % EVERY_SECONDS;
    let size = ease::hump(ease::share(moment, 0.0, 0.45)) * radius * 0.6;
    if size > 0.0 && pen.palette.glows {
        pen.glint(centre - Vec2::splat(radius * 0.36), size, Colour::WHITE.faded(0.9));
    }
}

/// `size` is about half its width.
pub fn draw_heart(pen: &mut Pen, centre: Vec2, size: f32, colour: Colour) {
    let tip = centre + vec2(0.0, 0.85 * size);
    for side in [-1.0, 1.0] {
        pen.stroke(
            [centre + vec2(0.48 * side, -0.38) * size, tip],
            [0.56 * size, 0.12 * size],
            colour,
        );
    }
}

/// The bold ring round a ball or a head. Its dark lining sets it off from bright things too.
pub fn draw_bold_ring(pen: &mut Pen, centre: Vec2, inner_radius: f32) {
    const RIM: f32 = 6.0;
    const LINING: f32 = 2.5;
    let radius = inner_radius + LINING + RIM;
    pen.ring(centre, radius + LINING, RIM + 2.0 * LINING, Colour::BLACK);
    pen.ring(centre, radius, RIM, Colour::WHITE);
}
