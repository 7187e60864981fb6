//! What screens are made of: the wall behind them, panels, and the bodies of controls.

use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Colour, Hue, Paint, Palette, Pen, RoundedRect};

pub const CONTROL_CORNER: f32 = 14.0;
const PANEL_CORNER: f32 = 22.0;
const EDGE: f32 = 1.5;
const SLATE: Colour = Colour::hex(0x1d2348);
/// The soft lights on the wall. Each has its centre and its reach as shares of the window.
const WALL_LIGHTS: [(Vec2, Vec2, u32); 6] = [
    (vec2(0.5, 0.3), vec2(1.0, 0.9), 0x0d2c4a),
    (vec2(0.72, 0.12), vec2(0.4, 0.35), 0x12485c),
    (vec2(0.0, 0.55), vec2(0.3, 0.55), 0x2b2060),
    (vec2(1.0, 0.85), vec2(0.32, 0.5), 0x3a1d4e),
    (vec2(0.42, 0.62), vec2(0.25, 0.35), 0x16305e),
    (vec2(0.2, 1.05), vec2(0.35, 0.3), 0x0d3444),
];

/// A hue as screens wear it: a little soft, so that nothing outshines a ball.
pub fn accent(palette: Palette, hue: Hue) -> Colour {
    palette.hue(hue).mixed(palette.text, 0.14)
}

/// The wall behind a screen that has no game.
pub fn draw_wall(pen: &mut Pen, window: Rect) {
    if !pen.palette.has_scenery {
        return;
    }
    let in_window = |share: Vec2| vec2(share.x * window.size().x, share.y * window.size().y);
    for (centre, reach, colour) in WALL_LIGHTS {
        let centre = Rect::around(window.min + in_window(centre), Vec2::ZERO);
        pen.haze(centre, in_window(reach), Colour::hex(colour));
    }
}

pub fn draw_shadow(pen: &mut Pen, rect: Rect) {
    if pen.palette.has_scenery {
        let core = rect.grown(-12.0).moved(vec2(0.0, 8.0));
        pen.haze(core, Vec2::splat(34.0), Colour::BLACK.faded(0.55));
    }
}

pub fn draw_panel(pen: &mut Pen, rect: Rect) {
    draw_shadow(pen, rect);
    let body = RoundedRect::new(rect, PANEL_CORNER);
    draw_slab(pen, body, [SLATE, SLATE.darker(0.4)], SLATE.lighter(0.16));
}

/// The body of the one button that most people want.
pub fn draw_main(pen: &mut Pen, rect: Rect, is_hovered: bool) {
    let gold = pen.palette.hue(Hue::Gold).lighter(if is_hovered { 0.25 } else { 0.0 });
    let body = RoundedRect::new(rect, CONTROL_CORNER);
    draw_underside(pen, rect);
    pen.rounded(body, Paint::vertical(gold.lighter(0.35), gold.darker(0.1)));
    pen.rounded(body.outline(EDGE), Paint::vertical(gold.lighter(0.7), gold.darker(0.2)));
}

/// The body of any other button.
pub fn draw_raised(pen: &mut Pen, rect: Rect, is_hovered: bool) {
    let face = Colour::hex(if is_hovered { 0x4a58a0 } else { 0x323a70 });
    let edge = if is_hovered { pen.palette.dim } else { face.lighter(0.14) };
    draw_underside(pen, rect);
    draw_slab(pen, RoundedRect::new(rect, CONTROL_CORNER), [face, face.darker(0.26)], edge);
    if is_hovered && !pen.palette.has_scenery {
        pen.rounded(RoundedRect::new(rect, CONTROL_CORNER).outline(4.0), pen.palette.dim);
    }
}

/// A body that lies level with its panel.
pub fn draw_flat(pen: &mut Pen, rect: Rect) {
    let body = RoundedRect::new(rect, CONTROL_CORNER);
    if pen.palette.has_scenery {
        pen.rounded(body, Colour::hex(0x252c58));
    } else {
        pen.rounded(body.outline(1.0), pen.palette.line);
    }
}

/// A dark plate for a few words over a picture.
pub fn draw_tag(pen: &mut Pen, rect: Rect) {
    pen.rounded(RoundedRect::new(rect, rect.size().y / 2.0), pen.palette.background.faded(0.82));
}

/// The ring around whatever the keys would press.
pub fn draw_focus(pen: &mut Pen, rect: Rect) {
    let ring = RoundedRect::new(rect.grown(6.0), CONTROL_CORNER + 6.0);
    pen.rounded(ring.outline(3.0), pen.palette.text.lighter(0.6));
}

/// The frame of a card, which rounds off the corners of the picture that is drawn in [`picture_area`].
pub fn draw_frame(pen: &mut Pen, card: Rect, is_hovered: bool) {
    let palette = pen.palette;
    let body = RoundedRect::new(card, CONTROL_CORNER);
    pen.rounded(body.outline(5.5), palette.background);
    match is_hovered {
        true => pen.rounded(body.outline(3.0), palette.dim),
        false => pen.rounded(body.outline(EDGE), palette.line.lighter(0.1)),
    }
}

pub fn picture_area(card: Rect) -> Rect {
    card.grown(-4.5)
}

fn draw_underside(pen: &mut Pen, rect: Rect) {
    let underside = RoundedRect::new(rect.moved(vec2(0.0, 3.0)), CONTROL_CORNER);
    pen.rounded(underside, Colour::BLACK.faded(0.4));
}

/// In a theme without scenery it is black, with a plain edge.
fn draw_slab(pen: &mut Pen, body: RoundedRect, [top, bottom]: [Colour; 2], edge: Colour) {
    let palette = pen.palette;
    if palette.has_scenery {
        pen.rounded(body, Paint::vertical(top, bottom));
        pen.rounded(body.outline(EDGE), Paint::vertical(edge, edge.darker(0.25)));
    } else {
        pen.rounded(body, palette.panel);
        pen.rounded(body.outline(2.0), palette.line);
    }
}
