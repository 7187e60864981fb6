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
use crate::games::tour::Stars;
use crate::games::{MODES, Mode, RulesVersion, Setup, StageId};
use crate::geometry::{Rect, vec2};
use crate::messages::{Text, label, text};
use crate::runs::{Day, Header, League, Scoreboard, StoredRun, TOP, Table};
use crate::scene::{Align, Colour, Scene, TextStyle};
use crate::settings::Key;

const CHOOSER_HEIGHT: f32 = 46.0;
const TOP_EDGE: f32 = 108.0;
const PADDING: f32 = 16.0;
const SIDE_WIDTH: f32 = 400.0;
/// The columns of the table. The name has what they leave.
const RANK_WIDTH: f32 = 62.0;
const STARS_WIDTH: f32 = 78.0;
const TIME_WIDTH: f32 = 112.0;
const DATE_WIDTH: f32 = 156.0;

pub struct ScoresScreen {
    setup: Setup,
    list: List,
    focus: Item,
    /// Until the player chooses a table, the screen follows the newest run as the folder is read.
    follows_newest: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Ranked(League),
    /// Every kind of run, ranked or not.
    Latest,
}

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Mode,
    Stage,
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
    pub fn new(run: Option<&Header>, services: &mut Services) -> Self {
        services.records.refresh();
        let settings = services.settings.get();
        let mut screen = Self {
            setup: settings.setup(settings.mode),
            list: List::Ranked(League::AllTime),
            focus: Item::Mode,
            follows_newest: run.is_none(),
        };
        if let Some(run) = run {
            screen.show_run(run, &mut services.records);
            let rows = screen.rows(services.records.board());
            let row = rows.iter().position(|row| row.header.id() == run.id());
            screen.focus = row.map_or(Item::Mode, Item::Row);
        }
        screen.refresh(services);
        screen
    }

    /// Goes to the list that has the run.
    fn show_run(&mut self, run: &Header, records: &mut Records) {
        self.setup = run.setup.unassisted();
        self.show(run.table().map_or(List::Latest, |table| List::Ranked(table.league)), records);
    }

    /// Goes to the newest run of the setups that `is_wanted`, or else to the table of `fallback`.
    fn show_newest(
        &mut self,
        is_wanted: impl Fn(Setup) -> bool,
        fallback: Setup,
        records: &mut Records,
    ) {
        self.setup = fallback;
        self.list = List::Ranked(League::AllTime);
        if let Some(run) = records.board().newest(is_wanted).map(|run| run.header) {
            self.show_run(&run, records);
        }
    }

    fn mode(&self) -> &'static Mode {
        self.setup.mode
    }

    /// Play outside the tour, and then each stage that has a run.
    fn stages(&self, board: &Scoreboard) -> Vec<Option<StageId>> {
        let played = board.setups().chain([self.setup]).filter(|setup| setup.mode == self.mode());
        Vec::from_iter(BTreeSet::from_iter(played.map(Setup::stage).chain([None])))
    }

    /// The newest version of the rules, and any older one under which this has been played.
    fn versions(&self, board: &Scoreboard) -> Vec<RulesVersion> {
        let is_same =
            |setup: &Setup| setup.mode == self.mode() && setup.stage() == self.setup.stage();
        let setups = board.setups().filter(is_same).chain([self.setup, Setup::new(self.mode())]);
        Vec::from_iter(BTreeSet::from_iter(setups.map(Setup::version)))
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
        if self.mode().has_daily_and_races() && !self.setup.is_stage() {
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

    fn add_choosers(&self, page: &mut Page<Item>, column: &mut Column, board: &Scoreboard) {
        let mode = self.mode();
        page.chooser(Item::Mode, column.row(CHOOSER_HEIGHT), Some(text!("game")), mode.title());
        if self.stages(board).len() > 1 {
            let stage = self.setup.stage_info().map(|info| info.caption());
            let value = stage.unwrap_or_else(|| label("free-play", mode.name));
            page.chooser(Item::Stage, column.row(CHOOSER_HEIGHT), None, value);
        }
        let (name, value) = match self.list {
            List::Ranked(League::AllTime) => (text!("table"), text!("top-ten")),
            List::Ranked(League::Assisted) => (text!("table"), text!("kind-assisted")),
            List::Latest => (text!("table"), text!("latest")),
            List::Ranked(League::Daily(day)) => (text!("daily"), day.to_string().into()),
        };
        page.chooser(Item::List, column.row(CHOOSER_HEIGHT), Some(name), value);
        if self.versions(board).len() > 1 {
            let version = text!("rules-version", version = u32::from(self.setup.version().0));
            page.chooser(Item::Rules, column.row(CHOOSER_HEIGHT), Some(text!("rules")), version);
        }
        if self.setup.is_stage() {
            return;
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
        self.add_choosers(&mut page, &mut inside, services.records.board());
        let choosers = side.row(inside.corner.y - GAP + PADDING - TOP_EDGE);
        if canvas.is_tall() {
            main.corner.y = side.corner.y;
        }

        let row_height = if canvas.is_tall() { 46.0 } else { 48.0 };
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
        let mut name_start = RANK_WIDTH;
        let mut scores = header.ranked_scores();
        let mut name = header.name.map(Text::from);
        if self.list == List::Latest {
            name_start = PADDING;
            scores = header.standing.scores;
            let is_unfinished = self.setup.is_stage() && header.standing.ranked_points.is_none();
            let kind = is_unfinished.then(|| text!("kind-not-cleared"));
            name = match (name, kind.or(header.kind.label(header.setup))) {
                (Some(name), Some(kind)) => Some(text!("name-and-kind", name = name, kind = kind)),
                (name, kind) => name.or(kind),
            };
        } else {
            cells.push(Cell::rank(2.0 * PADDING, row + 1));
        }
        let date = zone.to_datetime(header.date).strftime("%F");
        let score = match self.setup.stage() {
            Some(_) => {
                Cell::stars(score_end(width), header.stars().map_or([false; 3], Stars::each))
            }
            None => Cell::score(score_end(width), Align::Right, scores.to_string().into()),
        };
        let score_width = TextStyle::label(Colour::WHITE).bitmap().measure(&scores.to_string());
        let room = score_end(width) - score_width.max(STARS_WIDTH) - GAP - name_start;
        cells.push(match name {
            Some(name) => Cell::name(name_start, Align::Left, name, room),
            None => Cell::plain(name_start, Align::Left, text!("guest")),
        });
        cells.push(score);
        cells.extend(time_and_date(
            width,
            [header.length.to_string().into(), date.to_string().into()],
        ));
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

fn time_and_date(width: f32, [time, date]: [Text; 2]) -> [Cell; 2] {
    let end = width - PADDING;
    [Cell::plain(end - DATE_WIDTH, Align::Right, time), Cell::plain(end, Align::Right, date)]
}

impl Screen for ScoresScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        match (action, self.focus) {
            (Action::Back, _) => return Some(Navigation::Back),
            (Action::Race, Item::Row(row)) if self.setup.can_be_raced() => {
                return self.open_row(row, Purpose::Race, &services.records);
            }
            _ => {}
        }
        let page = self.layout(services).page;
        let mut focus = page.index_of(|&item| item == self.focus).unwrap_or(0);
        let press = page.act(action, &mut focus, &mut services.sounds);
        self.focus = page.item(focus)?;
        let press = press?;
        let steps = press.onward();
        self.follows_newest = false;
        let records = &mut services.records;
        match press.item {
            Item::Mode => {
                let mode = cycle(MODES, self.mode(), steps);
                self.show_newest(
                    |it| it.mode == mode,
                    services.settings.get().setup(mode),
                    records,
                );
            }
            Item::Stage => {
                let mode = self.mode();
                let stage = cycle(&self.stages(records.board()), self.setup.stage(), steps);
                let is_wanted = |setup: Setup| setup.mode == mode && setup.stage() == stage;
                self.show_newest(is_wanted, services.settings.get().setup(mode), records);
            }
            Item::List => {
                let lists = self.lists(records.board(), services.clock.today());
                self.show(cycle(&lists, self.list, steps), records);
            }
            Item::Rules => {
                let version = cycle(&self.versions(records.board()), self.setup.version(), steps);
                self.setup = self.setup.with_version(version)?;
            }
            Item::Option(option) => self.setup = self.setup.cycled(option, steps),
            Item::Row(row) => return self.open_row(row, Purpose::Watch, records),
            Item::Back => return Some(Navigation::Back),
        }
        None
    }

    fn refresh(&mut self, services: &mut Services) -> Option<Navigation> {
        if self.follows_newest {
            self.show_newest(|_| true, self.setup, &mut services.records);
        }
        None
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let palette = canvas.palette;
        let Layout { page, choosers, table, head, rows } = self.layout(services);
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("scores"));
        surface::draw_panel(pen, choosers);
        surface::draw_panel(pen, table);
        let filled = self.rows(services.records.board()).len();
        for &row in rows[..filled].iter().step_by(2) {
            surface::draw_flat(pen, row);
        }
        page.draw(pen, page.index_of(|&item| item == self.focus));
        if filled == 0 {
            let is_known = services.records.has_read_the_folder();
            let words = if is_known { text!("no-runs") } else { text!("reading-runs") };
            pen.text(table.centre(), TextStyle::body(palette.dim), words);
        } else {
            let width = head.size().x;
            let result =
                if self.setup.is_stage() { text!("column-stars") } else { text!("column-score") };
            let names = time_and_date(width, [text!("column-time"), text!("column-date")]);
            for cell in
                names.into_iter().chain([Cell::plain(score_end(width), Align::Right, result)])
            {
                cell.draw(pen, head.moved(vec2(0.0, -4.0)), palette.dim, palette.dim);
            }
        }

        let mut hints = vec![Hint::arrows(text!("hint-choose"))];
        if let Item::Row(_) = self.focus {
            hints.push(Hint::key(Key::Enter, text!("hint-watch")));
            hints.extend(self.setup.can_be_raced().then(|| Hint::key(Key::G, text!("hint-race"))));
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
