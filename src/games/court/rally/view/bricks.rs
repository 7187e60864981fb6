//! Bricks: glazed, riveted, full of powder or barred.

use crate::games::court::rally::bricks::{Brick, BrickKind};
use crate::games::court::rally::picture::{BAND_ROWS, CELL, Cell};
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Colour, Hue, Paint, Pen, RoundedRect};

/// The key has it too.
pub const GATE_HUE: Hue = Hue::Mint;
const MORTAR: f32 = 5.0;
/// By world, the hues from the band's top to its bottom. None is a gem's gold.
const GLAZES: [[Hue; 3]; 4] = [
    [Hue::Pink, Hue::Violet, Hue::Blue],
    [Hue::Mint, Hue::Cyan, Hue::Blue],
    [Hue::Coral, Hue::Pink, Hue::Violet],
    [Hue::Cyan, Hue::Blue, Hue::Violet],
];

/// The hue of a brick's pieces.
pub fn hue(kind: BrickKind, cell: Cell, world: usize) -> Hue {
    match kind {
        BrickKind::Plain => GLAZES[world][(cell.row / 2 + 1).clamp(0, 2) as usize],
        BrickKind::Hard => Hue::White,
        BrickKind::Blast => Hue::Orange,
        BrickKind::Gate => GATE_HUE,
    }
}

pub fn draw(pen: &mut Pen, cell: Cell, brick: Brick, world: usize) {
    let at = cell.centre();
    let body = Rect::around(at, CELL - Vec2::splat(MORTAR));
    let colour = match brick.kind {
        BrickKind::Plain => {
            let [top, middle, bottom] = GLAZES[world].map(|hue| pen.palette.hue(hue));
            let share = (1.5 * cell.row.abs() as f32 / BAND_ROWS as f32).min(1.0);
            middle.mixed(if cell.row < 0 { top } else { bottom }, share)
        }
        BrickKind::Hard => pen.palette.dim,
        BrickKind::Blast => pen.palette.hue(Hue::Orange),
        BrickKind::Gate => pen.palette.hue(GATE_HUE),
    };
    pen.rounded(RoundedRect::new(body.moved(vec2(2.0, 4.0)), 5.0), Colour::BLACK.faded(0.45));
    let shape = RoundedRect::new(body, 5.0);
    if brick.kind == BrickKind::Gate {
        pen.rounded(shape, colour.darker(0.85));
        for x in [-18.0, -6.0, 6.0, 18.0] {
            pen.line(at + vec2(x, -10.0), at + vec2(x, 10.0), 2.0, colour.darker(0.2));
        }
        return pen.rounded(shape.outline(2.5), colour);
    }
    if brick.kind == BrickKind::Blast {
        pen.rounded(shape, Paint::vertical(colour.darker(0.55), colour.darker(0.8)));
        pen.rounded(shape.outline(2.5), colour);
        pen.cross(at, 6.0, colour);
        pen.glint(at, 13.0, colour.lighter(0.6));
        return;
    }
    pen.rounded(shape, Paint::vertical(colour.lighter(0.18), colour.darker(0.3)));
    let shine = Rect::new(body.min.x + 5.0, body.min.y + 3.0, body.size().x - 10.0, 2.5);
    pen.rect(shine, colour.lighter(0.65));
    if brick.kind == BrickKind::Hard {
        draw_armour(pen, at, brick.hits_left, colour.darker(0.75));
    }
}

/// A riveted plate, and after the first hit a crack.
fn draw_armour(pen: &mut Pen, at: Vec2, hits_left: u8, ink: Colour) {
    if hits_left > 1 {
        pen.rounded(RoundedRect::new(Rect::around(at + vec2(0.0, 2.0), vec2(24.0, 8.0)), 2.0), ink);
        for side in [-20.0, 20.0] {
            pen.disc(at + vec2(side, 2.0), 3.0, ink);
        }
    } else {
        let crack = [vec2(-12.0, -11.0), vec2(-2.0, -1.0), vec2(-7.0, 3.0), vec2(10.0, 11.0)];
        for pair in crack.windows(2) {
            pen.line(at + pair[0], at + pair[1], 1.8, ink);
        }
        pen.line(at + crack[1], at + vec2(15.0, -5.0), 1.4, ink);
    }
}
