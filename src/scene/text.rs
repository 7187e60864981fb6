//! Text layout: the four styles, measuring, alignment and wrapping.

use std::fmt::{self, Display, Write};

use super::font::{Face, Font, Glyph};
use super::{Colour, Form, Pen};
use crate::geometry::{Rect, Vec2};

/// The heights of capitals, in units.
const SMALL_CAPITALS: f32 = 18.0;
const HEADING_CAPITALS: f32 = 36.0;
const TITLE_CAPITALS: f32 = 72.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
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
    pub const LINE: f32 = 32.0;

    /// For sentences.
    pub fn body(colour: Colour) -> Self {
        Self { face: Face::Text, capital_units: SMALL_CAPITALS, colour, align: Align::Centre }
    }

    /// Bold capitals as high as those of body text, for buttons and captions.
    pub fn label(colour: Colour) -> Self {
        Self { face: Face::Display, ..Self::body(colour) }
    }

    pub fn heading(colour: Colour) -> Self {
        Self { capital_units: HEADING_CAPITALS, ..Self::label(colour) }
    }

    pub fn title(colour: Colour) -> Self {
        Self { capital_units: TITLE_CAPITALS, ..Self::label(colour) }
    }

    /// The same size in the face that has lower case and all the letters, for a name.
    pub fn in_text_face(self) -> Self {
        Self { face: Face::Text, ..self }
    }

    pub fn aligned(self, align: Align) -> Self {
        Self { align, ..self }
    }

    /// The most units that `text` takes across, at any scale from one half up.
    pub fn measure(self, text: &str) -> f32 {
        // A cut is at its widest where its capitals reach their full height.
        let widest = |font: Font| {
            width_pixels(font, &text) as f32 * self.capital_units / font.capital_pixels() as f32
        };
        self.face.fonts().map(widest).fold(0.0, f32::max)
    }

    fn font(self, pixels_per_unit: f32) -> Font {
        self.face.font(self.capital_units * pixels_per_unit)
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

fn width_pixels(font: Font, text: &impl Display) -> i32 {
    let mut width = 0;
    each_char(text, |character| width += font.advance(character));
    width
}

impl Pen<'_> {
    /// The units that `text` takes across.
    pub fn text_width(&self, style: TextStyle, text: impl Display) -> f32 {
        width_pixels(style.font(self.view.scale), &text) as f32 / self.view.scale
    }

    /// The units that one dot of the style's letters spans.
    pub fn dot_size(&self, style: TextStyle) -> f32 {
        style.font(self.view.scale).dot_pixels() as f32 / self.view.scale
    }

    /// Steps down from title to heading to label until `text` fits `width` units, if it can.
    pub fn fitted(&self, mut style: TextStyle, text: impl Display, width: f32) -> TextStyle {
        for smaller in [HEADING_CAPITALS, SMALL_CAPITALS] {
            if self.text_width(style, &text) > width {
                style.capital_units = style.capital_units.min(smaller);
            }
        }
        style
    }

    /// Writes one line, with the middle of its capitals at the height of `at`.
    pub fn text(&mut self, at: Vec2, style: TextStyle, text: impl Display) {
        if !self.draws_text {
            return;
        }
        let font = style.font(self.view.scale);
        let pixels_before = match style.align {
            Align::Left => 0,
            Align::Centre => width_pixels(font, &text) / 2,
            Align::Right => width_pixels(font, &text),
        };
        let anchor = self.view.to_pixels(at);
        let mut left = anchor.x.round() as i32 - pixels_before;
        let top = (anchor.y - font.capital_pixels() as f32 / 2.0).round() as i32;
        each_char(&text, |character| {
            let glyph = Glyph::new(font, character, left, top);
            if character != ' ' {
                self.push(Form::Glyph(glyph), style.colour);
            }
            left = glyph.cell().right;
        });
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

/// Whether body text has a picture for `character`. Any other shows as a question mark.
pub fn can_write(character: char) -> bool {
    Face::Text.fonts().all(|font| font.has(character))
}

/// Whether labels and headings have one too.
pub fn can_write_bold(character: char) -> bool {
    Face::Display.fonts().all(|font| font.has(character))
}

/// The most units that `text` takes across as body text, at any scale from one half up.
pub fn measure(text: &str) -> f32 {
    TextStyle::body(Colour::WHITE).measure(text)
}

/// `text`, cut short with an ellipsis if as body text it is wider than `width` units.
pub fn shortened(text: &str, width: f32) -> String {
    if measure(text) <= width {
        return text.to_owned();
    }
    let mut start = text.to_owned();
    while measure(&start) + measure("…") > width && start.pop().is_some() {}
    start + "…"
}

/// Breaks body text into lines that fit `width` units: at spaces, or inside a word too long to fit.
pub fn wrap(text: &str, width: f32) -> impl Iterator<Item = &str> {
    let mut rest = text.trim();
    std::iter::from_fn(move || {
        let (line, after) = rest.split_at(first_line_bytes(rest, width));
        rest = after.trim_start();
        (!line.is_empty()).then_some(line.trim_end())
    })
}

/// The length of the first line of `text`, which has at least one character however narrow it is.
fn first_line_bytes(text: &str, width: f32) -> usize {
    let fits = |end: &usize| measure(&text[..*end]) <= width;
    let word_ends = text.match_indices(' ').map(|(start, _)| start).chain([text.len()]);
    let mut character_ends = text.char_indices().map(|(start, it)| start + it.len_utf8());
    word_ends.take_while(fits).last().unwrap_or_else(|| {
        let first = character_ends.next().unwrap_or(0);
        character_ends.take_while(fits).last().unwrap_or(first)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::geometry::{PixelRect, Size, View, vec2};
    use crate::scene::{Scene, Theme};

    fn styles() -> [TextStyle; 4] {
        let makers = [TextStyle::body, TextStyle::label, TextStyle::heading, TextStyle::title];
        makers.map(|make| make(Colour::WHITE))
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
                    let width = width_pixels(style.font(scale), &text) as f32 / scale;
                    assert!(width <= style.measure(text) + 0.001, "{text} at {scale}");
                }
            }
        }
    }

    #[test]
    fn capitals_are_near_their_stated_height_in_common_windows() {
        for window_width in [640.0, 800.0, 960.0, 1280.0, 1366.0, 1920.0, 2560.0] {
            let scale = window_width / 1280.0;
            for style in styles() {
                let units = style.font(scale).capital_pixels() as f32 / scale;
                let share = units / style.capital_units;
                assert!((0.88..=1.0).contains(&share), "{style:?} at {window_width}: {share}");
            }
        }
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
    fn a_line_has_its_stated_width_and_its_capitals_are_centred() {
        let style = TextStyle::heading(Colour::WHITE).aligned(Align::Left);
        let mut width = 0;
        let scene = drawn(|pen| {
            pen.text(vec2(100.0, 200.0), style, "The end");
            width = pen.text_width(style, "The end") as i32;
        });
        let place = scene.shapes().iter().map(|shape| shape.bounds).reduce(PixelRect::union);
        assert_eq!(place, Some(PixelRect { left: 100, top: 182, right: 100 + width, bottom: 218 }));
    }

    #[test]
    fn a_style_steps_down_only_as_far_as_it_must() {
        let [body, label, heading, title] = styles();
        drawn(|pen| {
            for style in [title, heading, label] {
                assert_eq!(pen.fitted(title, "Again", pen.text_width(style, "Again")), style);
            }
            assert_eq!(pen.fitted(title, "Again", 1.0), label);
            assert_eq!(pen.fitted(body, "Again", 1.0), body);
            assert_eq!(pen.dot_size(title), 4.0);
        });
    }
}
