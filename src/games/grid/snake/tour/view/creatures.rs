//! What lives and grows on a stage. Food has warm colours, and poison a cold one.

use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen};

const INK: Colour = Colour::hex(0x14101c);

/// Where an apple of the next crop will be.
pub fn draw_sprout(pen: &mut Pen, centre: Vec2) {
    let green = pen.palette.hue(Hue::Mint).mixed(Colour::BLACK, 0.42);
    let fork = centre + vec2(0.0, 1.0);
    pen.stroke([centre + vec2(0.0, 8.0), fork], [1.4; 2], green);
    for side in [-6.0, 6.0] {
        pen.stroke([fork, centre + vec2(side, -4.0)], [1.0, 3.2], green);
    }
}

/// `gait` swings its legs, from -1 to 1.
pub fn draw_beetle(pen: &mut Pen, centre: Vec2, forward: Vec2, gait: f32) {
    let shell = pen.palette.hue(Hue::Orange);
    let aside = forward.perpendicular();
    pen.glow(centre, 42.0, shell.darker(0.2).faded(0.5));
    for side in [-1.0, 1.0] {
        for (along, swing) in [(-7.0, 3.0), (0.0, -3.0), (7.0, 3.0)] {
            let foot = aside * (17.0 * side) + forward * (1.4 * along + swing * gait * side);
            pen.stroke([centre + forward * along, centre + foot], [2.0, 1.2], shell.darker(0.3));
        }
        let feeler = centre + forward * 22.0 + aside * (6.0 * side);
        pen.stroke([centre + forward * 12.0, feeler], [1.2; 2], shell.lighter(0.4));
    }
    pen.disc(centre + forward * 11.0, 6.5, shell.darker(0.5));
    let back = [centre + forward, centre - forward * 4.0];
    pen.stroke(back, [12.0; 2], Paint::domed(shell.darker(0.35), shell.lighter(0.3)));
    pen.stroke([centre + forward * 10.0, centre - forward * 15.0], [1.0; 2], INK);
    for side in [-6.0, 6.0] {
        pen.disc(centre + aside * side - forward * 2.0, 2.5, INK);
    }
}

/// `gait` swings its tail, from -1 to 1.
pub fn draw_mouse(pen: &mut Pen, centre: Vec2, forward: Vec2, gait: f32) {
    let pink = pen.palette.hue(Hue::Pink).lighter(0.3);
    let fur = Colour::hex(0xe0cfc0);
    let aside = forward.perpendicular();
    pen.glow(centre, 42.0, pink.darker(0.3).faded(0.4));
    let bend = centre - forward * 21.0 + aside * (3.0 * gait);
    pen.stroke([centre - forward * 10.0, bend], [2.2, 1.7], pink);
    pen.stroke([bend, centre - forward * 29.0 + aside * (5.0 - 7.0 * gait)], [1.7, 0.9], pink);
    let body = [centre - forward * 5.0, centre + forward * 14.0];
    pen.stroke(body, [11.5, 3.5], Paint::domed(fur.mixed(Colour::BLACK, 0.35), fur));
    pen.disc(centre + forward * 17.0, 2.6, pink);
    for side in [-1.0, 1.0] {
        let ear = centre + forward * 2.0 + aside * (10.0 * side);
        pen.disc(ear, 6.2, fur);
        pen.disc(ear, 4.0, pink);
        pen.disc(centre + forward * 10.0 + aside * (3.2 * side), 1.7, INK);
    }
}

pub fn draw_toadstool(pen: &mut Pen, centre: Vec2) {
    let violet = pen.palette.hue(Hue::Violet);
    pen.glow(centre, 34.0, violet.darker(0.3).faded(0.35));
    let stalk = [centre, centre + vec2(0.0, 12.0)];
    pen.stroke(stalk, [4.5, 5.5], Paint::domed(Colour::hex(0x7c7890), Colour::hex(0xd4d0e0)));
    // The cap is the upper half of a disc.
    let brim = centre + vec2(0.0, 2.0);
    let upper_half = Rect::new(brim.x - 20.0, brim.y - 20.0, 40.0, 20.0);
    let cap = Paint::vertical(violet, violet.darker(0.6));
    pen.within(upper_half).disc(brim, 17.5, cap);
    pen.line(brim - vec2(15.5, 0.0), brim + vec2(15.5, 0.0), 2.4, violet.darker(0.45));
    for (spot, radius) in [(vec2(-8.5, -6.0), 2.8), (vec2(0.5, -11.5), 3.2), (vec2(8.5, -5.5), 2.5)]
    {
        pen.disc(brim + spot, radius, violet.lighter(0.8));
    }
}

/// The guardian's horns, which distinguish it from the player's snake by shape.
pub fn draw_horns(pen: &mut Pen, head: Vec2, forward: Vec2, colour: Colour) {
    for side in [-1.0, 1.0] {
        for turns in [0.3, 0.41] {
            let spread = ease::direction(turns);
            let way = forward * spread.x + forward.perpendicular() * (spread.y * side);
            pen.stroke([head + way * 14.0, head + way * 34.0], [6.5, 0.8], colour);
        }
    }
}
