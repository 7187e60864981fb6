//! One control of a page, and how it is drawn.

use super::cell::Cell;
use super::surface;
use crate::geometry::{Rect, vec2};
use crate::messages::Text;
use crate::scene::{Align, Colour, Pen, TextStyle, measure};

const INSET: f32 = 18.0;
/// The least share of a chooser that its label takes, so that the dials of a list line up.
const LABEL_SHARE: f32 = 0.38;
const MAX_DIAL_WIDTH: f32 = 330.0;
const LEVEL_BARS: usize = 10;

pub struct Control {
    pub rect: Rect,
    pub kind: ControlKind,
}

/// How much a button asks to be pressed.
#[derive(Clone, Copy, PartialEq)]
pub enum Weight {
    /// The one that most people want.
    Main,
    Usual,
    Quiet,
}

pub enum ControlKind {
    Button(Text, Weight),
    /// A button with words in columns.
    Tile(Vec<Cell>),
    /// A row of a table. It has no body until it is pointed at.
    Row(Vec<Cell>),
    /// A value that steps left and right.
    Chooser {
        label: Option<Text>,
        value: Text,
        /// From 0 to 1, for a value that is an amount.
        level: Option<f32>,
    },
    /// Steps like a chooser, but the screen draws it and takes its clicks.
    Custom,
}

impl Weight {
    pub fn height(self) -> f32 {
        match self {
            Self::Main => 64.0,
            Self::Usual => 48.0,
            Self::Quiet => 42.0,
        }
    }
}

impl Control {
    /// Whether the sideways keys turn it, and so cannot move the focus off it.
    pub fn steps(&self) -> bool {
        matches!(self.kind, ControlKind::Chooser { .. } | ControlKind::Custom)
    }

    /// The step that a click at `x` makes: -1 or 1 on a chooser, and otherwise 0.
    pub fn step_at(&self, x: f32) -> isize {
        let dial = self.dial();
        let left_arrow = dial.min.x - INSET..dial.min.x + dial.size().x / 3.0;
        match self.kind {
            ControlKind::Chooser { .. } if left_arrow.contains(&x) => -1,
            ControlKind::Chooser { .. } => 1,
            _ => 0,
        }
    }

    /// The part of a chooser that holds its arrows and value.
    fn dial(&self) -> Rect {
        let ControlKind::Chooser { label: Some(label), .. } = &self.kind else { return self.rect };
        let width = self.rect.size().x;
        let usual = (LABEL_SHARE * width).max(width - MAX_DIAL_WIDTH);
        let label_width = usual.max(INSET + measure(label));
        Rect { min: self.rect.min + vec2(label_width, 0.0), ..self.rect }
    }

    pub fn draw(&self, pen: &mut Pen, focused: bool, hovered: bool, accent: Colour) {
        self.draw_body(pen, focused, hovered, accent);
        let palette = pen.palette;
        let ink = |usual| if focused { palette.background } else { usual };
        let middle = self.rect.centre();
        match &self.kind {
            ControlKind::Button(label, weight) => {
                let style = match weight {
                    Weight::Main => TextStyle::heading(ink(accent.lighter(0.3))),
                    Weight::Quiet if !hovered => TextStyle::label(ink(palette.dim)),
                    _ => TextStyle::label(ink(palette.text)),
                };
                pen.text(middle, pen.fitted(style, label, self.rect.size().x - INSET), label);
            }
            ControlKind::Tile(cells) | ControlKind::Row(cells) => {
                for cell in cells {
                    cell.draw(pen, self.rect, ink(palette.text), ink(palette.dim));
                }
            }
            ControlKind::Chooser { label, value, level } => {
                if let Some(label) = label {
                    let style = TextStyle::body(ink(palette.text)).aligned(Align::Left);
                    pen.text(vec2(self.rect.min.x + INSET, middle.y), style, label);
                }
                self.draw_dial(pen, value, *level, ink(palette.text), ink(accent));
            }
            ControlKind::Custom => {}
        }
    }

    fn draw_body(&self, pen: &mut Pen, focused: bool, hovered: bool, accent: Colour) {
        let rect = self.rect;
        match self.kind {
            ControlKind::Custom => {}
            _ if focused && hovered => surface::draw_lit(pen, rect, accent.lighter(0.2)),
            _ if focused => surface::draw_lit(pen, rect, accent),
            _ if hovered => surface::draw_raised(pen, rect, accent, 1.0),
            ControlKind::Row(_) => {}
            ControlKind::Button(_, Weight::Main) => surface::draw_raised(pen, rect, accent, 0.7),
            ControlKind::Button(_, Weight::Quiet) | ControlKind::Chooser { .. } => {
                surface::draw_flat(pen, rect)
            }
            _ => surface::draw_raised(pen, rect, accent, 0.0),
        }
    }

    fn draw_dial(&self, pen: &mut Pen, value: &str, level: Option<f32>, ink: Colour, trim: Colour) {
        let dial = self.dial();
        let y = dial.centre().y;
        pen.chevron(vec2(dial.min.x + INSET, y), vec2(-1.0, 0.0), 7.0, trim);
        pen.chevron(vec2(dial.max.x - INSET, y), vec2(1.0, 0.0), 7.0, trim);
        let Some(level) = level else {
            return pen.text(dial.centre(), TextStyle::label(ink), value);
        };

        let figure = vec2(dial.max.x - 2.5 * INSET, y);
        pen.text(figure, TextStyle::label(ink).aligned(Align::Right), value);
        let meter = Rect { min: vec2(dial.min.x + 2.5 * INSET, y), max: figure - vec2(66.0, 0.0) };
        let lit_bars = (level * LEVEL_BARS as f32).round() as usize;
        for bar in 0..LEVEL_BARS {
            let place = meter.column(bar, LEVEL_BARS, 6.0);
            let height = if bar < lit_bars { 20.0 } else { 4.0 };
            pen.block(Rect::around(place.centre(), vec2(place.size().x, height)), trim);
        }
    }
}
