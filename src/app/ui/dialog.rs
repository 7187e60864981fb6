//! A panel over a game: lines of text, then rows of buttons, then its keys.

use super::{Canvas, Column, Page};
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::Text;
use crate::scene::{Colour, Pen, RoundedRect, TextStyle, wrap};

const WIDTH: f32 = 568.0;
const PADDING: f32 = 22.0;
const BUTTON_HEIGHT: f32 = 46.0;
/// The room that is left around a point that must stay in view.
const CLEARANCE: f32 = 23.0;

pub struct Dialog<Item> {
    canvas: Canvas,
    lines: Vec<Line>,
    rows: Vec<Vec<(Item, Text)>>,
    hints: Text,
    /// In pixels, the more important first.
    keep_clear: [Vec2; 2],
}

struct Line {
    text: Text,
    style: TextStyle,
    height: f32,
}

struct Layout<Item> {
    panel: Rect,
    lines: Vec<Vec2>,
    page: Page<Item>,
    hints: Vec2,
}

impl<Item: Copy> Dialog<Item> {
    pub fn new(canvas: Canvas, hints: Text, keep_clear: [Vec2; 2]) -> Self {
        Self { canvas, lines: Vec::new(), rows: Vec::new(), hints, keep_clear }
    }

    pub fn heading(&mut self, text: Text, colour: Colour) {
        let colour = colour.mixed(self.canvas.palette.background, 0.1);
        self.lines.push(Line { text, style: TextStyle::heading(colour), height: 60.0 });
    }

    pub fn figure(&mut self, text: Text, colour: Colour) {
        self.lines.push(Line { text, style: TextStyle::title(colour), height: 92.0 });
    }

    pub fn text(&mut self, text: Text, colour: Colour) {
        let style = TextStyle::body(colour);
        for line in wrap(&text, WIDTH - PADDING) {
            self.lines.push(Line { text: line.into(), style, height: TextStyle::LINE });
        }
    }

    pub fn buttons(&mut self, row: impl IntoIterator<Item = (Item, Text)>) {
        self.rows.push(row.into_iter().collect());
    }

    fn layout_from(&self, corner: Vec2) -> Layout<Item> {
        let inner_corner = corner + vec2(PADDING, PADDING / 2.0);
        let mut column = Column { corner: inner_corner, width: WIDTH - 2.0 * PADDING };
        let lines = self.lines.iter().map(|line| column.tight_row(line.height).centre()).collect();
        column.row(2.0);
        let mut page = Page::new(self.canvas);
        for row in &self.rows {
            page.buttons(column.grid(row.len(), row.len(), BUTTON_HEIGHT), row.iter().cloned());
        }
        let hints = column.row(TextStyle::LINE).centre();
        let panel = Rect { min: corner, max: vec2(corner.x + WIDTH, column.corner.y) };
        Layout { panel, lines, page, hints }
    }

    /// In the middle, or to one side if the middle would hide a point that must stay in view.
    fn layout(&self) -> Layout<Item> {
        let size = self.layout_from(Vec2::ZERO).panel.size();
        let middle = (self.canvas.size - size) * 0.5;
        let aside = if self.canvas.is_tall() {
            vec2(0.0, middle.y - 20.0)
        } else {
            vec2(middle.x - 48.0, 0.0)
        };
        let points = self.keep_clear.map(|pixel| self.canvas.view.to_units(pixel));
        let hidden_from = |&corner: &Vec2| {
            let covered = Rect { min: corner, max: corner + size }.grown(CLEARANCE);
            points.map(|point| covered.contains(point))
        };
        let corners = [middle, middle + aside, middle - aside];
        self.layout_from(corners.into_iter().min_by_key(hidden_from).unwrap_or(middle))
    }

    pub fn page(&self) -> Page<Item> {
        self.layout().page
    }

    pub fn draw(&self, pen: &mut Pen, focus: usize, accent: Colour) {
        let layout = self.layout();
        let panel = RoundedRect::new(layout.panel, 16.0);
        pen.rounded(panel, pen.palette.background);
        pen.rounded(panel.outline(2.0), pen.palette.line.mixed(accent, 0.3));
        for (line, at) in self.lines.iter().zip(layout.lines) {
            pen.text(at, line.style, &line.text);
        }
        layout.page.draw(pen, Some(focus), accent);
        pen.text(layout.hints, TextStyle::body(pen.palette.dim), &self.hints);
    }
}
