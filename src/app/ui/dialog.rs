//! A panel over a game: lines of text, then rows of buttons, then its keys.

use super::{Column, Page};
use crate::app::Shared;
use crate::geometry::{Rect, Vec2, vec2};
use crate::scene::{Colour, Lettering, Pen, Slab, wrap};

const WIDTH: f32 = 568.0;
const PADDING: f32 = 22.0;
const BUTTON_HEIGHT: f32 = 46.0;
/// The room that is left around a point that must stay in view.
const CLEARANCE: f32 = 23.0;

pub struct Dialog<A> {
    /// Each with its height.
    lines: Vec<(String, Lettering, f32)>,
    rows: Vec<Vec<(A, &'static str)>>,
    keys: &'static str,
    /// In pixels, the more important first.
    keep_clear: [Vec2; 2],
}

struct Layout<A> {
    panel: Rect,
    lines: Vec<Vec2>,
    page: Page<A>,
    keys: Vec2,
}

impl<A: Copy> Dialog<A> {
    pub fn new(heading: &str, colour: Colour, keys: &'static str, keep_clear: [Vec2; 2]) -> Self {
        let lines = vec![(heading.to_owned(), Lettering::heading(colour), 60.0)];
        Self { lines, rows: Vec::new(), keys, keep_clear }
    }

    pub fn figure(&mut self, text: String, colour: Colour) {
        self.lines.push((text, Lettering::title(colour), 92.0));
    }

    pub fn text(&mut self, text: &str, colour: Colour) {
        let lines = wrap(text, WIDTH - PADDING);
        self.lines
            .extend(lines.map(|line| (line.to_owned(), Lettering::body(colour), Lettering::LINE)));
    }

    pub fn buttons(&mut self, row: impl IntoIterator<Item = (A, &'static str)>) {
        self.rows.push(row.into_iter().collect());
    }

    fn layout_from(&self, corner: Vec2) -> Layout<A> {
        let mut column =
            Column { corner: corner + vec2(PADDING, PADDING / 2.0), width: WIDTH - 2.0 * PADDING };
        let lines = self.lines.iter().map(|line| column.tight_row(line.2).centre()).collect();
        column.row(2.0);
        let mut page = Page::default();
        for row in &self.rows {
            page.buttons(column.grid(row.len(), row.len(), BUTTON_HEIGHT), row.iter().copied());
        }
        let keys = column.row(Lettering::LINE).centre();
        Layout {
            panel: Rect { min: corner, max: vec2(corner.x + WIDTH, column.corner.y) },
            lines,
            page,
            keys,
        }
    }

    /// In the middle, or to one side if the middle would hide the ball, the head or the food.
    fn layout(&self, shared: &Shared) -> Layout<A> {
        let (canvas, size) = (shared.canvas(), self.layout_from(Vec2::ZERO).panel.size());
        let (middle, points) =
            ((canvas.size - size) * 0.5, self.keep_clear.map(|it| canvas.view.to_units(it)));
        let aside =
            if canvas.is_tall() { vec2(0.0, middle.y - 20.0) } else { vec2(middle.x - 48.0, 0.0) };
        let hides = |&min: &Vec2| {
            points.map(|point| Rect { min, max: min + size }.grown(CLEARANCE).contains(point))
        };
        self.layout_from(
            [middle, middle + aside, middle - aside]
                .into_iter()
                .min_by_key(hides)
                .unwrap_or(middle),
        )
    }

    pub fn page(&self, shared: &Shared) -> Page<A> {
        self.layout(shared).page
    }

    pub fn draw(&self, pen: &mut Pen, shared: &Shared, focus: usize, accent: Colour) {
        let Layout { panel, lines, page, keys } = self.layout(shared);
        pen.slab(Slab::rounded(panel, 16.0), pen.palette.ground);
        pen.slab(Slab::rounded(panel, 16.0).outline(2.0), pen.palette.line.mixed(accent, 0.3));
        for ((text, lettering, _), at) in self.lines.iter().zip(lines) {
            pen.text(at, *lettering, text);
        }
        page.draw(pen, shared, Some(focus), accent);
        pen.text(keys, Lettering::body(pen.palette.dim), self.keys);
    }
}
