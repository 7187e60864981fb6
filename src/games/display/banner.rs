//! Words over the field: a banner that announces an event, and a prompt that teaches.

use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::scene::{Colour, Paint, Pen, RoundedRect, TextStyle};

/// How long a banner lasts.
pub const SECONDS: f32 = 1.3;
const HALF_HEIGHT: f32 = 42.0;

/// A line of advice on a dark plate.
pub fn draw_prompt(pen: &mut Pen, centre: Vec2, words: &str) {
    let style = TextStyle::label(pen.palette.text);
    let plate = Rect::around(centre, vec2(pen.text_width(style, words) + 44.0, 44.0));
    pen.rounded(RoundedRect::new(plate, 22.0), Colour::BLACK.faded(0.7));
    pen.text(centre, style, words);
}

/// A banner sweeps in, stands for a beat and fades. It is `age` seconds old, and at most `width`
/// across.
pub fn draw(pen: &mut Pen, centre: Vec2, width: f32, words: &str, colour: Colour, age: f32) {
    if age >= SECONDS {
        return;
    }
    let pen = &mut pen.faded(1.0 - ease::share(age, SECONDS - 0.25, SECONDS));
    let style = TextStyle::title(colour.lighter(0.35));
    let style = pen.fitted(style, words, width - 40.0);
    let opened = ease::out(ease::share(age, 0.0, 0.25));
    let core = Rect::around(
        centre,
        vec2(pen.text_width(style, words).min(width) * opened, 2.0 * HALF_HEIGHT),
    );
    let tails = vec2(((width - core.size().x) / 2.0).min(260.0), pen.pixel());
    pen.haze(core, tails, Colour::BLACK.faded(0.7));
    for y in [core.min.y, core.max.y] {
        pen.haze(Rect::new(core.min.x, y - 1.0, core.size().x, 2.0), tails, Paint::added(colour));
    }
    let drop = 22.0 * (1.0 - ease::overshoot(ease::share(age, 0.05, 0.3)));
    pen.faded(ease::share(age, 0.05, 0.15)).text(centre - vec2(0.0, drop), style, words);
}
