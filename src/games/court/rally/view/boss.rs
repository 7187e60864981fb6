//! The bosses' bodies and faces. They watch the ball, wince at a hit and gloat at a miss.

use super::{armour, fixtures};
use crate::games::court::rally::boss::{Boss, FLINCH_TICKS};
use crate::games::court::rally::stage::Character;
use crate::geometry::{Capsule, Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

const RADIUS: f32 = Boss::RADIUS;
/// A ball that is nearer than this alarms a boss.
const ALARM_DISTANCE: f32 = 170.0;

#[derive(Clone, Copy, PartialEq)]
enum Mood {
    Stern,
    Alarmed,
    Hurt,
    Gloating,
    Beaten,
}

/// What a boss sees.
#[derive(Clone, Copy)]
pub struct Sight {
    pub ball: Vec2,
    pub has_player_missed: bool,
    /// The board's clock.
    pub clock: f32,
    pub seconds: f32,
}

pub fn hue(character: Character) -> Hue {
    match character {
        Character::King => Hue::Pink,
        Character::Squid => Hue::Violet,
        Character::Smith => Hue::Orange,
        Character::Eclipse => Hue::Blue,
    }
}

pub fn draw(pen: &mut Pen, boss: &Boss, sight: Sight) {
    let toward_ball = sight.ball - boss.at;
    let mood = match boss.health {
        0 => Mood::Beaten,
        _ if boss.flinch_ticks_left > 0 => Mood::Hurt,
        _ if sight.has_player_missed => Mood::Gloating,
        _ if toward_ball.length() < ALARM_DISTANCE => Mood::Alarmed,
        _ => Mood::Stern,
    };
    // It reddens from phase to phase.
    let anger = pen.palette.hue(Hue::Coral);
    let colour = pen.palette.hue(hue(boss.character)).mixed(anger, 0.22 * boss.phase as f32);
    if let Some(well) = boss.well() {
        fixtures::draw_flow(pen, &well, RADIUS + 20.0, sight.seconds);
    }
    for guard in boss.guards(sight.clock) {
        draw_guard(pen, guard, boss.at, colour);
    }

    let flinch = boss.flinch_ticks_left as f32 / FLINCH_TICKS as f32;
    let shudder = vec2(6.0 * flinch * ease::wave(3.0 * flinch), 0.0);
    let breath = 1.0 + 0.02 * ease::wave(sight.seconds / 2.0) - 0.1 * ease::hump(flinch);
    let mut pen = pen.shifted(boss.at + shudder);
    let mut pen = pen.scaled(Vec2::ZERO, breath);
    let pen = &mut pen.faded(if boss.body().is_some() { 1.0 } else { 0.4 });
    pen.glow(Vec2::ZERO, 2.1 * RADIUS, colour.darker(0.25).faded(0.7));
    match boss.character {
        Character::King => draw_king(pen, colour, Some(0.03 * boss.phase as f32)),
        Character::Squid => draw_squid(pen, colour, sight.seconds),
        Character::Smith => draw_smith(pen, colour),
        Character::Eclipse => draw_eclipse(pen, colour, sight.seconds),
    }
    let ink = ink(boss.character, colour);
    draw_eyes(pen, mood, toward_ball * (1.0 / toward_ball.length().max(1.0)), boss.phase, ink);
    draw_mouth(pen, mood, ink);
    if boss.fight.is_some() {
        armour::draw(pen, boss, sight.clock, sight.seconds);
    }
    draw_health(pen, boss, colour);
}

/// A boss as it falls, around the pen's origin. The King has lost his crown, and the Eclipse its rays.
pub fn draw_beaten(pen: &mut Pen, character: Character, seconds: f32) {
    let colour = pen.palette.hue(hue(character));
    match character {
        Character::King => draw_king(pen, colour, None),
        Character::Squid => draw_squid(pen, colour, seconds),
        Character::Smith => draw_smith(pen, colour),
        Character::Eclipse => pen.disc(Vec2::ZERO, RADIUS, colour.darker(0.72)),
    }
    draw_eyes(pen, Mood::Beaten, Vec2::ZERO, 0, ink(character, colour));
    draw_mouth(pen, Mood::Beaten, ink(character, colour));
}

fn ink(character: Character, colour: Colour) -> Colour {
    match character {
        Character::Eclipse => colour.lighter(0.6),
        _ => colour.darker(0.88),
    }
}

fn draw_head(pen: &mut Pen, colour: Colour) {
    pen.disc(Vec2::ZERO, RADIUS, Paint::vertical(colour.lighter(0.35), colour.darker(0.4)));
    pen.line(vec2(-47.0, -24.0), vec2(-36.0, -40.0), 3.5, colour.lighter(0.7).faded(0.8));
}

/// `crown_tilt` is in turns. The crown slips further with each phase.
fn draw_king(pen: &mut Pen, colour: Colour, crown_tilt: Option<f32>) {
    draw_head(pen, colour);
    if let Some(tilt) = crown_tilt {
        draw_crown(pen, tilt);
    }
    for side in [-1.0, 1.0] {
        let whisker = [vec2(9.0 * side, 17.0), vec2(44.0 * side, 24.0)];
        pen.stroke(whisker, [8.0, 2.0], pen.palette.text);
    }
}

pub fn draw_crown(pen: &mut Pen, tilt: f32) {
    let gold = pen.palette.hue(Hue::Gold);
    let across = ease::direction(tilt);
    let up = vec2(across.y, -across.x);
    let point = |x: f32, height: f32| across * x + up * height;
    for (x, height) in [(-28.0, 86.0), (28.0, 86.0), (0.0, 94.0)] {
        let tip = point(1.35 * x, height);
        let spike = [point(x - 16.0, 52.0), point(x + 16.0, 52.0), tip];
        pen.triangle(spike, Paint::vertical(gold.lighter(0.4), gold.darker(0.15)));
        pen.disc(tip, 5.0, gold.lighter(0.5));
    }
    let rim = [point(-40.0, 50.0), point(40.0, 50.0)];
    pen.stroke(rim, [7.0; 2], Paint::domed(gold.darker(0.35), gold.lighter(0.3)));
}

fn draw_squid(pen: &mut Pen, colour: Colour, seconds: f32) {
    for arm in [-2.5, -1.5, -0.5, 0.5, 1.5, 2.5] {
        let joint = |step: f32| {
            let sway = 4.0 * step * ease::wave(0.6 * seconds + 0.2 * arm - 0.22 * step);
            vec2(arm * (18.0 + 4.0 * step) + sway, 36.0 + step * (21.0 - 2.0 * f32::abs(arm)))
        };
        for step in [0.0, 1.0, 2.0] {
            let radii = [11.0 - 3.0 * step, 8.0 - 3.0 * step];
            pen.stroke([joint(step), joint(step + 1.0)], radii, colour.darker(0.3));
        }
    }
    let fin = [vec2(-62.0, -42.0), vec2(62.0, -42.0), vec2(0.0, -96.0)];
    pen.triangle(fin, Paint::vertical(colour.lighter(0.4), colour.darker(0.2)));
    draw_head(pen, colour);
    for (spot, size) in
        [(vec2(4.0, -48.0), 6.0), (vec2(22.0, -44.0), 4.0), (vec2(-13.0, -51.0), 3.5)]
    {
        pen.disc(spot, size, colour.darker(0.25));
    }
}

fn draw_smith(pen: &mut Pen, colour: Colour) {
    let steel = pen.palette.dim;
    for side in [-1.0, 1.0] {
        let horn = [vec2(42.0 * side, -44.0), vec2(66.0 * side, -58.0), vec2(68.0 * side, -86.0)];
        pen.stroke([horn[0], horn[1]], [12.0, 9.0], pen.palette.text.darker(0.1));
        pen.stroke([horn[1], horn[2]], [9.0, 1.5], pen.palette.text.darker(0.1));
    }
    draw_head(pen, colour);
    let helmet = Rect::new(-RADIUS, -RADIUS - 2.0, 2.0 * RADIUS, 30.0);
    pen.within(helmet).disc(
        Vec2::ZERO,
        RADIUS + 1.0,
        Paint::vertical(steel.lighter(0.4), Colour::BLACK),
    );
    let brim = [vec2(-52.0, -38.0), vec2(52.0, -38.0)];
    pen.stroke(brim, [6.0; 2], Paint::domed(steel.darker(0.5), steel.lighter(0.4)));
    for x in [-34.0, 34.0, -17.0, 17.0, 0.0] {
        let lock = [vec2(x, 50.0 - 0.3 * f32::abs(x)), vec2(0.8 * x, 76.0 - 0.4 * f32::abs(x))];
        pen.stroke(lock, [13.0, 3.0], Paint::domed(colour.darker(0.7), colour.darker(0.45)));
    }
}

fn draw_eclipse(pen: &mut Pen, colour: Colour, seconds: f32) {
    const RAYS: u32 = 16;
    let gold = pen.palette.hue(Hue::Gold);
    pen.glow(Vec2::ZERO, 1.9 * RADIUS, gold.faded(0.8));
    for ray in 0..RAYS {
        let outward = ease::direction(ray as f32 / RAYS as f32 - seconds / 30.0);
        let length = 22.0 + 9.0 * ease::wave(0.5 * ray as f32 + seconds / 2.5);
        let ends = [outward * (RADIUS - 4.0), outward * (RADIUS + length)];
        pen.stroke(ends, [9.0, 0.5], gold.mixed(colour, 0.15));
    }
    pen.disc(Vec2::ZERO, RADIUS + 2.0, gold.lighter(0.6));
    pen.disc(vec2(1.0, 1.0), RADIUS - 1.5, Paint::vertical(colour.darker(0.72), Colour::BLACK));
}

/// A hammer on its chain, or a moon.
fn draw_guard(pen: &mut Pen, Capsule { from, to, radius }: Capsule, owner: Vec2, colour: Colour) {
    let steel = pen.palette.dim;
    let centre = from.lerp(to, 0.5);
    pen.glow(centre, 3.0 * radius, colour.darker(0.3).faded(0.5));
    if from == to {
        return fixtures::draw_moon(pen, centre, radius);
    }
    for link in [0.6, 0.68, 0.76, 0.84] {
        pen.ring(owner.lerp(centre, link), 5.5, 2.0, steel);
    }
    let head = RoundedRect { corner: 8.0, ..RoundedRect::line(from, to, radius) };
    pen.rounded(head, Paint::vertical(steel.lighter(0.5), steel.darker(0.45)));
    pen.rounded(head.outline(2.5), colour.lighter(0.3));
}

fn draw_eyes(pen: &mut Pen, mood: Mood, gaze: Vec2, phase: u32, ink: Colour) {
    for side in [-1.0, 1.0] {
        let eye = vec2(23.0 * side, -7.0);
        match mood {
            Mood::Beaten => pen.cross(eye, 10.0, ink),
            Mood::Hurt => pen.chevron(eye, vec2(-side, 0.0), 12.0, ink),
            Mood::Gloating => pen.chevron(eye, vec2(0.0, -1.0), 11.0, ink),
            Mood::Stern | Mood::Alarmed => {
                let is_alarmed = mood == Mood::Alarmed;
                pen.disc(eye, if is_alarmed { 17.0 } else { 14.5 }, pen.palette.text);
                pen.disc(eye + gaze * 7.0, if is_alarmed { 4.5 } else { 7.0 }, Colour::BLACK);
                let frown = if is_alarmed { -9.0 } else { 5.0 + 2.0 * phase as f32 };
                let brow = [eye + vec2(-14.0 * side, frown - 17.0), eye + vec2(15.0 * side, -20.0)];
                pen.stroke(brow, [4.5, 3.0], ink);
            }
        }
    }
}

fn draw_mouth(pen: &mut Pen, mood: Mood, ink: Colour) {
    let at = vec2(0.0, 33.0);
    let mut open = |size: Vec2| pen.rounded(RoundedRect::new(Rect::around(at, size), 12.0), ink);
    match mood {
        Mood::Alarmed | Mood::Beaten => open(vec2(18.0, 22.0)),
        Mood::Hurt => {
            open(vec2(42.0, 20.0));
            for x in [-11.0, 0.0, 11.0] {
                pen.rect(Rect::around(at + vec2(x, 0.0), vec2(9.0, 11.0)), pen.palette.text);
            }
        }
        Mood::Stern | Mood::Gloating => {
            let corner_y = if mood == Mood::Stern { 5.0 } else { -10.0 };
            pen.line(at - vec2(8.0, 0.0), at + vec2(8.0, 0.0), 3.5, ink);
            for side in [-1.0, 1.0] {
                pen.stroke(
                    [at + vec2(8.0 * side, 0.0), at + vec2(21.0 * side, corner_y)],
                    [3.5, 2.0],
                    ink,
                );
            }
        }
    }
}

/// A bar over its head for each hit that it can still take.
fn draw_health(pen: &mut Pen, boss: &Boss, colour: Colour) {
    let count = boss.full_health;
    let y = -RADIUS - 46.0;
    let plate = Rect::around(vec2(0.0, y), vec2(28.0 * count as f32 + 8.0, 20.0));
    pen.rounded(RoundedRect::new(plate, 8.0), Colour::BLACK.faded(0.8));
    for hit in 0..count {
        let at = vec2(28.0 * (hit as f32 - (count - 1) as f32 / 2.0), y);
        let bar = RoundedRect::new(Rect::around(at, vec2(24.0, 10.0)), 4.0);
        if hit < boss.health {
            pen.rounded(bar, Paint::vertical(colour.lighter(0.6), colour));
        } else {
            pen.rounded(bar.outline(2.0), pen.palette.dim.faded(0.6));
        }
    }
}
