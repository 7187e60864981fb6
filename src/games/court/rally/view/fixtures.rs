//! Walls, portals, wells and fans, and the marks on the floor that say what each will do.

use crate::games::FIELD;
use crate::games::court::rally::board::Board;
use crate::games::court::rally::fixtures::{Fan, Motion, Portal, Wall, Well};
use crate::games::court::view::draw_collider;
use crate::geometry::{Capsule, Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen};

const PORTAL_HUES: [Hue; 3] = [Hue::Violet, Hue::Coral, Hue::Mint];
const STRUCK_TICKS: f32 = 72.0;

/// Tracks, sweeps, lines between portals, and the reach of wells.
pub fn draw_floor_marks(pen: &mut Pen, board: &Board, trim: Colour) {
    for wall in &board.walls {
        let Capsule { from, to, .. } = wall.home;
        let slide = vec2(Wall::SLIDE, 0.0);
        match wall.motion {
            Motion::Still => {}
            Motion::Slides(_) => {
                pen.line(from - slide, to + slide, 5.0, trim.faded(0.22));
                pen.line(from - slide, to + slide, 2.5, Colour::BLACK.faded(0.8));
            }
            Motion::Turns(_) => {
                let hub = from.lerp(to, 0.5);
                pen.disc(hub, to.x - hub.x + 12.0, Colour::BLACK.faded(0.3));
                pen.ring(hub, to.x - hub.x + 12.0, 2.5, trim.faded(0.28));
            }
            Motion::Orbits(hub) => pen.ring(hub, (from - hub).length(), 2.5, trim.faded(0.28)),
        }
    }
    for fan in &board.fans {
        let length = wind_length(fan);
        let middle = fan.at + vec2(fan.direction * length / 2.0, 0.0);
        pen.rect(Rect::around(middle, vec2(length, 2.0 * Fan::REACH)), trim.faded(0.1));
    }
    for portal in &board.portals {
        let colour = pen.palette.hue(PORTAL_HUES[usize::from(portal.pair)]).faded(0.4);
        let way = portal.twin - portal.at;
        // Each portal draws its half of the line.
        for dot in 3..=(way.length() / 36.0) as u32 {
            pen.disc(portal.at + way.unit() * (18.0 * dot as f32), 2.2, colour);
        }
    }
    for well in &board.wells {
        let colour = well_colour(pen, well);
        pen.glow(well.at, 1.15 * Well::REACH, colour.darker(0.35).faded(0.5));
        for share in [0.45, 0.72, 1.0] {
            pen.ring(well.at, share * Well::REACH, 2.0, colour.faded(0.42 - 0.22 * share));
        }
    }
}

pub fn draw_wall(pen: &mut Pen, wall: &Wall, clock: f32) {
    let shape = wall.at(clock);
    let struck = wall
        .struck_at
        .map_or(0.0, |then| 1.0 - ease::share(clock - then as f32, 0.0, STRUCK_TICKS));
    if wall.motion == Motion::Still {
        return draw_collider(pen, shape, struck);
    }
    let Capsule { from, to, radius } = shape;
    if let Motion::Orbits(_) = wall.motion {
        return draw_moon(pen, from, radius * (1.0 + 0.15 * struck));
    }
    let hot = pen.palette.hue(Hue::Orange).lighter(0.6 * struck);
    let steel = pen.palette.dim.lighter(0.5 * struck);
    let shadow = vec2(3.0, 5.0);
    pen.line(from + shadow, to + shadow, radius + 1.0, Colour::BLACK.faded(0.5));
    pen.stroke([from, to], [radius + 1.0; 2], Paint::domed(steel.darker(0.5), steel.lighter(0.55)));
    let along = (to - from).unit();
    for (end, inward) in [(from, along), (to, -along)] {
        pen.glow(end, 40.0, hot.darker(0.2).faded(0.6));
        let cap = Paint::domed(hot.darker(0.3), hot.lighter(0.4));
        pen.stroke([end, end + inward * 16.0], [radius + 1.5; 2], cap);
    }
    if let Motion::Turns(_) = wall.motion {
        let hub = from.lerp(to, 0.5);
        pen.disc(hub, 14.0, Paint::vertical(steel.lighter(0.5), steel.darker(0.4)));
        pen.disc(hub, 6.0, hot.darker(0.6));
    }
}

pub fn draw_moon(pen: &mut Pen, centre: Vec2, radius: f32) {
    let steel = pen.palette.dim;
    pen.disc(centre, radius, Paint::vertical(steel.lighter(0.5), steel.darker(0.45)));
    pen.disc(centre + vec2(-5.0, -3.0), 4.5, steel.darker(0.3));
    pen.disc(centre + vec2(6.0, 6.0), 3.0, steel.darker(0.5));
}

fn wind_length(fan: &Fan) -> f32 {
    if fan.direction > 0.0 { FIELD.max.x - fan.at.x } else { fan.at.x }
}

/// Its blades, and arrows that ride its wind.
pub fn draw_fan(pen: &mut Pen, fan: &Fan, seconds: f32) {
    const ARROWS: u32 = 18;
    let steel = pen.palette.dim;
    let air = pen.palette.hue(Hue::Cyan).lighter(0.4);
    let downwind = vec2(fan.direction, 0.0);
    for arrow in 0..ARROWS {
        let share = (arrow as f32 / ARROWS as f32 + seconds / 6.0).fract();
        let lane = vec2(0.0, 28.0 * ((arrow % 3) as f32 - 1.0));
        let at = fan.at + lane + downwind * (share * wind_length(fan));
        pen.chevron(at, downwind, 8.0, air.faded(0.55 * (4.0 * ease::hump(share)).min(1.0)));
    }
    pen.disc(fan.at, 28.0, Colour::BLACK.faded(0.7));
    pen.ring(fan.at, 28.0, 3.0, air);
    for blade in 0..3 {
        let tip = fan.at + ease::direction(0.7 * seconds + blade as f32 / 3.0) * 16.0;
        pen.stroke([fan.at, tip], [2.0, 7.0], steel.lighter(0.4));
    }
}

/// Twins have one colour, and as many arms as each other.
pub fn draw_portal(pen: &mut Pen, portal: &Portal, seconds: f32) {
    let Portal { at, pair, .. } = *portal;
    let colour = pen.palette.hue(PORTAL_HUES[usize::from(pair)]);
    pen.glow(at, 2.0 * Portal::RADIUS, colour.darker(0.25).faded(0.7));
    pen.disc(at, Portal::RADIUS, Paint::domed(colour.darker(0.55), Colour::BLACK));
    pen.ring(at, Portal::RADIUS, 4.0, Paint::vertical(colour.lighter(0.45), colour));
    let arms = pair + 2;
    for arm in 0..arms {
        let turns = 0.4 * seconds + f32::from(arm) / f32::from(arms);
        let point = |step: f32| at + ease::direction(turns - 0.08 * step) * (32.0 - 6.5 * step);
        for step in [0.0, 1.0, 2.0, 3.0] {
            let radii = [4.0 - 0.9 * step, 3.1 - 0.9 * step];
            pen.stroke([point(step), point(step + 1.0)], radii, colour.lighter(0.5 - 0.12 * step));
        }
    }
}

fn well_colour(pen: &Pen, well: &Well) -> Colour {
    pen.palette.hue(if well.pull > 0.0 { Hue::Violet } else { Hue::Mint })
}

/// A black disc with arrows that point in, or a star with arrows that point out.
pub fn draw_well(pen: &mut Pen, well: &Well, seconds: f32) {
    let colour = well_colour(pen, well);
    draw_flow(pen, well, 38.0, seconds);
    pen.glow(well.at, 60.0, colour.faded(0.7));
    if well.pull > 0.0 {
        pen.disc(well.at, 22.0, Colour::BLACK);
        pen.ring(well.at, 23.0, 2.5, colour.lighter(0.5));
    } else {
        pen.glint(well.at, 38.0, colour.lighter(0.3));
        pen.disc(well.at, 12.0, Paint::domed(colour, colour.lighter(0.6)));
    }
}

/// Arrows that move the way a well draws the ball, between `inner` and its reach.
pub fn draw_flow(pen: &mut Pen, well: &Well, inner: f32, seconds: f32) {
    const ARROWS: u32 = 10;
    let colour = well_colour(pen, well).lighter(0.2);
    for arrow in 0..ARROWS {
        let outward = ease::direction(arrow as f32 / ARROWS as f32);
        let share = (0.5 * arrow as f32 + 0.25 - 0.5 * well.pull * seconds).rem_euclid(1.0);
        let at = well.at + outward * ease::lerp(inner, Well::REACH, share);
        pen.chevron(at, outward * -well.pull, 7.0, colour.faded(0.7 * ease::hump(share)));
    }
}
