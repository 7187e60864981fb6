//! A boss's armour and weak point. Steel means that a hit will not count, and gold that it will.

use crate::games::court::rally::boss::{Boss, OPEN_TICKS, WeakSide};
use crate::games::display::sprites;
use crate::geometry::{Vec2, ease, vec2};
use crate::scene::{Hue, Paint, Pen};

const PLATES: u32 = 18;
const RADIUS: f32 = Boss::RADIUS + 3.0;

/// The pen's origin is the middle of the boss.
pub fn draw(pen: &mut Pen, boss: &Boss, clock: f32, seconds: f32) {
    let weak_side = boss.weak_side(clock);
    let steel = pen.palette.dim;
    let gold = pen.palette.hue(Hue::Gold);
    // Open armour closes again plate by plate, as a clock.
    let time_left = boss.open_ticks_left as f32 / OPEN_TICKS as f32;
    for plate in 0..PLATES {
        let turns = plate as f32 / PLATES as f32;
        let outward = ease::direction(turns - 0.25);
        let half = outward.perpendicular() * 7.0;
        let ends = [outward * RADIUS - half, outward * RADIUS + half];
        if !weak_side.includes(outward) {
            pen.stroke(ends, [7.5; 2], steel.darker(0.8));
            pen.stroke(ends, [6.0; 2], Paint::domed(steel.darker(0.3), steel.lighter(0.6)));
        } else if weak_side != WeakSide::Everywhere || turns < time_left {
            pen.stroke(ends, [3.0; 2], gold.lighter(0.2));
        }
    }
    match weak_side {
        WeakSide::Nowhere => {}
        WeakSide::Facing(gap) => draw_weak_point(pen, gap * RADIUS, seconds),
        WeakSide::Everywhere => {
            for y in [-RADIUS, RADIUS] {
                draw_weak_point(pen, vec2(0.0, y), seconds);
            }
        }
    }
}

/// A gem, with rings that spread from it.
fn draw_weak_point(pen: &mut Pen, at: Vec2, seconds: f32) {
    let gold = pen.palette.hue(Hue::Gold);
    pen.glow(at, 60.0, gold.faded(0.7));
    pen.disc(at, 19.0, gold.darker(0.85));
    for ring in [0.0, 0.5] {
        let spread = (seconds / 1.2 + ring).fract();
        pen.ring(at, 19.0 + 22.0 * spread, 2.5, gold.lighter(0.3).faded(1.0 - spread));
    }
    sprites::draw_gem(pen, at, 16.0, gold);
}
