//! One line of a dialog.

use super::{Cell, GAP};
use crate::geometry::{Rect, ease, vec2};
use crate::messages::Text;
use crate::scene::{Align, Colour, Hue, Pen, TextStyle};

pub enum Line {
    /// With the line's height.
    Words(Text, TextStyle, f32),
    Score(Text),
    /// A row of a table, with the colour of its bold words.
    Row(Vec<Cell>, Colour),
    /// Side by side, each a name and a value.
    Statistics(Vec<(Text, Text)>),
    /// Large and side by side.
    Stars([Goal; 3]),
    /// Small, with its star before it.
    Goal(Goal),
}

pub struct Goal {
    pub words: Text,
    /// Whether any run has earned its star.
    pub is_earned: bool,
    /// How far the star that this run has earned has arrived, from 0 to 1.
    pub arrival: f32,
}

impl Line {
    pub(super) fn height(&self) -> f32 {
        match self {
            Self::Words(.., height) => *height,
            Self::Score(_) => 90.0,
            Self::Row(..) => 40.0,
            Self::Statistics(_) => 72.0,
            Self::Stars(_) => 150.0,
            Self::Goal(_) => TextStyle::LINE,
        }
    }

    pub(super) fn draw(&self, pen: &mut Pen, rect: Rect) {
        let palette = pen.palette;
        let width = rect.size().x;
        match self {
            Self::Words(text, style, _) => pen.text_within(rect.centre(), width, *style, text),
            Self::Score(text) => {
                pen.text_within(
                    rect.centre(),
                    width,
                    TextStyle::title(palette.text).bitmap(),
                    text,
                );
            }
            Self::Row(cells, colour) => {
                cells.iter().for_each(|cell| cell.draw(pen, rect, *colour, palette.dim));
            }
            Self::Stars(goals) => {
                for (index, goal) in goals.iter().enumerate() {
                    let radius = if index == 1 { 48.0 } else { 41.0 };
                    draw_star(pen, rect.column(index, goals.len(), 0.0), radius, goal);
                }
            }
            Self::Goal(goal) => {
                let star = rect.centre() - vec2(80.0, 0.0);
                let ink = if goal.is_earned { palette.text } else { palette.dim };
                pen.goal_star(star, 13.0, goal.is_earned);
                pen.text(
                    star + vec2(24.0, 0.0),
                    TextStyle::body(ink).aligned(Align::Left),
                    &goal.words,
                );
            }
            Self::Statistics(figures) => {
                let strip = Rect { min: rect.min + vec2(0.0, GAP), ..rect };
                for (index, (name, value)) in figures.iter().enumerate() {
                    let tile = strip.column(index, figures.len(), 0.0);
                    if index > 0 {
                        pen.block(Rect::new(tile.min.x, tile.min.y + 6.0, 1.5, 48.0), palette.line);
                    }
                    let apart = vec2(0.0, 14.0);
                    pen.text(tile.centre() - apart, TextStyle::label(palette.text), value);
                    pen.text(tile.centre() + apart, TextStyle::body(palette.dim), name);
                }
            }
        }
    }
}

/// A star that an earlier run has earned stays gold, but does not shine.
fn draw_star(pen: &mut Pen, tile: Rect, radius: f32, goal: &Goal) {
    let palette = pen.palette;
    let gold = palette.hue(Hue::Gold);
    let centre = vec2(tile.centre().x, tile.min.y + 100.0 - radius);
    match goal.is_earned {
        true => pen.star(centre, 0.8 * radius, gold.darker(0.25)),
        false => pen.goal_star(centre, 1.1 * radius, false),
    }
    if goal.arrival > 0.0 {
        pen.glow(centre, 2.0 * radius, gold.faded(0.3 * goal.arrival));
        pen.star(centre, radius * (goal.arrival + 0.5 * ease::hump(goal.arrival)), gold);
    }
    let ink = if goal.is_earned || goal.arrival > 0.0 { palette.text } else { palette.dim };
    let at = vec2(centre.x, tile.min.y + 120.0);
    pen.text_within(at, tile.size().x - 8.0, TextStyle::body(ink), &goal.words);
}
