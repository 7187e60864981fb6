//! What the ball picks up: gems and pickups. Also the time that the pickups' powers have left.

use super::bricks::GATE_HUE;
use crate::games::Side;
use crate::games::court::rally::gem::Gem;
use crate::games::court::rally::pickups::{Pickup, PickupKind, Powers};
use crate::games::display::sprites;
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

pub fn draw_gem(pen: &mut Pen, gem: &Gem, at: Vec2, seconds: f32) {
    let gold = pen.palette.hue(Hue::Gold);
    let is_shelled = gem.hits_left > 1;
    let radius = if is_shelled { 0.8 * Gem::RADIUS } else { 1.1 * Gem::RADIUS };
    pen.glow(at, 2.5 * Gem::RADIUS, gold.darker(0.3).faded(0.62));
    sprites::draw_gem(pen, at, radius, gold);
    sprites::draw_gem_glint(pen, at, radius, gem.home, seconds);
    if is_shelled {
        let ice = pen.palette.hue(Hue::Cyan).lighter(0.6);
        let shell = RoundedRect::diamond(at, 1.25 * Gem::RADIUS);
        pen.rounded(shell, ice.faded(0.2));
        pen.rounded(shell.outline(4.0), Paint::vertical(ice, ice.darker(0.45)));
    }
}

pub fn draw_star(pen: &mut Pen, at: Vec2, seconds: f32) {
    let gold = pen.palette.hue(Hue::Gold);
    let twinkle = 1.0 + 0.06 * ease::wave(seconds / 1.7 + at.x / 400.0);
    pen.glow(at, 3.0 * Gem::RADIUS, pen.palette.hue(Hue::Orange).darker(0.2).faded(0.7));
    pen.star(at, 1.3 * Gem::RADIUS * twinkle, gold);
    pen.star(at, 0.65 * Gem::RADIUS, gold.lighter(0.7));
}

fn colour_of(pen: &Pen, kind: PickupKind) -> Colour {
    pen.palette.hue(match kind {
        PickupKind::MoreBalls => Hue::Mint,
        PickupKind::Wide => Hue::Cyan,
        PickupKind::Fire => Hue::Orange,
        PickupKind::Key => GATE_HUE,
    })
}

pub fn draw(pen: &mut Pen, Pickup { kind, at }: Pickup, seconds: f32) {
    let at = at + vec2(0.0, 3.0 * ease::wave(seconds / 1.6));
    let colour = colour_of(pen, kind);
    let pill = RoundedRect::new(Rect::around(at, vec2(58.0, 34.0)), 17.0);
    pen.glow(at, 62.0, colour.darker(0.3).faded(0.6));
    pen.rounded(pill, Paint::vertical(colour.darker(0.65), colour.darker(0.88)));
    pen.rounded(pill.outline(3.0), colour);
    draw_sign(pen, kind, at);
}

fn draw_sign(pen: &mut Pen, kind: PickupKind, at: Vec2) {
    let colour = colour_of(pen, kind);
    let ink = colour.lighter(0.7);
    match kind {
        PickupKind::MoreBalls => {
            for x in [-13.0, 0.0, 13.0] {
                pen.disc(at + vec2(x, 0.0), 4.8, ink);
            }
        }
        PickupKind::Wide => {
            pen.line(at - vec2(14.0, 0.0), at + vec2(14.0, 0.0), 2.0, ink);
            for way in [vec2(-1.0, 0.0), vec2(1.0, 0.0)] {
                pen.chevron(at + way * 14.0, way, 7.0, ink);
            }
        }
        PickupKind::Key => {
            pen.ring(at - vec2(11.0, 0.0), 8.0, 3.5, ink);
            pen.line(at - vec2(3.0, 0.0), at + vec2(18.0, 0.0), 2.0, ink);
            for x in [10.0, 17.0] {
                pen.line(at + vec2(x, 0.0), at + vec2(x, 7.0), 2.0, ink);
            }
        }
        PickupKind::Fire => {
            pen.stroke([at + vec2(8.0, 0.0), at + vec2(-20.0, 0.0)], [9.0, 1.0], colour);
            pen.disc(at + vec2(8.0, 0.0), 5.5, ink);
        }
    }
}

/// A bar that runs down for each power, in front of both paddles, where the eye is.
pub fn draw_time_left(pen: &mut Pen, powers: Powers, centre_x: f32) {
    let timers = [
        (PickupKind::Wide, powers.wide_ticks_left, Powers::WIDE),
        (PickupKind::Fire, powers.fire_ticks_left, Powers::FIRE),
    ];
    for (line, (kind, left, whole)) in timers.into_iter().filter(|it| it.1 > 0).enumerate() {
        let half = vec2(70.0 * left as f32 / whole.0 as f32, 0.0);
        let colour = colour_of(pen, kind).faded(0.8);
        for side in Side::BOTH {
            let at = vec2(centre_x, side.y_at(22.0 + 9.0 * line as f32));
            pen.line(at - half, at + half, 2.0, colour);
        }
    }
}
