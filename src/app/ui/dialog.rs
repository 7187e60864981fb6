//! A panel over a game: lines of text and figures, then rows of buttons, then its keys.

use super::{Canvas, Cell, Column, GAP, Hint, Hints, Page, Weight, surface};
use crate::geometry::{Rect, Vec2, ease, vec2};
use crate::messages::Text;
use crate::scene::{Colour, Hue, Pen, TextStyle, wrap};

const WIDTH: f32 = 600.0;
const PADDING: f32 = 24.0;
const INNER_WIDTH: f32 = WIDTH - 2.0 * PADDING;
const STRIP_LINES_WIDTH: f32 = 600.0;
/// Of a strip's buttons, which stand to the right of its lines.
const STRIP_BUTTONS_WIDTH: f32 = 300.0;
/// From the middle of the canvas to a strip's outer edge: at the field's foot, and under its band.
const STRIP_EDGES: [f32; 2] = [296.0, -266.0];
/// What a game's band of figures takes above its field, in a tall window.
const BAND_ROOM: f32 = 150.0;
/// The room that a point needs to stay in view.
const CLEARANCE: f32 = 30.0;

/// What a dialog tries not to hide. Places are in pixels.
#[derive(Clone, Copy)]
pub struct KeepClear {
    /// The more important first.
    pub points: [Vec2; 2],
    /// The room that marks and words take around the first point, in the canvas's units.
    pub marks_reach: f32,
    /// A tall window has room above and below it.
    pub field: Rect,
}

pub struct Dialog<Item> {
    canvas: Canvas,
    accent: Colour,
    lines: Vec<Line>,
    rows: Vec<(Weight, Vec<(Item, Text)>)>,
    hints: Hints,
    keep_clear: KeepClear,
    is_strip: bool,
}

enum Line {
    Words {
        text: Text,
        style: TextStyle,
        height: f32,
    },
    Gap,
    /// The score, with a light behind it.
    Figure(Text),
    /// A row of a table, with the colour of its bold words.
    Row(Vec<Cell>, Colour),
    /// Side by side, each a name and a value.
    Statistics(Vec<(Text, Text)>),
    /// Side by side, each a goal and how far its star has arrived, from 0 to 1.
    Stars(Vec<(Text, f32)>),
    /// In one low row, each a goal and whether its star has been earned.
    Goals(Vec<(Text, bool)>),
}

struct Layout<Item> {
    panel: Rect,
    lines: Vec<Rect>,
    page: Page<Item>,
    hints: Rect,
}

impl Line {
    fn height(&self) -> f32 {
        match self {
            Self::Words { height, .. } => *height,
            Self::Gap => GAP,
            Self::Figure(_) => 96.0,
            Self::Row(..) => 38.0,
            Self::Statistics(_) => 78.0,
            Self::Stars(_) => 112.0,
            Self::Goals(_) => 36.0,
        }
    }

    fn draw(&self, pen: &mut Pen, place: Rect, accent: Colour) {
        let palette = pen.palette;
        let middle = place.centre();
        match self {
            Self::Words { text, style, .. } => {
                pen.text(middle, pen.fitted(*style, text, place.size().x), text);
            }
            Self::Gap => {}
            Self::Figure(text) => {
                let style = pen.fitted(TextStyle::title(palette.text), text, INNER_WIDTH);
                let core = Rect::around(middle, vec2(pen.text_width(style, text) / 2.0, 0.0));
                pen.glow_around(core, 100.0, accent.faded(0.22));
                pen.text(middle, style, text);
            }
            Self::Row(cells, colour) => {
                cells.iter().for_each(|cell| cell.draw(pen, place, *colour, palette.dim));
            }
            Self::Stars(goals) => {
                for (index, (goal, arrival)) in goals.iter().enumerate() {
                    let tile = place.column(index, goals.len(), 0.0).centre();
                    let star = tile - vec2(0.0, 14.0);
                    pen.goal_star(star, 32.0, false);
                    if *arrival > 0.0 {
                        pen.glow(star, 70.0, palette.hue(Hue::Gold).faded(0.3 * arrival));
                        pen.goal_star(star, 32.0 * (arrival + 0.5 * ease::hump(*arrival)), true);
                    }
                    let ink = if *arrival > 0.0 { palette.text } else { palette.dim };
                    pen.text(tile + vec2(0.0, 36.0), TextStyle::body(ink), goal);
                }
            }
            Self::Goals(goals) => {
                for (index, (goal, is_earned)) in goals.iter().enumerate() {
                    let tile = place.column(index, goals.len(), 0.0).centre();
                    let style =
                        TextStyle::body(if *is_earned { palette.text } else { palette.dim });
                    let star = tile - vec2(pen.text_width(style, goal) / 2.0 + 2.0, 0.0);
                    pen.goal_star(star, 13.0, *is_earned);
                    pen.text(tile + vec2(15.0, 0.0), style, goal);
                }
            }
            Self::Statistics(figures) => {
                let strip = Rect { min: place.min + vec2(0.0, GAP), ..place };
                for (index, (name, value)) in figures.iter().enumerate() {
                    let tile = strip.column(index, figures.len(), 0.0);
                    if index > 0 {
                        pen.block(Rect::new(tile.min.x, tile.min.y + 8.0, 2.0, 50.0), palette.line);
                    }
                    pen.text(
                        tile.centre() - vec2(0.0, 14.0),
                        TextStyle::label(palette.text),
                        value,
                    );
                    pen.text(tile.centre() + vec2(0.0, 14.0), TextStyle::body(palette.dim), name);
                }
            }
        }
    }
}

impl<Item: Copy> Dialog<Item> {
    pub fn new(canvas: Canvas, accent: Colour, keep_clear: KeepClear) -> Self {
        let hints = Hints::new([], INNER_WIDTH);
        Self {
            canvas,
            accent,
            lines: Vec::new(),
            rows: Vec::new(),
            hints,
            keep_clear,
            is_strip: false,
        }
    }

    /// Makes it low and wide, at the edge of the field. A tall window has room for the usual shape.
    pub fn make_strip(&mut self) {
        self.is_strip = !self.canvas.is_tall();
    }

    pub fn heading(&mut self, text: Text) {
        self.lines.push(Line::Words { text, style: TextStyle::heading(self.accent), height: 56.0 });
    }

    pub fn figure(&mut self, text: Text) {
        self.lines.push(Line::Figure(text));
    }

    pub fn text(&mut self, text: Text, colour: Colour) {
        let style = TextStyle::body(colour);
        let width = if self.is_strip { STRIP_LINES_WIDTH } else { INNER_WIDTH };
        for line in wrap(&text, width) {
            self.lines.push(Line::Words { text: line.into(), style, height: 30.0 });
        }
    }

    pub fn gap(&mut self) {
        self.lines.push(Line::Gap);
    }

    /// A row of a table, whose bold words have this `colour`.
    pub fn row(&mut self, cells: Vec<Cell>, colour: Colour) {
        self.lines.push(Line::Row(cells, colour));
    }

    /// Each is a name and a value.
    pub fn statistics(&mut self, figures: impl IntoIterator<Item = (Text, Text)>) {
        self.lines.push(Line::Statistics(figures.into_iter().collect()));
    }

    /// Each is a goal, and how far its star has arrived, from 0 to 1.
    pub fn stars(&mut self, goals: impl IntoIterator<Item = (Text, f32)>) {
        self.lines.push(Line::Stars(goals.into_iter().collect()));
    }

    /// Each is a goal, and whether its star has been earned.
    pub fn goals(&mut self, goals: impl IntoIterator<Item = (Text, bool)>) {
        self.lines.push(Line::Goals(goals.into_iter().collect()));
    }

    pub fn buttons(&mut self, weight: Weight, row: impl IntoIterator<Item = (Item, Text)>) {
        self.rows.push((weight, row.into_iter().collect()));
    }

    pub fn hints(&mut self, hints: impl IntoIterator<Item = Hint>) {
        self.hints = Hints::new(hints, INNER_WIDTH);
    }

    fn layout_from(&self, corner: Vec2) -> Layout<Item> {
        let mut column = Column { corner: corner + vec2(PADDING, 16.0), width: INNER_WIDTH };
        let lines = self.lines.iter().map(|line| column.tight_row(line.height())).collect();
        column.row(2.0);
        let page = self.page_in(&mut column);
        let hints = column.row(self.hints.height());
        let panel = Rect { min: corner, max: vec2(corner.x + WIDTH, column.corner.y) };
        Layout { panel, lines, page, hints }
    }

    fn page_in(&self, column: &mut Column) -> Page<Item> {
        let mut page = Page::new(self.canvas);
        for (weight, row) in &self.rows {
            page.buttons(column, *weight, row.iter().cloned());
        }
        page
    }

    /// At the foot of the field, or at its head if that hides less.
    fn strip_layout(&self) -> Layout<Item> {
        let height = self.lines.iter().map(Line::height).sum::<f32>() + 2.0 * GAP;
        let size = vec2(STRIP_LINES_WIDTH + STRIP_BUTTONS_WIDTH + 3.0 * PADDING, height);
        let places = STRIP_EDGES.map(|edge| {
            let down = edge - (height / 2.0).copysign(edge);
            Rect::around(self.canvas.size * 0.5 + vec2(0.0, down), size)
        });
        let panel = std::cmp::min_by_key(places[0], places[1], |&place| self.hidden_by(place));

        let mut column =
            Column { corner: panel.min + vec2(PADDING, GAP), width: STRIP_LINES_WIDTH };
        let lines = self.lines.iter().map(|line| column.tight_row(line.height())).collect();
        let mut trial = Column { corner: Vec2::ZERO, width: STRIP_BUTTONS_WIDTH };
        self.page_in(&mut trial);
        let buttons_top = panel.centre().y - (trial.corner.y - GAP) / 2.0;
        let corner = vec2(panel.max.x - PADDING - STRIP_BUTTONS_WIDTH, buttons_top);
        let page = self.page_in(&mut Column { corner, ..trial });
        Layout { panel, lines, page, hints: Rect { min: panel.max, ..panel } }
    }

    /// In the middle, or else wherever it hides least.
    fn layout(&self) -> Layout<Item> {
        if self.is_strip {
            return self.strip_layout();
        }
        let canvas = self.canvas;
        let size = self.layout_from(Vec2::ZERO).panel.size();
        let middle = Rect::around(canvas.size * 0.5, size);
        let room = (canvas.window_rect().size() - size) * 0.5 - Vec2::splat(GAP);
        let aside = if canvas.is_tall() { 0.0 } else { middle.min.x - 48.0 };
        let field_top = canvas.view.to_units(self.keep_clear.field.min).y;
        let field_bottom = canvas.view.to_units(self.keep_clear.field.max).y;
        let down = room.y.min(field_bottom + CLEARANCE + GAP - middle.min.y).max(0.0);
        let up = room.y.min(middle.max.y - field_top + BAND_ROOM).max(0.0);
        let shifts = [0.0, down, -up].map(|y| [0.0, aside, -aside].map(|x| vec2(x, y)));
        let places = shifts.into_iter().flatten().map(|shift| middle.moved(shift));
        self.layout_from(places.min_by_key(|&place| self.hidden_by(place)).unwrap_or(middle).min)
    }

    /// How much a panel at `place` would hide. Less is better.
    fn hidden_by(&self, place: Rect) -> impl Ord + use<Item> {
        let view = self.canvas.view;
        let points = self.keep_clear.points.map(|pixel| view.to_units(pixel));
        let [hidden, crowded] = [CLEARANCE, self.keep_clear.marks_reach]
            .map(|room| points.map(|point| place.grown(room).contains(point)));
        let field = self.keep_clear.field;
        let covers_field = self.canvas.is_tall() && place.contains(view.to_units(field.centre()));
        (hidden, covers_field, crowded[0])
    }

    pub fn page(&self) -> Page<Item> {
        self.layout().page
    }

    pub fn draw(&self, pen: &mut Pen, focus: usize) {
        let layout = self.layout();
        surface::draw_panel(pen, layout.panel, self.accent);
        for (line, place) in self.lines.iter().zip(layout.lines) {
            line.draw(pen, place, self.accent);
        }
        layout.page.draw(pen, Some(focus), self.accent);
        self.hints.draw(pen, vec2(layout.hints.centre().x, layout.hints.min.y));
    }
}
