//! The ways through a stage: portals, keys and gates, shutters, and the exit.

use crate::games::grid::snake::tour::picture::Lock;
use crate::games::grid::{CELL, Cell};
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

const HOLE: Colour = Colour::hex(0x020208);
const PORTAL_HUES: [Hue; 4] = [Hue::Cyan, Hue::Pink, Hue::Orange, Hue::White];

/// Darkness over whatever is going down a hole.
pub fn draw_depth(pen: &mut Pen, centre: Vec2) {
    for (radius, opacity) in [(21.0, 0.35), (18.0, 0.5), (15.0, 0.9)] {
        pen.disc(centre, radius, HOLE.faded(opacity));
    }
}

/// One end of the portal of this `index`. Its two ends share a colour and a sign.
pub fn draw_portal(pen: &mut Pen, centre: Vec2, index: usize, seconds: f32) {
    let colour = pen.palette.hue(PORTAL_HUES[index % PORTAL_HUES.len()]);
    draw_depth(pen, centre);
    pen.glow(centre, 50.0, colour.darker(0.3).faded(0.4));
    pen.ring(centre, 21.0, 3.5, colour);
    for arm in 0..3 {
        let turns = 0.4 * seconds + arm as f32 / 3.0;
        let point = |ahead: f32, radius: f32| centre + ease::direction(turns + ahead) * radius;
        pen.stroke([point(0.0, 28.0), point(0.08, 24.5)], [0.6, 2.2], colour.lighter(0.3));
        pen.stroke([point(0.08, 24.5), point(0.17, 19.0)], [2.2, 3.0], colour.lighter(0.3));
    }
    match index {
        0 => pen.ring(centre, 7.0, 2.5, colour),
        1 => draw_sign(pen, centre, Lock::Pointed, 6.5, colour),
        2 => pen.rounded(RoundedRect::diamond(centre, 8.0), colour),
        _ => pen.cross(centre, 5.5, colour),
    }
}

fn lock_colour(pen: &Pen, lock: Lock) -> Colour {
    pen.palette.hue(match lock {
        Lock::Round => Hue::Gold,
        Lock::Pointed => Hue::Blue,
        Lock::Square => Hue::Pink,
    })
}

fn draw_sign(pen: &mut Pen, centre: Vec2, lock: Lock, size: f32, colour: Colour) {
    match lock {
        Lock::Round => pen.disc(centre, size, colour),
        Lock::Pointed => {
            let corners = [vec2(0.0, -1.3), vec2(1.25, 0.85), vec2(-1.25, 0.85)];
            pen.triangle(corners.map(|corner| centre + corner * size), colour);
        }
        Lock::Square => pen.rect(Rect::around(centre, Vec2::splat(1.8 * size)), colour),
    }
}

pub fn draw_key(pen: &mut Pen, centre: Vec2, lock: Lock, seconds: f32) {
    let colour = lock_colour(pen, lock);
    pen.glow(centre, 50.0, colour.darker(0.2).faded(0.55));
    let centre = centre + vec2(0.0, 2.0 * ease::wave(0.7 * seconds));
    let bow = centre + vec2(-10.0, 0.0);
    pen.line(bow, centre + vec2(18.0, 0.0), 3.0, colour.darker(0.12));
    for x in [10.0, 17.0] {
        pen.line(centre + vec2(x, 0.0), centre + vec2(x, 9.0), 2.3, colour.darker(0.12));
    }
    draw_sign(pen, bow, lock, 11.0, colour.lighter(0.2));
    draw_sign(pen, bow, lock, 4.5, HOLE);
}

/// Bars, with the sign of their key.
pub fn draw_gate(pen: &mut Pen, cell: Cell, lock: Lock) {
    let colour = lock_colour(pen, lock);
    let centre = cell.centre();
    let frame = RoundedRect::new(cell.square(CELL - 2.0), 4.0);
    pen.rounded(frame, colour.mixed(Colour::BLACK, 0.78));
    for x in [-9.0, 0.0, 9.0] {
        pen.line(centre + vec2(x, -16.0), centre + vec2(x, 16.0), 1.8, colour.darker(0.4));
    }
    pen.rounded(frame.outline(3.0), Paint::vertical(colour, colour.darker(0.4)));
    draw_sign(pen, centre, lock, 10.5, HOLE);
    draw_sign(pen, centre, lock, 7.0, colour.lighter(0.3));
}

/// The hollow in the floor that a shutter rises from.
pub fn draw_socket(pen: &mut Pen, cell: Cell, trim: Colour) {
    let socket = RoundedRect::new(cell.square(CELL - 5.0), 5.0);
    pen.rounded(socket, Colour::BLACK.faded(0.35));
    pen.rounded(socket.outline(1.5), trim.faded(0.45));
}

/// Teeth that close in on an open shutter, as `nearness` goes from 0 to 1.
pub fn draw_warning(pen: &mut Pen, cell: Cell, nearness: f32) {
    let colour = pen.palette.hue(Hue::Orange);
    pen.rounded(RoundedRect::new(cell.square(CELL - 3.0), 5.0).outline(2.5), colour);
    for way in [vec2(1.0, 0.0), vec2(-1.0, 0.0), vec2(0.0, 1.0), vec2(0.0, -1.0)] {
        let root = cell.centre() + way * 17.0;
        let half = way.perpendicular() * (5.0 + 7.0 * nearness);
        pen.triangle([root + half, root - half, root - way * (4.0 + 12.0 * nearness)], colour);
    }
}

/// A shut shutter, whose lamp shrinks as the time `left` falls from 1 to 0.
pub fn draw_shutter(pen: &mut Pen, cell: Cell, left: f32) {
    let colour = pen.palette.hue(Hue::Orange);
    let block = RoundedRect::new(cell.square(CELL - 1.5), 5.0);
    pen.rounded(block, Paint::vertical(colour.lighter(0.15), colour.darker(0.5)));
    let middle = cell.centre() - vec2(0.0, 1.5);
    pen.rounded(RoundedRect::diamond(middle, 16.0), colour.mixed(Colour::BLACK, 0.7));
    pen.rounded(RoundedRect::diamond(middle, 2.0 + 12.0 * left), colour.lighter(0.5));
}

/// A burrow under a lid that shrinks away as it is `opened`, from 0 to 1.
pub fn draw_exit(pen: &mut Pen, centre: Vec2, opened: f32, trim: Colour, seconds: f32) {
    let gold = pen.palette.hue(Hue::Gold);
    if opened > 0.0 {
        pen.glow(centre, 90.0 * opened, gold.darker(0.2).faded(0.7));
        let inward = (0.9 * seconds).fract();
        for way in [0.0, 0.25, 0.5, 0.75].map(ease::direction) {
            let ink = gold.faded(opened * ease::hump(inward));
            pen.chevron(centre + way * (52.0 - 20.0 * inward), -way, 9.0, ink);
        }
    }
    let dull = trim.mixed(Colour::BLACK, 0.5);
    pen.disc(centre, 21.0, HOLE);
    pen.ring(centre, 22.0, 2.0 + 2.5 * opened, dull.mixed(gold, opened));
    if opened < 1.0 {
        pen.disc(centre, 18.0 * (1.0 - opened), trim.mixed(Colour::BLACK, 0.8));
    }
    pen.star(centre, 11.0, dull.mixed(gold, opened));
}
