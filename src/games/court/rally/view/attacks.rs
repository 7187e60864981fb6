//! A boss's attacks: the striped ground where each will land, and the thing that is thrown there.

use crate::games::court::Court;
use crate::games::court::rally::attacks::Attack;
use crate::games::court::rally::stage::Character;
use crate::games::court::view::drawn_paddle;
use crate::games::display::{FrameState, sprites};
use crate::games::{FIELD, Side};
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

/// How far the stripes reach into the court.
const DEPTH: f32 = 96.0;
const STRIPE_SPACING: f32 = 26.0;

/// It is shown at both ends, because both paddles move as one.
pub fn draw(pen: &mut Pen, attack: &Attack, character: Character, between: f32) {
    let age = attack.age as f32 + between;
    let progress = age / (attack.age + attack.ticks_left) as f32;
    let pen = &mut pen.within(FIELD);
    for side in Side::BOTH {
        draw_strip(&mut pen.faded(ease::share(age, 0.0, 20.0)), attack, side, progress);
        // It gathers speed, so that it stays near the boss until its strip has been seen.
        let target = vec2(attack.x, side.y_at(10.0));
        let at = attack.from.lerp(target, progress * (0.35 + 0.65 * progress));
        let ahead = (target - attack.from).unit();
        let size = ease::overshoot(ease::share(age, 0.0, 70.0)).max(0.01);
        draw_missile(&mut pen.shifted(at).scaled(Vec2::ZERO, size), character, ahead, age);
    }
}

/// The strip fills up as the moment nears.
fn draw_strip(pen: &mut Pen, attack: &Attack, side: Side, progress: f32) {
    let red = pen.palette.hue(Hue::Coral);
    let width = 2.0 * attack.half_width;
    let area =
        |depth: f32| Rect::around(vec2(attack.x, side.y_at(depth / 2.0)), vec2(width, depth));
    let whole = area(DEPTH);
    pen.rect(area(DEPTH * progress), red.darker(0.2).faded(0.4));
    for stripe in 0..=((width + DEPTH) / STRIPE_SPACING) as u32 {
        let top = whole.min + vec2(STRIPE_SPACING * stripe as f32, 0.0);
        pen.within(whole).line(top, top + vec2(-DEPTH, DEPTH), 4.0, red.faded(0.4));
    }
    pen.rounded(RoundedRect::new(whole, 3.0).outline(2.5), red.lighter(0.2));
}

/// All are dark with a red rim, so that none can be taken for a ball or a gem.
fn draw_missile(pen: &mut Pen, character: Character, ahead: Vec2, age: f32) {
    let red = pen.palette.hue(Hue::Coral);
    let dark = Paint::vertical(red.darker(0.6), Colour::BLACK);
    let spin = ease::direction(age / 260.0);
    let mut slab = |shape: RoundedRect| {
        pen.rounded(shape, dark);
        pen.rounded(shape.outline(3.0), red);
    };
    let block = |centre: Vec2, half: Vec2| RoundedRect {
        corner: 4.0,
        ..RoundedRect::line(centre - half, centre + half, 13.0)
    };
    match character {
        Character::King => slab(block(Vec2::ZERO, spin * 13.0)),
        Character::Squid => {
            for (behind, radius) in [(50.0, 5.0), (32.0, 9.0), (0.0, 19.0)] {
                slab(RoundedRect::circle(ahead * -behind, radius));
            }
        }
        Character::Smith => {
            slab(RoundedRect::line(spin * -30.0, spin * 10.0, 5.0));
            slab(block(spin * 14.0, spin.perpendicular() * 10.0));
        }
        Character::Eclipse => {
            slab(RoundedRect::circle(Vec2::ZERO, 17.0));
            for ray in 0..6 {
                let outward = ease::direction(age / 400.0 + ray as f32 / 6.0);
                pen.stroke([outward * 19.0, outward * 32.0], [4.0, 0.5], red);
            }
        }
    }
}

/// While an attack is on its way, a heart marks the middle of each paddle: the part that must get
/// out of the stripes. It is large and ringed for as long as it is in them.
pub fn draw_hearts(pen: &mut Pen, court: &Court, attacks: &[Attack], frame: &FrameState) {
    if attacks.is_empty() {
        return;
    }
    let red = pen.palette.hue(Hue::Coral);
    for side in Side::BOTH {
        let x = drawn_paddle(court, side, frame).centre().x;
        let at = vec2(x, side.y_at(32.0));
        let is_in_danger = attacks.iter().any(|attack| attack.covers(x));
        if is_in_danger {
            pen.disc(at, 19.0, Colour::BLACK.faded(0.85));
            pen.ring(at, 19.0, 2.5, pen.palette.text);
        }
        sprites::draw_heart(pen, at, if is_in_danger { 12.0 } else { 9.0 }, red);
    }
}
