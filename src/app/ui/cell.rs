//! One piece of a row: words in a column, or a place with its medal.

use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::Text;
use crate::scene::{Align, Colour, Hue, Paint, Pen, TextStyle, shortened};

const MEDAL_RADIUS: f32 = 15.0;

#[derive(Clone)]
pub struct Cell {
    /// From the row's left edge.
    x: f32,
    content: Content,
}

#[derive(Clone)]
enum Content {
    Plain(Text, Align),
    Bold(Text, Align),
    Name(Text, Align),
    /// From 1.
    Place(usize),
}

impl Cell {
    pub fn plain(x: f32, align: Align, text: Text) -> Self {
        Self { x, content: Content::Plain(text, align) }
    }

    pub fn bold(x: f32, align: Align, text: Text) -> Self {
        Self { x, content: Content::Bold(text, align) }
    }

    /// Words as a player has typed them, in at most `width` units.
    pub fn name(x: f32, align: Align, text: Text, width: f32) -> Self {
        Self { x, content: Content::Name(shortened(&text, width).into(), align) }
    }

    /// The first three places are shown on medals.
    pub fn place(x: f32, place: usize) -> Self {
        Self { x, content: Content::Place(place) }
    }

    /// Bold words and names are in the `strong` ink, and the rest in the `weak`.
    pub fn draw(&self, pen: &mut Pen, row: Rect, strong: Colour, weak: Colour) {
        let at = vec2(row.min.x + self.x, row.centre().y);
        match &self.content {
            Content::Plain(text, align) => {
                pen.text(at, TextStyle::body(weak).aligned(*align), text)
            }
            Content::Bold(text, align) => {
                pen.text(at, TextStyle::label(strong).aligned(*align), text)
            }
            Content::Name(text, align) => {
                pen.text(at, TextStyle::body(strong).aligned(*align), text)
            }
            Content::Place(place) => draw_place(pen, at, *place, weak),
        }
    }
}

fn draw_place(pen: &mut Pen, at: Vec2, place: usize, ink: Colour) {
    let palette = pen.palette;
    let metal = match place {
        1 => palette.hue(Hue::Gold),
        2 => palette.text.mixed(palette.dim, 0.3),
        3 => palette.hue(Hue::Orange).mixed(palette.dim, 0.2),
        _ => return pen.text(at, TextStyle::label(ink), place),
    };
    let shade = metal.darker(0.25).mixed(Colour::BLACK, 0.12);
    pen.disc(at, MEDAL_RADIUS + 2.0, shade.mixed(Colour::BLACK, 0.5));
    pen.disc(at, MEDAL_RADIUS, Paint::vertical(metal.lighter(0.45), shade));
    pen.text(at + vec2(1.0, 0.0), TextStyle::label(palette.background), place);
}
