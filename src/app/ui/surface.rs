//! What screens are made of: the lit wall behind them, panels, and the bodies of controls.

use crate::geometry::{Rect, Rng, Vec2, vec2};
use crate::scene::{Colour, Hue, Paint, Palette, Pen, RoundedRect};

pub const PANEL_CORNER: f32 = 16.0;
const CONTROL_CORNER: f32 = 10.0;
const EDGE: f32 = 2.0;
const WALL_LIGHT: Colour = Colour::hex(0x2a1866);
const WALL_GRID: f32 = 40.0;

/// A hue as controls wear it: a little soft, so that nothing outshines a ball.
pub fn accent(palette: Palette, hue: Hue) -> Colour {
    palette.hue(hue).mixed(palette.text, 0.14)
}

/// The wall behind a screen that has no game: lit from the middle, ruled, and dusted with stars.
pub fn draw_wall(pen: &mut Pen, window: Rect) {
    let palette = pen.palette;
    if !palette.has_scenery {
        return;
    }
    let size = window.size();
    let point = |at| Rect::around(at, Vec2::ZERO);
    pen.haze(point(window.centre()), size * 0.9, WALL_LIGHT);
    for (corner, hue) in [(window.min, Hue::Cyan), (window.max, Hue::Pink)] {
        pen.haze(point(corner), size * 0.55, Paint::added(palette.hue(hue).faded(0.16)));
    }

    let ink = palette.hue(Hue::Violet);
    let lines = |from: f32, to: f32| {
        let numbers = (from / WALL_GRID) as i32..=(to / WALL_GRID) as i32;
        // A sliver of a window is very many units long.
        numbers.take(100).map(|number| number as f32 * WALL_GRID)
    };
    for x in lines(window.min.x, window.max.x) {
        pen.block(Rect::new(x, window.min.y, 1.0, size.y), ink.faded(0.05));
    }
    for y in lines(window.min.y, window.max.y) {
        pen.block(Rect::new(window.min.x, y, size.x, 1.0), ink.faded(0.05));
    }
    let mut rng = Rng::new(12);
    for _ in 0..70 {
        let at = window.min + vec2(rng.between(0.0, size.x), rng.between(0.0, size.y));
        pen.disc(at, rng.between(0.8, 1.6), ink.faded(rng.between(0.1, 0.35)));
    }
}

/// A slab with a shadow, whose top edge catches the light of `accent`.
pub fn draw_panel(pen: &mut Pen, rect: Rect, accent: Colour) {
    let palette = pen.palette;
    let outer = RoundedRect::new(rect, PANEL_CORNER);
    if !palette.has_scenery {
        pen.rounded(outer, palette.panel);
        pen.rounded(outer.outline(EDGE), palette.line);
        return;
    }
    let shadow = rect.grown(-10.0).moved(vec2(0.0, 8.0));
    pen.haze(shadow, Vec2::splat(34.0), Colour::BLACK.faded(0.6));
    let top = palette.panel.mixed(accent, 0.05);
    pen.rounded(outer, Paint::vertical(top, palette.panel.mixed(palette.background, 0.65)));
    let edge = Paint::vertical(palette.line.mixed(accent, 0.4), palette.panel.lighter(0.06));
    pen.rounded(outer.outline(EDGE), edge);
}

/// The bright body of whatever has the focus, among dark ones.
pub fn draw_lit(pen: &mut Pen, rect: Rect, accent: Colour) {
    let shade = accent.darker(0.14).mixed(pen.palette.panel, 0.2);
    pen.glow_around(rect.grown(-8.0), 26.0, accent.faded(0.4));
    draw_key(pen, rect, accent.lighter(0.2), shade, accent.lighter(0.6));
}

/// A dark raised body with `tint` of the accent in it, from 0 to 1.
pub fn draw_raised(pen: &mut Pen, rect: Rect, accent: Colour, tint: f32) {
    let palette = pen.palette;
    let edge = palette.line.lighter(0.1).mixed(accent, tint);
    if palette.has_scenery {
        let top = palette.panel.mixed(palette.line, 0.6).mixed(accent, 0.26 * tint);
        let bottom = palette.panel.mixed(palette.line, 0.15).mixed(accent, 0.1 * tint);
        draw_key(pen, rect, top, bottom, edge);
    } else {
        let body = RoundedRect::new(rect, CONTROL_CORNER);
        pen.rounded(body, Paint::vertical(palette.panel, palette.panel));
        pen.rounded(body.outline(EDGE * (1.0 + tint)), edge);
    }
}

/// A body that lies nearly level with its panel.
pub fn draw_flat(pen: &mut Pen, rect: Rect) {
    let palette = pen.palette;
    let body = RoundedRect::new(rect, CONTROL_CORNER);
    if palette.has_scenery {
        let top = palette.panel.mixed(palette.line, 0.36);
        pen.rounded(body, Paint::vertical(top, palette.panel.mixed(palette.line, 0.2)));
    } else {
        pen.rounded(body.outline(1.0), palette.line);
    }
}

fn draw_key(pen: &mut Pen, rect: Rect, top: Colour, bottom: Colour, edge: Colour) {
    let underside = RoundedRect::new(rect.moved(vec2(0.0, 4.0)), CONTROL_CORNER);
    pen.rounded(underside, bottom.mixed(Colour::BLACK, 0.6));
    let body = RoundedRect::new(rect, CONTROL_CORNER);
    pen.rounded(body, Paint::vertical(top, bottom));
    pen.rounded(body.outline(EDGE), Paint::vertical(edge, bottom.mixed(edge, 0.3)));
}
