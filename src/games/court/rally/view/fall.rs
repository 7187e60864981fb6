//! How each boss falls. A scene is a function of its age, and is over within [`SECONDS`].

use super::boss::{self, draw_beaten};
use crate::games::FIELD;
use crate::games::court::rally::boss::Boss;
use crate::games::court::rally::stage::Character;
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

const SECONDS: f32 = 1.95;
/// Scenes are played this much faster, to be nearly over when the results cover them.
const HASTE: f32 = 1.25;
const RADIUS: f32 = Boss::RADIUS;
/// In units a second, for each second.
const GRAVITY: f32 = 1100.0;

pub fn draw(pen: &mut Pen, character: Character, at: Vec2, age: f32) {
    let age = HASTE * age;
    let mut pen = pen.within(FIELD);
    let mut pen = pen.faded(1.0 - ease::share(age, SECONDS - 0.3, SECONDS));
    let pen = &mut pen.shifted(at);
    match character {
        Character::King => crumble(pen, age),
        Character::Squid => deflate(pen, age),
        Character::Smith => hammer_down(pen, age),
        Character::Eclipse => uncover_sun(pen, age),
    }
}

/// Where something is, `seconds` after it was thrown.
fn thrown(velocity: Vec2, seconds: f32) -> Vec2 {
    velocity * seconds + vec2(0.0, 0.5 * GRAVITY * seconds * seconds)
}

/// The King's crown flies off, and he falls apart into bricks.
fn crumble(pen: &mut Pen, age: f32) {
    const BREAKS_AT: f32 = 0.55;
    let colour = pen.palette.hue(boss::hue(Character::King));
    if age < BREAKS_AT {
        let tremble = vec2(10.0 * age * ease::wave(9.0 * age), 0.0);
        draw_beaten(&mut pen.shifted(tremble), Character::King, age);
    } else {
        for (row, count) in [2, 3, 4, 3, 2].into_iter().enumerate() {
            for column in 0..count {
                let home = vec2(
                    32.0 * (column as f32 - (count - 1) as f32 / 2.0),
                    24.0 * (row as f32 - 2.0),
                );
                let flight = age - BREAKS_AT;
                let at = home + thrown(home * 4.5 - vec2(0.0, 300.0), flight);
                let half = ease::direction(flight * (home.x + 9.0) / 50.0) * 6.0;
                let brick =
                    RoundedRect { corner: 3.0, ..RoundedRect::line(at - half, at + half, 11.0) };
                pen.rounded(brick, Paint::vertical(colour.lighter(0.3), colour.darker(0.35)));
            }
        }
    }
    let crown = thrown(vec2(70.0, -620.0), 0.75 * age);
    boss::draw_crown(&mut pen.shifted(crown), 0.06 + 0.5 * age);
}

/// The Squid whizzes about like a burst balloon, and leaves a trail of ink.
fn deflate(pen: &mut Pen, age: f32) {
    const STARTS_AT: f32 = 0.3;
    let ink = pen.palette.hue(boss::hue(Character::Squid));
    let path = |age: f32| {
        let flight = (age - STARTS_AT).max(0.0);
        ease::direction(1.5 * flight) * (170.0 * flight) - vec2(0.0, 70.0 * flight * flight)
    };
    for puff in 0..24 {
        let left_at = STARTS_AT + 0.06 * puff as f32;
        let spread = ease::share(age, left_at, left_at + 0.9);
        if spread > 0.0 {
            let radius = 8.0 + 30.0 * ease::out(spread);
            pen.disc(path(left_at), radius, ink.darker(0.35).faded(0.7 * (1.0 - spread)));
        }
    }
    let swollen = 1.0 + 0.3 * ease::share(age, 0.0, STARTS_AT);
    let size = swollen * (1.0 - 0.9 * ease::share(age, STARTS_AT, SECONDS));
    draw_beaten(&mut pen.shifted(path(age)).scaled(Vec2::ZERO, size), Character::Squid, 3.0 * age);
}

/// The Smith's own hammer drives him into the floor like a nail, in three blows.
fn hammer_down(pen: &mut Pen, age: f32) {
    const BLOW_SECONDS: f32 = 0.45;
    const SINKS_BY: f32 = 46.0;
    let steel = pen.palette.dim;
    let gold = pen.palette.hue(Hue::Gold);
    let blows = (age / BLOW_SECONDS).min(3.0);
    let depth = SINKS_BY * blows.floor();
    let floor = RADIUS + 12.0;
    pen.line(vec2(-80.0, floor), vec2(80.0, floor), 7.0, steel.darker(0.5));
    let mut above = pen.within(Rect::new(-200.0, floor - 400.0, 400.0, 400.0));
    draw_beaten(&mut above.shifted(vec2(0.0, depth)), Character::Smith, age);

    let crown = vec2(0.0, depth - RADIUS);
    let head = crown - vec2(0.0, 34.0 + 80.0 * ease::hump(blows.fract()));
    pen.line(head, head + vec2(150.0, -14.0), 8.0, gold.darker(0.55));
    let block = RoundedRect::new(Rect::around(head, vec2(58.0, 70.0)), 9.0);
    pen.rounded(block, Paint::vertical(steel.lighter(0.5), steel.darker(0.45)));
    for star in 0..3 * blows as u32 {
        let turn = ease::direction(age + star as f32 * 0.38);
        pen.star(crown + vec2(88.0 * turn.x, 22.0 * turn.y), 11.0, gold);
    }
}

/// The Eclipse slides off the sun that it hid.
fn uncover_sun(pen: &mut Pen, age: f32) {
    const RAYS: u32 = 14;
    let gold = pen.palette.hue(Hue::Gold);
    let uncovered = ease::share(age, 0.3, 1.5);
    for ray in 0..RAYS {
        let edge = |share: f32| {
            let turns = (ray as f32 + share) / RAYS as f32 + age / 14.0;
            ease::direction(turns) * (RADIUS + 420.0 * ease::out(uncovered))
        };
        pen.triangle([Vec2::ZERO, edge(-0.16), edge(0.16)], gold.faded(0.22));
    }
    pen.glow(Vec2::ZERO, 3.0 * RADIUS, gold.faded(0.8));
    pen.disc(Vec2::ZERO, RADIUS, Paint::domed(gold.darker(0.15), gold.mixed(Colour::WHITE, 0.3)));
    let slid = vec2(330.0, -190.0) * (uncovered * uncovered);
    let mut pen = pen.shifted(slid);
    draw_beaten(
        &mut pen.scaled(Vec2::ZERO, 1.0 - 0.7 * uncovered * uncovered),
        Character::Eclipse,
        age,
    );
}
