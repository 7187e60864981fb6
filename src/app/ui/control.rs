//! One control of a page, and how it is drawn.

use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::Text;
use crate::scene::{Align, Colour, Pen, RoundedRect, TextStyle};

const CORNER: f32 = 10.0;
const INSET: f32 = 20.0;
/// The share of a chooser that its label takes.
const LABEL_SHARE: f32 = 0.42;

pub struct Control {
    pub rect: Rect,
    pub kind: ControlKind,
}

pub enum ControlKind {
    Button(Vec<Cell>),
    /// A button with no box until it is pointed at, for the rows of a table.
    Row(Vec<Cell>),
    /// A value that steps left and right.
    Chooser {
        label: Option<Text>,
        value: Text,
    },
    /// Steps like a chooser, but the screen draws it and takes its clicks.
    Custom,
}

/// A piece of text in a button or a row.
#[derive(Clone)]
pub struct Cell {
    pub text: Text,
    /// In widths of a digit, from the middle, so that columns stay in step with the font's size.
    pub offset: f32,
    pub align: Align,
}

impl Cell {
    pub fn centred(text: Text) -> Self {
        Self { text, offset: 0.0, align: Align::Centre }
    }

    pub fn draw(&self, pen: &mut Pen, middle: Vec2, colour: Colour) {
        let style = TextStyle::body(colour).aligned(self.align);
        let at = middle + vec2(self.offset * pen.text_width(style, 0), 0.0);
        pen.text(at, style, &self.text);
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
        let has_label = matches!(self.kind, ControlKind::Chooser { label: Some(_), .. });
        let label_width = if has_label { LABEL_SHARE * self.rect.size().x } else { 0.0 };
        Rect { min: self.rect.min + vec2(label_width, 0.0), ..self.rect }
    }

    pub fn draw(&self, pen: &mut Pen, focused: bool, hovered: bool, accent: Colour) {
        let palette = pen.palette;
        let rounded = RoundedRect::new(self.rect, CORNER);
        // The focus is a filled box among hollow ones, so it does not rest on colour.
        match self.kind {
            ControlKind::Custom => {}
            _ if focused => pen.rounded(
                rounded,
                accent.mixed(palette.background, if hovered { 0.04 } else { 0.12 }),
            ),
            ControlKind::Row(_) if !hovered => {}
            _ => {
                pen.rounded(rounded, palette.panel.mixed(accent, if hovered { 0.18 } else { 0.0 }));
                pen.rounded(rounded.outline(2.0), if hovered { accent } else { palette.line });
            }
        }

        let ink = |usual| if focused { palette.background } else { usual };
        let middle = self.rect.centre();
        match &self.kind {
            ControlKind::Button(cells) | ControlKind::Row(cells) => {
                cells.iter().for_each(|cell| cell.draw(pen, middle, ink(palette.text)));
            }
            ControlKind::Chooser { label, value } => {
                if let Some(label) = label {
                    let style = TextStyle::body(ink(palette.dim)).aligned(Align::Left);
                    pen.text(vec2(self.rect.min.x + INSET, middle.y), style, label);
                }
                let dial = self.dial();
                pen.text(dial.centre(), TextStyle::body(ink(palette.text)), value);
                for (x, toward) in [(dial.min.x + INSET, -1.0), (dial.max.x - INSET, 1.0)] {
                    pen.chevron(vec2(x, middle.y), vec2(toward, 0.0), 8.0, ink(accent));
                }
            }
            ControlKind::Custom => {}
        }
    }
}
