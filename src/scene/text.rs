//! Text layout: the four styles, measuring, alignment and wrapping.

use std::fmt::{Display, Write};

use arrayvec::ArrayString;

use super::font::{self, BitmapFont, Glyph, Ink, Weight};
use super::{Colour, Form, Lettering, Pen};
use crate::geometry::{Rect, Vec2};

/// The heights of capitals, in units.
const BODY_CAPITALS: f32 = 16.0;
const LABEL_CAPITALS: f32 = 18.0;
const HEADING_CAPITALS: f32 = 26.0;
const TITLE_CAPITALS: f32 = 38.0;
/// Words are never shrunk below this to fit.
const SMALLEST_CAPITALS: f32 = 14.0;
/// For a label, a heading and a title. These are whole multiples of the bitmap font's sheets.
const BITMAP_CAPITALS: [f32; 3] = [18.0, 36.0, 72.0];
/// Far more than fits across a window.
const MAX_LINE_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Align {
    /// The share of a thing's width that lies to the left of the point that it is aligned at.
    pub fn share_before(self) -> f32 {
        match self {
            Self::Left => 0.0,
            Self::Centre => 0.5,
            Self::Right => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Face {
    Typeface(Weight),
    Bitmap,
}

/// The face, size, colour and alignment of a line of text.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TextStyle {
    face: Face,
    /// The most that the capitals are high, at any scale from one half up.
    capital_units: f32,
    colour: Colour,
    align: Align,
}

impl TextStyle {
    /// The distance between lines of body text, in units.
    pub const LINE: f32 = 30.0;

    /// For sentences.
    pub fn body(colour: Colour) -> Self {
        let face = Face::Typeface(Weight::Medium);
        Self { face, capital_units: BODY_CAPITALS, colour, align: Align::Centre }
    }

    /// Bold, for buttons and captions.
    pub fn label(colour: Colour) -> Self {
        let face = Face::Typeface(Weight::Bold);
        Self { face, capital_units: LABEL_CAPITALS, ..Self::body(colour) }
    }

    pub fn heading(colour: Colour) -> Self {
        Self { capital_units: HEADING_CAPITALS, ..Self::label(colour) }
    }

    pub fn title(colour: Colour) -> Self {
        Self { capital_units: TITLE_CAPITALS, ..Self::label(colour) }
    }

    /// The style in the bitmap font, which every score is written in.
    pub fn bitmap(self) -> Self {
        let size = BITMAP_CAPITALS.into_iter().find(|&size| size >= self.capital_units);
        Self { face: Face::Bitmap, capital_units: size.unwrap_or(self.capital_units), ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The most units that `text` takes across, at any scale from one half up.
    pub fn measure(self, text: &str) -> f32 {
        let in_capitals = match self.face {
            Face::Typeface(weight) => font::line(weight, text).width,
            Face::Bitmap => BitmapFont::unscaled()
                .map(|font| font.width(text) as f32 / font.capital_pixels() as f32)
                .fold(0.0, f32::max),
        };
        in_capitals * self.capital_units
    }

    /// Whole pixels keep the tops and feet of letters sharp.
    fn capital_pixels(self, pixels_per_unit: f32) -> i32 {
        // Float error must not cost a height that is a whole number a pixel.
        ((self.capital_units * pixels_per_unit + 0.0001) as i32).max(1)
    }

    fn width_pixels(self, text: &str, pixels_per_unit: f32) -> f32 {
        let capitals = self.capital_pixels(pixels_per_unit);
        match self.face {
            Face::Typeface(weight) => font::line(weight, text).width * capitals as f32,
            Face::Bitmap => BitmapFont::with_capitals(capitals).width(text) as f32,
        }
    }
}

/// Formats without allocating. What does not fit is left out.
fn formatted(text: &impl Display) -> ArrayString<MAX_LINE_BYTES> {
    let mut line = ArrayString::new();
    let _ = write!(line, "{text}");
    line
}

impl Pen<'_> {
    fn lettered(&self, style: TextStyle) -> TextStyle {
        match self.lettering {
            Lettering::Typeface => style,
            Lettering::Bitmap => style.bitmap(),
        }
    }

    /// The units that `text` takes across.
    pub fn text_width(&self, style: TextStyle, text: impl Display) -> f32 {
        self.lettered(style).width_pixels(&formatted(&text), self.view.scale) / self.view.scale
    }

    /// The style made smaller until `text` fits `width` units, if it can.
    pub fn fitted(&self, style: TextStyle, text: impl Display, width: f32) -> TextStyle {
        let mut style = self.lettered(style);
        let text = formatted(&text);
        if style.face == Face::Bitmap {
            for smaller in BITMAP_CAPITALS.into_iter().rev() {
                if self.text_width(style, text) > width {
                    style.capital_units = style.capital_units.min(smaller);
                }
            }
        } else {
            let fitting = style.capital_units * width / style.measure(&text);
            style.capital_units = style.capital_units.min(fitting.max(SMALLEST_CAPITALS));
        }
        style
    }

    /// Writes one line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, at: Vec2, style: TextStyle, text: impl Display) {
        if !self.draws_text {
            return;
        }
        let style = self.lettered(style);
        let text = formatted(&text);
        let anchor = self.view.to_pixels(at);
        let pixels_before = style.align.share_before() * style.width_pixels(&text, self.view.scale);
        let mut left = anchor.x.round() as i32 - pixels_before as i32;
        let top_of = |capitals: i32| (anchor.y - capitals as f32 / 2.0).round() as i32;
        let capitals = style.capital_pixels(self.view.scale);
        let mut add = |index, character, bounds, ink| {
            if character != ' ' {
                self.push(Form::Glyph(Glyph { character, index, bounds, ink }), style.colour);
            }
        };
        match style.face {
            Face::Typeface(weight) => {
                let baseline = top_of(capitals) + capitals;
                for (index, letter) in (0..).zip(&font::line(weight, &text).letters) {
                    let (id, x) = letter.at_size(weight, capitals);
                    let bounds = id.mask().bounds.moved(left + x, baseline);
                    add(index, letter.character, bounds, Ink::Mask(id));
                }
            }
            Face::Bitmap => {
                let font = BitmapFont::with_capitals(capitals);
                for (index, character) in (0..).zip(text.chars()) {
                    let letter = font.letter(character);
                    let bounds = letter.cell().moved(left, top_of(font.capital_pixels()));
                    add(index, character, bounds, Ink::Dots(letter));
                    left = bounds.right;
                }
            }
        }
    }

    /// Writes one line, smaller if it would be wider than `width` units.
    pub fn text_within(&mut self, at: Vec2, width: f32, style: TextStyle, text: impl Display) {
        self.text(at, self.fitted(style, &text, width), text);
    }

    /// Writes body text in the middle of `area`, on as many lines as it needs.
    pub fn paragraph(&mut self, area: Rect, colour: Colour, text: &str) {
        let lines = wrap(text, area.size().x).count();
        let mut at = area.centre();
        at.y -= (lines as f32 - 1.0) * TextStyle::LINE / 2.0;
        for line in wrap(text, area.size().x) {
            self.text(at, TextStyle::body(colour), line);
            at.y += TextStyle::LINE;
        }
    }
}

/// The most units that `text` takes across as body text.
pub fn measure(text: &str) -> f32 {
    TextStyle::body(Colour::WHITE).measure(text)
}

/// `text`, cut short with an ellipsis if as body text it is wider than `width` units.
pub fn shortened(text: &str, width: f32) -> String {
    if measure(text) <= width {
        return text.to_owned();
    }
    text[..bytes_that_fit(text, width - measure("…"))].to_owned() + "…"
}

/// Breaks body text into lines that fit `width` units: at spaces, or inside a word too long to fit.
pub fn wrap(text: &str, width: f32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        // A line has at least one character, however narrow it is.
        let mut end = bytes_that_fit(rest, width).max(rest.chars().next()?.len_utf8());
        if end < rest.len() && !rest[end..].starts_with(' ') {
            end = rest[..end].rfind(' ').unwrap_or(end);
        }
        let (line, after) = rest.split_at(end);
        rest = after.trim_start();
        Some(line.trim_end())
    })
}

/// The length of the longest start of `text` that fits `width` units as body text.
fn bytes_that_fit(text: &str, width: f32) -> usize {
    let line = font::line(Weight::Medium, text);
    let ends = line.letters.iter().skip(1).map(|next| next.x).chain([line.width]);
    let fitting = ends.take_while(|end| end * BODY_CAPITALS <= width).count();
    text.chars().take(fitting).map(char::len_utf8).sum()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{PixelRect, Size, View, vec2};
    use crate::scene::{Scene, Theme};

    fn styles() -> impl Iterator<Item = TextStyle> {
        let makers = [TextStyle::body, TextStyle::label, TextStyle::heading, TextStyle::title];
        makers.map(|make| make(Colour::WHITE)).into_iter().flat_map(|style| [style, style.bitmap()])
    }

    /// Draws at one pixel a unit.
    fn drawn(draw: impl FnOnce(&mut Pen)) -> Scene {
        let mut scene = Scene::default();
        scene.begin(Size::new(1280, 720), Colour::WHITE);
        let view = View { origin: vec2(0.0, 0.0), scale: 1.0 };
        draw(&mut Pen::new(&mut scene, view, Theme::default().palette()));
        scene
    }

    #[test]
    fn lines_break_at_spaces_and_inside_overlong_words() {
        let lines = Vec::from_iter(wrap("ill ill three ééééééééé", measure("ééééééé")));
        assert_eq!(lines, ["ill ill", "three", "ééééééé", "éé"]);
        assert_eq!(Vec::from_iter(wrap("ab c", 0.0)), ["a", "b", "c"]);
        assert_eq!(wrap("  ", 100.0).count(), 0);
    }

    #[test]
    fn text_never_takes_more_than_its_measure() {
        for hundredths in 50..400 {
            let scale = hundredths as f32 / 100.0;
            for style in styles() {
                for text in ["Aim where the gem", "illi", "WWW", "1280", "Ещё раз", "¿Año?"]
                {
                    let width = style.width_pixels(text, scale) / scale;
                    assert!(width <= style.measure(text) + 0.001, "{text} at {scale}");
                }
            }
        }
    }

    #[test]
    fn bitmap_capitals_are_near_their_stated_height_in_common_windows() {
        for window_width in [640.0, 800.0, 960.0, 1280.0, 1366.0, 1920.0, 2560.0] {
            let scale = window_width / 1280.0;
            for style in styles().map(TextStyle::bitmap) {
                let font = BitmapFont::with_capitals(style.capital_pixels(scale));
                let share = font.capital_pixels() as f32 / scale / style.capital_units;
                assert!((0.88..=1.0).contains(&share), "{style:?} at {window_width}: {share}");
            }
        }
    }

    #[test]
    fn a_line_has_its_stated_width_and_its_capitals_are_centred() {
        let style = TextStyle::heading(Colour::WHITE).bitmap().aligned(Align::Left);
        let mut width = 0;
        let scene = drawn(|pen| {
            pen.text(vec2(100.0, 200.0), style, "The end");
            width = pen.text_width(style, "The end") as i32;
        });
        let bounds = scene.shapes().iter().map(|shape| shape.bounds).reduce(PixelRect::union);
        assert_eq!(
            bounds,
            Some(PixelRect { left: 100, top: 182, right: 100 + width, bottom: 218 })
        );
    }

    #[test]
    fn a_style_shrinks_only_as_far_as_it_must() {
        let title = TextStyle::title(Colour::WHITE);
        let heading = TextStyle::heading(Colour::WHITE).bitmap();
        drawn(|pen| {
            assert_eq!(pen.fitted(title, "Again", 1000.0), title);
            assert!((pen.fitted(title, "Again", 100.0).measure("Again") - 100.0).abs() < 0.01);
            assert_eq!(pen.fitted(title, "Again", 1.0).capital_units, SMALLEST_CAPITALS);
            assert_eq!(
                pen.fitted(title.bitmap(), "1280", pen.text_width(heading, "1280")),
                heading
            );
        });
    }
}
