//! A court's floor, its rails, its open ends and its colliders.

use crate::games::court::{Court, CourtEvent, GameEvent};
use crate::games::display::{FrameState, Framing, Scenery};
use crate::games::{Events, FIELD, Side};
use crate::geometry::{Capsule, Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

pub const FRAMING: Framing =
    Framing::Inset { subject: FIELD, target: Rect::new(80.0, 76.0, 1120.0, 630.0) };
const RAIL_RADIUS: f32 = 4.0;
const FLASH_SECONDS: f32 = 0.4;

/// The middle of the rail that is nearer to `x`. Its inner face is the field's edge.
fn rail_x(x: f32) -> f32 {
    if x < FIELD.centre().x { -RAIL_RADIUS } else { FIELD.max.x + RAIL_RADIUS }
}

/// The floor, the solid rails and the dashed ends. `ends` are the colours of the ends, by side.
pub fn draw_backdrop(pen: &mut Pen, scenery: Scenery, ends: [Colour; 2]) {
    let trim = scenery.trim;
    scenery.draw_floor(pen, FIELD);
    pen.ring(FIELD.centre(), 150.0, 3.0, trim.faded(0.24));
    pen.ring(FIELD.centre(), 138.0, 1.5, trim.faded(0.12));
    for corner in [vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(-1.0, 1.0), vec2(1.0, 1.0)] {
        let inner = FIELD.grown(-44.0);
        let at = inner.centre() + vec2(corner.x * inner.size().x, corner.y * inner.size().y) * 0.5;
        pen.block(Rect::around(at - vec2(30.0 * corner.x, 0.0), vec2(63.0, 3.0)), trim.faded(0.2));
        pen.block(Rect::around(at - vec2(0.0, 31.5 * corner.y), vec2(3.0, 60.0)), trim.faded(0.2));
    }
    pen.dashes(Rect::around(FIELD.centre(), vec2(FIELD.max.x, 2.5)), 40, trim.faded(0.22));
    for side in Side::BOTH {
        let colour = ends[side as usize];
        let end = Rect::around(vec2(FIELD.centre().x, side.y_at(0.0)), vec2(FIELD.max.x, 2.5));
        pen.within(FIELD).glow_around(end, 44.0, colour.darker(0.3).faded(0.12));
        pen.dashes(end, 64, colour.faded(0.7));
    }
    for x in [0.0, FIELD.max.x].map(rail_x) {
        pen.glow_around(Rect::new(x, 0.0, 0.0, FIELD.max.y), 44.0, trim.darker(0.3).faded(0.42));
        pen.stroke(
            [vec2(x, 0.0), vec2(x, FIELD.max.y)],
            [RAIL_RADIUS; 2],
            Paint::domed(trim.darker(0.2), trim.lighter(0.3)),
        );
    }
}

/// The end by which a ball has just left flares up, in its colour among `ends`.
pub fn draw_end_flare<Kind: Copy>(
    pen: &mut Pen,
    ends: [Colour; 2],
    events: &Events<Kind>,
    is_miss: impl Fn(Kind) -> bool,
    frame: &FrameState,
) {
    let miss = frame.clock.recent(events).latest(is_miss);
    if let Some((event, age)) = miss.filter(|&(_, age)| age < 0.6 && frame.clock.flashes) {
        let side = if event.at.y > FIELD.centre().y { Side::Bottom } else { Side::Top };
        let left = 1.0 - age / 0.6;
        let width = 2.0 * FIELD.max.x * ease::out(ease::share(age, 0.0, 0.3));
        let line = Rect::around(vec2(event.at.x, side.y_at(0.0)), vec2(width, 8.0));
        let pen = &mut pen.within(FIELD);
        pen.glow_around(line, 130.0, ends[side as usize].darker(0.2).faded(0.6 * left * left));
        pen.rect(line, ends[side as usize].lighter(0.4).faded(left));
    }
}

/// A rail lights up where it is struck, and the light runs out along it.
pub fn draw_rail_flashes(
    pen: &mut Pen,
    scenery: Scenery,
    events: &Events<impl GameEvent>,
    frame: &FrameState,
) {
    let hits = frame.clock.recent(events).iter().filter(|(event, age)| {
        event.kind.court_event() == Some(CourtEvent::WallHit) && *age < FLASH_SECONDS
    });
    for (event, age) in hits.filter(|_| frame.clock.flashes) {
        let left = 1.0 - age / FLASH_SECONDS;
        let at = vec2(rail_x(event.at.x), event.at.y);
        let reach = 50.0 + 90.0 * ease::out(1.0 - left);
        let lit = Rect::around(at, vec2(0.0, reach));
        let pen = &mut pen.within(Rect::new(
            at.x - 60.0,
            -RAIL_RADIUS,
            120.0,
            FIELD.max.y + 2.0 * RAIL_RADIUS,
        ));
        pen.glow_around(lit, 44.0, scenery.trim.faded(0.8 * left * left));
        pen.haze(
            Rect::around(at, vec2(2.0 * RAIL_RADIUS, reach / 2.0)),
            vec2(2.0, reach),
            Colour::WHITE.faded(0.9 * left),
        );
    }
}

/// `arrival` is how far each has grown to its full size, from 0 to 1.
pub fn draw_colliders(
    pen: &mut Pen,
    court: &Court,
    events: &Events<impl GameEvent>,
    arrival: f32,
    frame: &FrameState,
) {
    let is_solid = !court.flights[0].passes_through_colliders();
    for &collider in &court.colliders {
        let touches = |at: Vec2| {
            collider.offset_to(at).length() < collider.radius + 2.0 * court.dimensions.ball_radius
        };
        let mut hits = frame.clock.recent(events).iter().filter(|(event, _)| {
            event.kind.court_event() == Some(CourtEvent::ColliderHit) && touches(event.at)
        });
        let struck = hits.next().map_or(0.0, |(_, age)| 1.0 - ease::share(age, 0.0, 0.3));
        let pen = &mut pen.scaled(collider.from.lerp(collider.to, 0.5), arrival);
        draw_collider(&mut pen.faded(if is_solid { 1.0 } else { 0.25 }), collider, struck);
    }
}

/// `struck` falls from 1 to 0 after a hit.
pub fn draw_collider(pen: &mut Pen, Capsule { from, to, radius }: Capsule, struck: f32) {
    let pink = pen.palette.hue(Hue::Pink);
    let bright = pink.lighter(0.6 * struck);
    if from == to {
        let radius = radius * (1.0 + 0.12 * struck);
        pen.glow(from, 2.1 * radius, pink.darker(0.2).faded(0.75 + 0.25 * struck));
        pen.disc(from, radius, Paint::vertical(bright.lighter(0.3), bright.darker(0.2)));
        pen.disc(from, radius - 4.5, Paint::vertical(pink.darker(0.72), pink.darker(0.88)));
        pen.ring(from, radius * (0.55 + 0.2 * struck), 3.5, bright.lighter(0.3));
        pen.disc(from, radius * 0.2, bright.lighter(0.45));
    } else {
        let spine = Rect {
            min: vec2(from.x.min(to.x), from.y.min(to.y)),
            max: vec2(from.x.max(to.x), from.y.max(to.y)),
        };
        pen.glow_around(spine, 4.0 * radius, pink.darker(0.2).faded(0.45 + 0.4 * struck));
        let slab =
            RoundedRect { corner: 0.6 * radius, ..RoundedRect::line(from, to, radius + 1.0) };
        pen.rounded(slab, pink.darker(0.8));
        // Hazard stripes, so that it cannot be taken for a paddle.
        let along = (to - from).unit();
        let slant = (along + along.perpendicular()) * (0.55 * radius);
        let stripes = ((to - from).length() / 20.0).max(1.0) as u32;
        for stripe in 0..=stripes {
            let middle = from.lerp(to, stripe as f32 / stripes as f32);
            pen.line(middle - slant, middle + slant, 2.6, bright);
        }
        pen.rounded(slab.outline(2.5), Paint::vertical(bright.lighter(0.4), bright.darker(0.3)));
    }
}
