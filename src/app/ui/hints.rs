//! A screen's keys, as small keycaps with a word beside each.

use crate::geometry::{Direction, Rect, Vec2, vec2};
use crate::messages::{Text, text};
use crate::scene::{Align, Pen, RoundedRect, TextStyle, measure};
use crate::settings::Key;

const LINE_HEIGHT: f32 = 38.0;
const CAP_HEIGHT: f32 = 30.0;
const CAP_PADDING: f32 = 9.0;
const ARROW_WIDTH: f32 = 17.0;
const BEFORE_WORDS: f32 = 9.0;
const BETWEEN_HINTS: f32 = 24.0;

pub struct Hint {
    cap: Cap,
    words: Text,
}

enum Cap {
    Named(Text),
    Arrows(&'static [Direction]),
}

/// Both work everywhere, except that macOS takes F11 for itself.
pub fn fullscreen_key() -> Text {
    if cfg!(target_os = "macos") { "Option+Enter".into() } else { Key::F11.label() }
}

impl Hint {
    pub fn key(key: Key, words: Text) -> Self {
        let name = match key {
            Key::Escape => text!("keycap-escape"),
            _ => key.label(),
        };
        Self { cap: Cap::Named(name), words }
    }

    pub fn fullscreen() -> Self {
        Self { cap: Cap::Named(fullscreen_key()), words: text!("hint-fullscreen") }
    }

    pub fn arrows(words: Text) -> Self {
        Self { cap: Cap::Arrows(&Direction::ALL), words }
    }

    pub fn up_down(words: Text) -> Self {
        Self { cap: Cap::Arrows(&[Direction::Up, Direction::Down]), words }
    }

    pub fn left_right(words: Text) -> Self {
        Self { cap: Cap::Arrows(&[Direction::Left, Direction::Right]), words }
    }

    fn cap_width(&self) -> f32 {
        let legend = match &self.cap {
            Cap::Named(name) => measure(name),
            Cap::Arrows(directions) => ARROW_WIDTH * directions.len() as f32,
        };
        CAP_HEIGHT.max(legend + 2.0 * CAP_PADDING)
    }

    fn width(&self) -> f32 {
        self.cap_width() + BEFORE_WORDS + measure(&self.words)
    }

    fn draw(&self, pen: &mut Pen, left: Vec2) {
        let palette = pen.palette;
        let cap = Rect::new(left.x, left.y - CAP_HEIGHT / 2.0, self.cap_width(), CAP_HEIGHT);
        let face = RoundedRect::new(cap, 8.0);
        pen.rounded(face, palette.background.faded(0.6));
        pen.rounded(face.outline(1.5), palette.line);
        match &self.cap {
            Cap::Named(name) => pen.text(cap.centre(), TextStyle::body(palette.dim), name),
            Cap::Arrows(directions) => {
                for (index, direction) in directions.iter().enumerate() {
                    let at = cap.grown(-CAP_PADDING).column(index, directions.len(), 0.0).centre();
                    let ahead = direction.vector() * 5.0;
                    let aside = ahead.perpendicular() * 1.2;
                    pen.triangle([at + ahead, at - ahead + aside, at - ahead - aside], palette.dim);
                }
            }
        }
        let style = TextStyle::body(palette.dim).aligned(Align::Left);
        pen.text(vec2(cap.max.x + BEFORE_WORDS, left.y), style, &self.words);
    }
}

/// Hints, broken into lines.
pub struct Hints(Vec<Vec<Hint>>);

impl Hints {
    pub fn new(hints: impl IntoIterator<Item = Hint>, width: f32) -> Self {
        let mut lines: Vec<Vec<Hint>> = Vec::new();
        for hint in hints {
            match lines.last_mut() {
                Some(line) if width_of(line) + BETWEEN_HINTS + hint.width() <= width => {
                    line.push(hint)
                }
                _ => lines.push(vec![hint]),
            }
        }
        Self(lines)
    }

    pub fn height(&self) -> f32 {
        self.0.len() as f32 * LINE_HEIGHT
    }

    /// Centres each line under `top`.
    pub fn draw(&self, pen: &mut Pen, top: Vec2) {
        for (row, line) in self.0.iter().enumerate() {
            let mut left = top + vec2(-width_of(line) / 2.0, (row as f32 + 0.5) * LINE_HEIGHT);
            for hint in line {
                hint.draw(pen, left);
                left.x += hint.width() + BETWEEN_HINTS;
            }
        }
    }
}

fn width_of(line: &[Hint]) -> f32 {
    line.iter().map(|hint| hint.width() + BETWEEN_HINTS).sum::<f32>() - BETWEEN_HINTS
}
