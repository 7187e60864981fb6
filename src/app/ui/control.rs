//! One control of a page, and how it is drawn.

use super::cell::Cell;
use super::surface;
use crate::geometry::{Rect, vec2};
use crate::messages::Text;
use crate::scene::{Align, Colour, Hue, Pen, RoundedRect, TextStyle, measure};

const INSET: f32 = 18.0;
/// The least share of a chooser that its label takes, so that the dials of a list line up.
const LABEL_SHARE: f32 = 0.38;
const MAX_DIAL_WIDTH: f32 = 330.0;
/// The width of the part at each end of a name that steps to another name.
const NAME_ARROW_WIDTH: f32 = 46.0;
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
    /// Who is playing. It is a button, with arrows at its ends if there are others to step to.
    Name {
        name: Text,
        has_arrows: bool,
    },
    /// A button that the screen draws.
    Card,
    /// Steps like a chooser, but the screen draws it and takes its clicks.
    Custom,
}

impl Weight {
    pub fn height(self) -> f32 {
        match self {
            Self::Main => 64.0,
            Self::Usual => 48.0,
        }
    }
}

pub fn draw_button(pen: &mut Pen, rect: Rect, label: &str, weight: Weight, is_hovered: bool) {
    let palette = pen.palette;
    let style = match weight {
        Weight::Main => {
            surface::draw_main(pen, rect, is_hovered);
            let is_large = rect.size().y >= Weight::Main.height();
            let style = if is_large { TextStyle::heading } else { TextStyle::label };
            style(palette.background)
        }
        Weight::Usual => {
            surface::draw_raised(pen, rect, is_hovered);
            TextStyle::body(palette.text.lighter(0.5))
        }
    };
    pen.text_within(rect.centre(), rect.size().x - INSET, style, label);
}

impl Control {
    /// Whether the sideways keys turn it, and so cannot move the focus off it.
    pub fn steps(&self) -> bool {
        use ControlKind::*;
        matches!(self.kind, Chooser { .. } | Name { has_arrows: true, .. } | Custom)
    }

    /// The step that a click at `x` makes: -1 or 1, or 0 for a plain press.
    pub fn step_at(&self, x: f32) -> isize {
        let dial = self.dial();
        let left_arrow = dial.min.x - INSET..dial.min.x + dial.size().x / 3.0;
        match self.kind {
            ControlKind::Chooser { .. } if left_arrow.contains(&x) => -1,
            ControlKind::Chooser { .. } => 1,
            ControlKind::Name { has_arrows: true, .. } if x < dial.min.x + NAME_ARROW_WIDTH => -1,
            ControlKind::Name { has_arrows: true, .. } if x > dial.max.x - NAME_ARROW_WIDTH => 1,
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

    pub fn draw(&self, pen: &mut Pen, is_focused: bool, is_hovered: bool) {
        let palette = pen.palette;
        let rect = self.rect;
        match &self.kind {
            ControlKind::Custom => return,
            ControlKind::Card | ControlKind::Button(..) => {}
            ControlKind::Tile(_) => surface::draw_raised(pen, rect, is_hovered),
            _ if is_hovered || is_focused => surface::draw_raised(pen, rect, is_hovered),
            ControlKind::Row(_) | ControlKind::Name { .. } => {}
            ControlKind::Chooser { .. } => surface::draw_flat(pen, rect),
        }
        match &self.kind {
            ControlKind::Button(label, weight) => {
                draw_button(pen, rect, label, *weight, is_hovered)
            }
            ControlKind::Tile(cells) | ControlKind::Row(cells) => {
                cells.iter().for_each(|cell| cell.draw(pen, rect, palette.text, palette.dim));
            }
            ControlKind::Chooser { label, value, level } => {
                if let Some(label) = label {
                    let style = TextStyle::body(palette.text).aligned(Align::Left);
                    pen.text(vec2(rect.min.x + INSET, rect.centre().y), style, label);
                }
                self.draw_dial(pen, value, *level);
            }
            ControlKind::Name { name, has_arrows } => self.draw_name(pen, name, *has_arrows),
            ControlKind::Card | ControlKind::Custom => {}
        }
        if is_focused {
            surface::draw_focus(pen, rect);
        }
    }

    fn draw_arrows(&self, pen: &mut Pen) {
        let dial = self.dial();
        let y = dial.centre().y;
        pen.chevron(vec2(dial.min.x + INSET, y), vec2(-1.0, 0.0), 7.0, pen.palette.dim);
        pen.chevron(vec2(dial.max.x - INSET, y), vec2(1.0, 0.0), 7.0, pen.palette.dim);
    }

    fn draw_dial(&self, pen: &mut Pen, value: &str, level: Option<f32>) {
        let dial = self.dial();
        let style = TextStyle::label(pen.palette.text);
        self.draw_arrows(pen);
        let Some(level) = level else {
            return pen.text_within(dial.centre(), dial.size().x - 3.2 * INSET, style, value);
        };

        let y = dial.centre().y;
        let figure = vec2(dial.max.x - 2.5 * INSET, y);
        pen.text(figure, style.aligned(Align::Right), value);
        let meter = Rect { min: vec2(dial.min.x + 2.5 * INSET, y), max: figure - vec2(60.0, 0.0) };
        let lit_bars = (level * LEVEL_BARS as f32).round() as usize;
        for bar in 0..LEVEL_BARS {
            let column = meter.column(bar, LEVEL_BARS, 6.0);
            let height = if bar < lit_bars { 20.0 } else { 4.0 };
            let colour = if bar < lit_bars { pen.palette.hue(Hue::Cyan) } else { pen.palette.dim };
            let bar = Rect::around(column.centre(), vec2(column.size().x, height));
            pen.rounded(RoundedRect::new(bar, 3.0), colour);
        }
    }

    /// The name, after a small figure of a person.
    fn draw_name(&self, pen: &mut Pen, name: &str, has_arrows: bool) {
        const FIGURE_ROOM: f32 = 28.0;
        if has_arrows {
            self.draw_arrows(pen);
        }
        let ink: Colour = pen.palette.text;
        let room = self.rect.size().x - FIGURE_ROOM - if has_arrows { 3.2 * INSET } else { INSET };
        let style = pen.fitted(TextStyle::body(ink).aligned(Align::Left), name, room);
        let left =
            self.rect.centre() - vec2((pen.text_width(style, name) + FIGURE_ROOM) / 2.0, 0.0);
        let cyan = pen.palette.hue(Hue::Cyan);
        pen.disc(left + vec2(9.0, -5.5), 5.0, cyan);
        pen.line(left + vec2(4.5, 6.0), left + vec2(13.5, 6.0), 4.5, cyan);
        pen.text(left + vec2(FIGURE_ROOM, 0.0), style, name);
    }
}
