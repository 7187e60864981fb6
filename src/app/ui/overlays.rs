//! Small things that lie over any screen.

use super::{Canvas, surface};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::Text;
use crate::scene::{Hue, Pen, TextStyle, measure};

const PADDING: f32 = 28.0;
const HEIGHT: f32 = 62.0;

/// A strip along the bottom, for work that goes on in the background. It has a bar if it is known what `percent` is done.
pub fn draw_progress(canvas: &Canvas, pen: &mut Pen, words: Text, percent: Option<u32>) {
    let accent = canvas.accent(Hue::Mint);
    let centre = vec2(canvas.size.x / 2.0, canvas.size.y - HEIGHT / 2.0 - 6.0);
    let width = measure(&words);
    surface::draw_panel(pen, Rect::around(centre, vec2(width + 2.0 * PADDING, HEIGHT)));
    let Some(percent) = percent else {
        return pen.text(centre, TextStyle::body(pen.palette.text), words);
    };
    pen.text(centre - vec2(0.0, 9.0), TextStyle::body(pen.palette.text), words);
    let bar = Rect::around(centre + vec2(0.0, 17.0), vec2(width, 8.0));
    pen.block(bar, pen.palette.line);
    pen.block(Rect::new(bar.min.x, bar.min.y, width * percent as f32 / 100.0, 8.0), accent);
}

pub fn draw_pause_button(pen: &mut Pen, centre: Vec2) {
    let palette = pen.palette;
    pen.disc(centre, 18.0, palette.panel.faded(0.7));
    pen.ring(centre, 18.0, 2.0, palette.dim.faded(0.7));
    for side in [-4.5, 4.5] {
        pen.line(centre + vec2(side, -6.0), centre + vec2(side, 6.0), 2.2, palette.dim);
    }
}

/// A crossed-out loudspeaker, in the window's corner.
pub fn draw_muted(canvas: &Canvas, pen: &mut Pen) {
    let at = canvas.window_rect().max - vec2(27.0, 16.0);
    let ink = pen.palette.dim;
    pen.rect(Rect::around(at - vec2(5.0, 0.0), vec2(7.0, 8.0)), ink);
    pen.triangle([at - vec2(8.0, 0.0), at + vec2(4.0, -10.0), at + vec2(4.0, 10.0)], ink);
    pen.cross(at + vec2(14.0, 0.0), 4.5, ink);
}
