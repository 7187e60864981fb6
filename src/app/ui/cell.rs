//! One piece of a row: words in a column, or a rank with its medal.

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
    Score(Text, Align),
    Name(Text, Align),
    /// Whether each of three is earned.
    Stars([bool; 3]),
    /// From 1.
    Rank(usize),
}

impl Cell {
    pub fn plain(x: f32, align: Align, text: Text) -> Self {
        Self { x, content: Content::Plain(text, align) }
    }

    pub fn bold(x: f32, align: Align, text: Text) -> Self {
        Self { x, content: Content::Bold(text, align) }
    }

    pub fn score(x: f32, align: Align, text: Text) -> Self {
        Self { x, content: Content::Score(text, align) }
    }

    /// Words as a player has typed them, in at most `width` units.
    pub fn name(x: f32, align: Align, text: Text, width: f32) -> Self {
        Self { x, content: Content::Name(shortened(&text, width).into(), align) }
    }

    /// They end at `x`.
    pub fn stars(x: f32, earned: [bool; 3]) -> Self {
        Self { x, content: Content::Stars(earned) }
    }

    /// The first three ranks are shown on medals.
    pub fn rank(x: f32, rank: usize) -> Self {
        Self { x, content: Content::Rank(rank) }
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
            Content::Score(text, align) => {
                pen.text(at, TextStyle::label(strong).bitmap().aligned(*align), text)
            }
            Content::Name(text, align) => {
                pen.text(at, TextStyle::body(strong).aligned(*align), text)
            }
            Content::Stars(earned) => {
                for (before_end, &is_earned) in earned.iter().rev().enumerate() {
                    pen.goal_star(at - vec2(12.0 + 26.0 * before_end as f32, 0.0), 12.0, is_earned);
                }
            }
            Content::Rank(rank) => draw_rank(pen, at, *rank, weak),
        }
    }
}

fn draw_rank(pen: &mut Pen, at: Vec2, rank: usize, ink: Colour) {
    let palette = pen.palette;
    let metal = match rank {
        1 => palette.hue(Hue::Gold),
        2 => palette.text.mixed(palette.dim, 0.3),
        3 => palette.hue(Hue::Orange).mixed(palette.dim, 0.2),
        _ => return pen.text(at, TextStyle::label(ink), rank),
    };
    let shade = metal.darker(0.25).mixed(Colour::BLACK, 0.12);
    pen.disc(at, MEDAL_RADIUS + 2.0, shade.mixed(Colour::BLACK, 0.5));
    pen.disc(at, MEDAL_RADIUS, Paint::vertical(metal.lighter(0.45), shade));
    pen.text(at, TextStyle::body(palette.background), rank);
}
