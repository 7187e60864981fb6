//! The score tables. Any row can be watched or raced.

use std::collections::BTreeSet;

use jiff::tz::TimeZone;

use super::option_choosers;
use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Purpose};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::storage::{Records, RunSource};
use crate::app::ui::{Cell, Column, GAP, Hint, Page, Weight, cycle, surface};
use crate::games::{MODES, Setup};
use crate::geometry::{Rect, vec2};
use crate::messages::{Text, text};
use crate::runs::{Day, Header, League, Scoreboard, StoredRun, TOP, Table};
use crate::scene::{Align, Colour, Scene, TextStyle};
use crate::settings::Key;

const CHOOSER_HEIGHT: f32 = 46.0;
const TOP_EDGE: f32 = 102.0;
const PADDING: f32 = 16.0;
const SIDE_WIDTH: f32 = 400.0;
/// The columns of the table. The name has what they leave.
const PLACE_WIDTH: f32 = 62.0;
const TIME_WIDTH: f32 = 124.0;
const DATE_WIDTH: f32 = 172.0;

pub struct ScoresScreen {
    setup: Setup,
    list: List,
    focus: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Ranked(League),
    /// Every kind of run, ranked or not.
    Latest,
}

#[derive(Clone, Copy)]
enum Item {
    Mode,
    List,
    Rules,
    Option(usize),
    Row(usize),
    Back,
}

struct Layout {
    page: Page<Item>,
    choosers: Rect,
    table: Rect,
    /// The line above the rows.
    head: Rect,
    rows: Vec<Rect>,
}

impl ScoresScreen {
    pub fn new(table: Table, records: &mut Records) -> Self {
        records.refresh();
        let mut screen = Self { setup: table.setup, list: List::Latest, focus: 0 };
        screen.show(List::Ranked(table.league), records);
        screen
    }

    fn show(&mut self, list: List, records: &mut Records) {
        self.list = list;
        if let List::Ranked(League::Daily(day)) = list {
            records.check_day(day);
        }
    }

    fn rows<'a>(&self, board: &'a Scoreboard) -> &'a [StoredRun] {
        match self.list {
            List::Ranked(league) => board.top(Table { setup: self.setup, league }),
            List::Latest => board.latest(self.setup),
        }
    }

    /// The lists on offer. Besides the usual ones, they are those that have runs, newest day first.
    fn lists(&self, board: &Scoreboard, today: Day) -> Vec<List> {
        let tables = board.tables().filter(|table| table.setup == self.setup);
        let mut leagues = BTreeSet::from_iter(tables.map(|table| table.league));
        if self.setup.mode.has_daily_and_races() {
            leagues.insert(League::Daily(today));
        }
        if let List::Ranked(shown) = self.list {
            leagues.insert(shown);
        }
        leagues.remove(&League::AllTime);
        let others = leagues.into_iter().rev().map(List::Ranked);
        [List::Ranked(League::AllTime), List::Latest].into_iter().chain(others).collect()
    }

    fn open_row(&self, row: usize, purpose: Purpose, records: &Records) -> Option<Navigation> {
        let path = self.rows(records.board()).get(row)?.path.clone();
        Some(Navigation::Load(RunSource::File(path), purpose))
    }

    fn add_choosers(&self, page: &mut Page<Item>, column: &mut Column) {
        let mode = self.setup.mode;
        page.chooser(Item::Mode, column.row(CHOOSER_HEIGHT), Some(text!("game")), mode.title());
        let (name, value) = match self.list {
            List::Ranked(League::AllTime) => (text!("table"), text!("top-ten")),
            List::Ranked(League::Assisted) => (text!("table"), text!("kind-assisted")),
            List::Latest => (text!("table"), text!("latest")),
            List::Ranked(League::Daily(day)) => (text!("daily"), day.to_string().into()),
        };
        page.chooser(Item::List, column.row(CHOOSER_HEIGHT), Some(name), value);
        if mode.rulesets.len() > 1 {
            let version = text!("rules-version", version = u32::from(self.setup.version().0));
            page.chooser(Item::Rules, column.row(CHOOSER_HEIGHT), Some(text!("rules")), version);
        }
        let across = if column.width > SIDE_WIDTH && mode.options.len() > 2 { 2 } else { 1 };
        let rects = column.grid(mode.options.len(), across, CHOOSER_HEIGHT);
        option_choosers::add(page, rects, self.setup, Item::Option);
    }

    fn layout(&self, services: &Services) -> Layout {
        let canvas = services.canvas();
        let mut page = Page::new(canvas);
        // The choosers stand beside the table, or above it where there is no room.
        let mut side = canvas.column(TOP_EDGE, canvas.size.x);
        let mut main = side;
        if !canvas.is_tall() {
            side.width = SIDE_WIDTH;
            main.corner.x += SIDE_WIDTH + PADDING;
            main.width -= SIDE_WIDTH + PADDING;
        }
        let mut inside = padded(side);
        self.add_choosers(&mut page, &mut inside);
        let choosers = side.row(inside.corner.y - GAP + PADDING - TOP_EDGE);
        if canvas.is_tall() {
            main.corner.y = side.corner.y;
        }

        let row_height = if canvas.is_tall() { 50.0 } else { 49.0 };
        let mut inside = padded(main);
        let head = inside.tight_row(TextStyle::LINE);
        let rows = Vec::from_iter((0..TOP).map(|_| inside.tight_row(row_height)));
        let table = main.row(inside.corner.y + PADDING - main.corner.y);
        let zone = services.clock.time_zone();
        for (row, run) in self.rows(services.records.board()).iter().enumerate() {
            let cells = self.cells(row, inside.width, &run.header, &zone);
            page.row(Item::Row(row), rows[row], cells);
        }

        if !canvas.is_tall() {
            main = side;
            main.corner.y = table.max.y - Weight::Usual.height();
        }
        page.buttons(&mut main, Weight::Usual, [(Item::Back, text!("back"))]);
        Layout { page, choosers, table, head, rows }
    }

    fn cells(&self, row: usize, width: f32, header: &Header, zone: &TimeZone) -> Vec<Cell> {
        let mut cells = Vec::new();
        let mut name_start = PLACE_WIDTH;
        let mut scores = header.ranked_scores();
        let mut name = header.name.map(Text::from);
        if self.list == List::Latest {
            name_start = PADDING;
            scores = header.standing.scores;
            name = match (name, header.kind.label(header.setup)) {
                (Some(name), Some(kind)) => Some(text!("name-and-kind", name = name, kind = kind)),
                (name, kind) => name.or(kind),
            };
        } else {
            cells.push(Cell::place(2.0 * PADDING, row + 1));
        }
        let date = zone.to_datetime(header.date).strftime("%F");
        let figures = [scores.to_string(), header.length.to_string(), date.to_string()];
        let score_width = TextStyle::label(Colour::WHITE).measure(&figures[0]);
        let room = score_end(width) - score_width - GAP - name_start;
        cells.extend(name.map(|name| Cell::name(name_start, Align::Left, name, room)));
        cells.extend(columns(width, figures.map(Text::from), Cell::plain));
        cells
    }
}

fn score_end(width: f32) -> f32 {
    width - PADDING - DATE_WIDTH - TIME_WIDTH
}

/// The column inside a panel that would fill `outer`.
fn padded(outer: Column) -> Column {
    Column { corner: outer.corner + vec2(PADDING, PADDING), width: outer.width - 2.0 * PADDING }
}

/// The score is bold, and `lesser` makes the other two.
fn columns(
    width: f32,
    [score, time, date]: [Text; 3],
    lesser: fn(f32, Align, Text) -> Cell,
) -> [Cell; 3] {
    [
        Cell::bold(score_end(width), Align::Right, score),
        lesser(width - PADDING - DATE_WIDTH, Align::Right, time),
        lesser(width - PADDING, Align::Right, date),
    ]
}

impl Screen for ScoresScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        let page = self.layout(services).page;
        let mode = self.setup.mode;
        match (action, page.item(self.focus)) {
            (Action::Back, _) => return Some(Navigation::Back),
            (Action::Race, Some(Item::Row(row))) if mode.has_daily_and_races() => {
                return self.open_row(row, Purpose::Race, &services.records);
            }
            _ => {}
        }
        let press = page.act(action, &mut self.focus, &mut services.sounds)?;
        let steps = press.onward();
        match press.item {
            Item::Mode => {
                self.setup = services.settings.get().setup(cycle(MODES, mode, steps));
                self.list = List::Ranked(League::AllTime);
            }
            Item::List => {
                let lists = self.lists(services.records.board(), services.clock.today());
                self.show(cycle(&lists, self.list, steps), &mut services.records);
            }
            Item::Rules => {
                let versions = Vec::from_iter(mode.rulesets.iter().map(|ruleset| ruleset.version));
                self.setup =
                    self.setup.with_version(cycle(&versions, self.setup.version(), steps))?;
            }
            Item::Option(option) => self.setup = self.setup.cycled(option, steps),
            Item::Row(row) => return self.open_row(row, Purpose::Watch, &services.records),
            Item::Back => return Some(Navigation::Back),
        }
        None
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let mode = self.setup.mode;
        let palette = canvas.palette;
        let accent = canvas.accent(mode.hue);
        let Layout { page, choosers, table, head, rows } = self.layout(services);
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("scores"), accent);
        surface::draw_panel(pen, choosers, accent);
        surface::draw_panel(pen, table, accent);
        let filled = self.rows(services.records.board()).len();
        for &row in rows[..filled].iter().step_by(2) {
            surface::draw_flat(pen, row);
        }
        page.draw(pen, Some(self.focus), accent);
        if filled == 0 {
            let is_known = services.records.has_read_the_folder();
            let words = if is_known { text!("no-runs") } else { text!("reading-runs") };
            pen.text(table.centre(), TextStyle::body(palette.dim), words);
        } else {
            let names = [text!("column-score"), text!("column-time"), text!("column-date")];
            for cell in columns(head.size().x, names, Cell::bold) {
                cell.draw(pen, head.moved(vec2(0.0, -4.0)), accent, accent);
            }
        }

        let mut hints = vec![Hint::arrows(text!("hint-choose"))];
        if filled > 0 {
            hints.push(Hint::key(Key::Enter, text!("hint-watch")));
            hints.extend(mode.has_daily_and_races().then(|| Hint::key(Key::G, text!("hint-race"))));
        }
        hints.push(Hint::key(Key::Escape, text!("hint-back")));
        canvas.draw_hints(pen, hints);
    }

    fn keeps_music(&self) -> bool {
        true
    }

    fn title(&self, _: &Services) -> Title {
        Title::Scores
    }
}
