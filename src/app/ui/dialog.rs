//! A panel over a game: lines of text and figures, and then buttons.
//!
//! A card has its main button at one position whatever it holds, and grows up and down from there.
//! A strip lies along an edge of the field, so that the field can be studied. Its main button is
//! in the middle, where a pointer leaves the paddles for the serve.

use super::line::Line;
use super::{Canvas, Column, GAP, Hint, Page, Weight, surface};
use crate::app::input::Action;
use crate::app::sound_queue::SoundQueue;
use crate::geometry::{Rect, Vec2, vec2};
use crate::messages::Text;
use crate::scene::{Colour, Pen, TextStyle, measure, wrap};

const PADDING: f32 = 28.0;
const CARD_INNER_WIDTH: f32 = 520.0;
/// The top of a card's main button, in a wide canvas and in a tall one.
const MAIN_BUTTON_TOP: [f32; 2] = [446.0, 892.0];
const NAME_SIZE: Vec2 = vec2(440.0, 40.0);
const STRIP_WIDTH: f32 = 1120.0;
/// The widths of a strip's parts, from the left.
const STRIP_LINES_WIDTH: f32 = 430.0;
const STRIP_MAIN_WIDTH: f32 = 170.0;
const STRIP_ASIDE_WIDTH: f32 = 300.0;
const STRIP_BUTTON_WIDTH: f32 = 116.0;
/// From the middle of the canvas to a strip's outer edge: at the field's foot, and under its band.
const STRIP_EDGES: [f32; 2] = [296.0, -266.0];
/// The room that a point needs to stay in view.
const CLEARANCE: f32 = 30.0;
/// A pointer that has moved less than this is still where the game left it.
const POINTER_SLACK: f32 = 12.0;

pub struct Dialog<Item> {
    canvas: Canvas,
    /// The pixels that a strip tries not to hide, the more important first. A card has none.
    keep_clear: Option<[Vec2; 2]>,
    lines: Vec<Line>,
    /// How many of the lines a strip has left of its main button. The others are on the right.
    left_lines: Option<usize>,
    main: (Item, Text),
    rows: Vec<Vec<(Item, Text)>>,
    /// With whether there are other names to step to.
    name: Option<(Item, Text, bool)>,
    hints: Vec<Hint>,
    dims_game: bool,
    /// Whether a click that is not aimed at another button presses the main one.
    pub takes_any_click: bool,
}

/// What a dialog remembers from one action to the next.
#[derive(Default)]
pub struct DialogState {
    focus: usize,
    /// Where the pointer was when the dialog appeared, until it moves away from there.
    resting_pointer: Option<Vec2>,
}

struct Layout<Item> {
    panel: Rect,
    lines: Vec<Rect>,
    page: Page<Item>,
}

impl DialogState {
    pub fn new(canvas: Canvas) -> Self {
        Self { focus: 0, resting_pointer: canvas.pointer }
    }
}

impl<Item: Copy> Dialog<Item> {
    /// Over a game that is dimmed.
    pub fn card(canvas: Canvas, main: (Item, Text)) -> Self {
        Self {
            canvas,
            keep_clear: None,
            lines: Vec::new(),
            left_lines: None,
            main,
            rows: Vec::new(),
            name: None,
            hints: Vec::new(),
            dims_game: !canvas.is_tall(),
            takes_any_click: false,
        }
    }

    /// It has room for one other button. A tall window has a card under the field instead.
    pub fn strip(canvas: Canvas, main: (Item, Text), keep_clear: [Vec2; 2]) -> Self {
        let keep_clear = (!canvas.is_tall()).then_some(keep_clear);
        Self { keep_clear, dims_game: false, ..Self::card(canvas, main) }
    }

    pub fn add(&mut self, line: Line) {
        self.lines.push(line);
    }

    /// The lines that follow stand on the right of a strip.
    pub fn begin_aside(&mut self) {
        self.left_lines = Some(self.lines.len());
    }

    fn line_width(&self) -> f32 {
        match (self.keep_clear, self.left_lines) {
            (None, _) => CARD_INNER_WIDTH,
            (Some(_), None) => STRIP_LINES_WIDTH,
            (Some(_), Some(_)) => STRIP_ASIDE_WIDTH,
        }
    }

    /// Adds a sentence, on as many lines as it needs.
    pub fn text(&mut self, text: Text, colour: Colour) {
        self.wrapped(&text, TextStyle::body(colour));
    }

    pub fn bold_text(&mut self, text: Text, colour: Colour) {
        self.wrapped(&text, TextStyle::label(colour));
    }

    fn wrapped(&mut self, text: &str, style: TextStyle) {
        let width_as_body = self.line_width() * measure(text) / style.measure(text);
        for line in wrap(text, width_as_body) {
            self.add(Line::Words(line.into(), style, TextStyle::LINE));
        }
    }

    pub fn heading(&mut self, text: Text, colour: Colour) {
        self.add(match self.keep_clear {
            Some(_) => Line::Words(text, TextStyle::heading(colour), 44.0),
            None => Line::Words(text, TextStyle::title(colour), 62.0),
        });
    }

    pub fn buttons(&mut self, row: impl IntoIterator<Item = (Item, Text)>) {
        self.rows.push(row.into_iter().collect());
    }

    pub fn name(&mut self, item: Item, name: Text, has_others: bool) {
        self.name = Some((item, name, has_others));
    }

    pub fn hints(&mut self, hints: impl IntoIterator<Item = Hint>) {
        self.hints.extend(hints);
    }

    fn card_layout(&self) -> Layout<Item> {
        let main_top = MAIN_BUTTON_TOP[usize::from(self.canvas.is_tall())];
        let lines_top = main_top - 16.0 - height_of(&self.lines);
        let mut column = self.canvas.column(main_top, CARD_INNER_WIDTH);
        let mut page = Page::new(self.canvas);
        page.buttons(&mut column, Weight::Main, [self.main.clone()]);
        column.corner.y += 2.0;
        for row in &self.rows {
            page.buttons(&mut column, Weight::Usual, row.iter().cloned());
        }
        if let Some((item, name, has_others)) = self.name.clone() {
            page.name(
                item,
                Rect::around(column.row(NAME_SIZE.y).centre(), NAME_SIZE),
                name,
                has_others,
            );
        }
        let panel = Rect {
            min: vec2(column.corner.x - PADDING, lines_top - 20.0),
            max: vec2(column.corner.x + column.width + PADDING, column.corner.y + GAP),
        };
        Layout {
            panel,
            lines: rects_of(&self.lines, self.canvas.column(lines_top, CARD_INNER_WIDTH)),
            page,
        }
    }

    /// At the foot of the field, or at its head if that hides less.
    fn strip_layout(&self, keep_clear: [Vec2; 2]) -> Layout<Item> {
        let (left, right) = self.lines.split_at(self.left_lines.unwrap_or(self.lines.len()));
        let height = height_of(left).max(height_of(right)).max(Weight::Main.height()) + 2.0 * GAP;
        let size = vec2(STRIP_WIDTH, height);
        let [foot, head] = STRIP_EDGES.map(|edge| {
            let down = edge - (height / 2.0).copysign(edge);
            Rect::around(self.canvas.size * 0.5 + vec2(0.0, down), size)
        });
        let points = keep_clear.map(|pixel| self.canvas.view.to_units(pixel));
        let hidden_by = |panel: &Rect| points.map(|point| panel.grown(CLEARANCE).contains(point));
        let panel = std::cmp::min_by_key(foot, head, hidden_by);

        let middle = panel.centre();
        let column =
            |lines, x, width| Column { corner: vec2(x, middle.y - height_of(lines) / 2.0), width };
        let mut lines = rects_of(left, column(left, panel.min.x + PADDING, STRIP_LINES_WIDTH));
        let aside_x = middle.x + STRIP_MAIN_WIDTH / 2.0 + 20.0;
        lines.extend(rects_of(right, column(right, aside_x, STRIP_ASIDE_WIDTH)));

        let mut page = Page::new(self.canvas);
        let height = Weight::Usual.height();
        let (item, label) = self.main.clone();
        page.button(
            item,
            Rect::around(middle, vec2(STRIP_MAIN_WIDTH, height)),
            Weight::Main,
            label,
        );
        if let Some((item, label)) = self.rows.concat().pop() {
            let centre = vec2(panel.max.x - PADDING - STRIP_BUTTON_WIDTH / 2.0, middle.y);
            page.button(
                item,
                Rect::around(centre, vec2(STRIP_BUTTON_WIDTH, height)),
                Weight::Usual,
                label,
            );
        }
        Layout { panel, lines, page }
    }

    fn layout(&self, state: &DialogState) -> Layout<Item> {
        let mut layout = match self.keep_clear {
            Some(points) => self.strip_layout(points),
            None => self.card_layout(),
        };
        // A pointer that the game happened to leave on a button is not aimed at it.
        if self.takes_any_click && state.resting_pointer.is_some() {
            layout.page.ignore_pointer();
        }
        layout
    }

    /// The button that an action presses, with the step of a press on the name.
    pub fn act(
        &self,
        action: Action,
        state: &mut DialogState,
        sounds: &mut SoundQueue,
    ) -> Option<(Item, isize)> {
        if let Some(pointer) = self.canvas.pointer {
            state.resting_pointer.take_if(|rest| (pointer - *rest).length() > POINTER_SLACK);
        }
        let page = self.layout(state).page;
        if action != Action::Click {
            return page
                .act(action, &mut state.focus, sounds)
                .map(|press| (press.item, press.step));
        }
        // After a click, Enter still means the main button.
        let press = page.point(action, sounds).map(|press| (press.item, press.step));
        press.or(self.takes_any_click.then_some((self.main.0, 0)))
    }

    pub fn draw(self, pen: &mut Pen, state: &DialogState) {
        let layout = self.layout(state);
        if self.dims_game {
            pen.block(self.canvas.window_rect(), Colour::BLACK.faded(0.45));
        }
        surface::draw_panel(pen, layout.panel);
        for (line, rect) in self.lines.iter().zip(layout.lines) {
            line.draw(pen, rect);
        }
        layout.page.draw(pen, Some(state.focus));
        if self.dims_game {
            let foot = Rect::around(
                vec2(self.canvas.size.x / 2.0, self.canvas.size.y - 31.0),
                vec2(420.0, 30.0),
            );
            pen.haze(foot, vec2(160.0, 24.0), Colour::BLACK.faded(0.92));
            self.canvas.draw_hints(pen, self.hints);
        }
    }
}

fn height_of(lines: &[Line]) -> f32 {
    lines.iter().map(Line::height).sum()
}

fn rects_of(lines: &[Line], mut column: Column) -> Vec<Rect> {
    lines.iter().map(|line| column.tight_row(line.height())).collect()
}
