//! The tour's last picture: the Eclipse is gone, and the sun that it hid comes up.

use crate::games::FIELD;
use crate::games::display::{Pattern, Scenery};
use crate::geometry::{ease, vec2};
use crate::scene::{Hue, Paint, Pen};

pub const SCENERY: Scenery = Scenery::new([0x0d0512, 0x1c0a2c, 0x6a2440, 0xffc878], Pattern::Plain);
const SUN_RADIUS: f32 = 170.0;
const RAYS: u32 = 18;

/// A smiling sun on the floor, faint enough for the ball to be seen against it.
pub fn draw_sun(pen: &mut Pen) {
    let gold = pen.palette.hue(Hue::Gold);
    let centre = FIELD.centre();
    for ray in 0..RAYS {
        let edge =
            |share: f32| centre + ease::direction((ray as f32 + share) / RAYS as f32) * 900.0;
        pen.triangle([centre, edge(-0.22), edge(0.22)], gold.faded(0.07));
    }
    pen.glow(centre, 2.4 * SUN_RADIUS, gold.darker(0.4).faded(0.35));
    let face = Paint::vertical(gold.darker(0.62), pen.palette.hue(Hue::Coral).darker(0.68));
    pen.disc(centre, SUN_RADIUS, face);
    pen.ring(centre, SUN_RADIUS, 4.0, gold.faded(0.6));
    let ink = gold.lighter(0.3);
    for side in [-1.0, 1.0] {
        pen.chevron(centre + vec2(58.0 * side, -12.0), vec2(0.0, -1.0), 20.0, ink);
    }
    let lip = |step: u32| centre + ease::direction(0.13 + 0.04 * step as f32) * 84.0;
    for step in 0..6 {
        pen.line(lip(step), lip(step + 1), 5.0, ink);
    }
}
