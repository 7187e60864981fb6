//! Text layout: the three sizes, alignment and wrapping.

use std::fmt::{self, Display, Write};

use super::font::{Face, Glyph};
use super::{Colour, Form, Pen};
use crate::geometry::Vec2;

/// Keeps a width that is a whole number of pixels, but for float error, from being rounded down.
const ROUNDING_SLACK_PIXELS: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

/// The size, colour and alignment of a line of text.
#[derive(Clone, Copy, Debug)]
pub struct TextStyle {
    /// The size, as a multiple of that of body text.
    times_body: f32,
    colour: Colour,
    align: Align,
}

impl TextStyle {
    /// The most units that a character of body text takes, at any scale from one half up.
    pub const ADVANCE: f32 = 14.0;
    /// The distance between lines of body text, in units.
    pub const LINE: f32 = 32.0;

    pub fn body(colour: Colour) -> Self {
        Self { times_body: 1.0, colour, align: Align::Centre }
    }

    pub fn heading(colour: Colour) -> Self {
        Self { times_body: 2.0, ..Self::body(colour) }
    }

    pub fn title(colour: Colour) -> Self {
        Self { times_body: 4.0, ..Self::body(colour) }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The face and whole-number scale that come nearest to the size without passing it. The face
    /// is chosen for body text, so that one screen never mixes two.
    fn font(self, pixels_per_unit: f32) -> (Face, i32) {
        let body_advance = Self::ADVANCE * pixels_per_unit;
        let body_pixels = (body_advance + ROUNDING_SLACK_PIXELS) as i32;
        let unused_pixels = |face: Face| body_pixels % face.width();
        let large_fits = body_pixels >= Face::Large.width();
        let large_is_nearer = unused_pixels(Face::Large) < unused_pixels(Face::Small);
        let face = if large_fits && large_is_nearer { Face::Large } else { Face::Small };

        let wanted_pixels = (body_advance * self.times_body + ROUNDING_SLACK_PIXELS) as i32;
        let scale = (wanted_pixels / face.width()).max(1);
        (face, scale)
    }
}

/// Passes each formatted character to a closure, so that text needs no `String`.
struct EachChar<F>(F);

impl<F: FnMut(char)> Write for EachChar<F> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().for_each(&mut self.0);
        Ok(())
    }
}

fn each_char(text: &impl Display, visit: impl FnMut(char)) {
    // `EachChar` takes everything, so there is no error to report.
    let _ = write!(EachChar(visit), "{text}");
}

impl Pen<'_> {
    /// The units that `text` takes across.
    pub fn text_width(&self, style: TextStyle, text: impl Display) -> f32 {
        let (face, scale) = style.font(self.view.scale);
        let mut count = 0;
        each_char(&text, |_| count += 1);
        (count * face.width() * scale) as f32 / self.view.scale
    }

    /// Writes one line, with its middle at the height of `at`.
    pub fn text(&mut self, at: Vec2, style: TextStyle, text: impl Display) {
        if !self.draws_text {
            return;
        }
        let (face, scale) = style.font(self.view.scale);
        let advance = face.width() * scale;
        let height = face.height() * scale;
        let before = match style.align {
            Align::Left => 0.0,
            Align::Centre => self.text_width(style, &text) / 2.0,
            Align::Right => self.text_width(style, &text),
        };
        let start = self.view.to_pixels(Vec2 { x: at.x - before, ..at });
        let mut left = start.x.round() as i32;
        let top = start.y.round() as i32 - height / 2;
        each_char(&text, |character| {
            if character != ' ' {
                let glyph = Glyph { face, character, left, top, scale };
                self.push(Form::Glyph(glyph), style.colour);
            }
            left += advance;
        });
    }
}

/// The most units that `text` takes across as body text, at any scale.
pub fn measure(text: &str) -> f32 {
    text.chars().count() as f32 * TextStyle::ADVANCE
}

/// Breaks body text into lines that fit `width` units: at spaces, or inside a word too long to fit.
pub fn wrap(text: &str, width: f32) -> impl Iterator<Item = &str> {
    let columns = ((width / TextStyle::ADVANCE) as usize).max(1);
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let end = match rest.char_indices().nth(columns) {
            None => rest.len(),
            Some((limit, ' ')) => limit,
            Some((limit, _)) => rest[..limit].rfind(' ').unwrap_or(limit),
        };
        let line = &rest[..end];
        rest = rest[end..].trim_start();
        (!line.is_empty()).then_some(line)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_break_at_spaces_and_inside_overlong_words() {
        let lines: Vec<_> = wrap("one two three ééééééééé", 7.0 * TextStyle::ADVANCE).collect();
        assert_eq!(lines, ["one two", "three", "ééééééé", "éé"]);
    }

    #[test]
    fn text_never_takes_more_than_its_stated_room() {
        for hundredths in 50..400 {
            let pixels_per_unit = hundredths as f32 / 100.0;
            let (face, scale) = TextStyle::body(Colour::WHITE).font(pixels_per_unit);
            let advance = (face.width() * scale) as f32 / pixels_per_unit;
            assert!((8.9..=TextStyle::ADVANCE + 0.02).contains(&advance), "{pixels_per_unit}");
        }
    }
}
