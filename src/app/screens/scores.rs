//! The score tables. Any row can be watched or raced.

use std::collections::BTreeSet;

use jiff::tz::TimeZone;

use super::option_choosers;
use crate::app::Title;
use crate::app::input::Action;
use crate::app::route::{Navigation, Origin, Route};
use crate::app::screen::Screen;
use crate::app::services::Services;
use crate::app::storage::Records;
use crate::app::ui::{Cell, Column, Page};
use crate::games::{MODES, Setup, cycle};
use crate::geometry::Vec2;
use crate::messages::{Text, text};
use crate::runs::{Day, Header, Playback, Scoreboard, StoredRun, TOP, Table};
use crate::scene::{Align, Scene};

const CHOOSER_HEIGHT: f32 = 48.0;

pub struct ScoresScreen {
    setup: Setup,
    list: List,
    focus: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum List {
    Best,
    Daily(Day),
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
    /// The middle of the line above the table.
    head: Vec2,
}

impl ScoresScreen {
    pub fn new(table: Table, records: &mut Records) -> Self {
        records.refresh();
        let mut screen = Self { setup: table.setup, list: List::Best, focus: 0 };
        screen.show(table.day.map_or(List::Best, List::Daily), records);
        screen
    }

    fn show(&mut self, list: List, records: &mut Records) {
        self.list = list;
        if let List::Daily(day) = list {
            records.check_day(day);
        }
    }

    fn rows<'a>(&self, board: &'a Scoreboard) -> &'a [StoredRun] {
        match self.list {
            List::Best => board.top(Table { setup: self.setup, day: None }),
            List::Daily(day) => board.top(Table { setup: self.setup, day: Some(day) }),
            List::Latest => board.latest(self.setup),
        }
    }

    /// The lists on offer. The days are today and each one that has runs, newest first.
    fn lists(&self, board: &Scoreboard, today: Day) -> Vec<List> {
        let mut days = BTreeSet::from_iter(board.days(self.setup));
        if self.setup.mode.is_contested() {
            days.insert(today);
        }
        if let List::Daily(shown) = self.list {
            days.insert(shown);
        }
        let dailies = days.into_iter().rev().map(List::Daily);
        [List::Best, List::Latest].into_iter().chain(dailies).collect()
    }

    fn open_row(&self, row: usize, services: &mut Services) -> Option<Box<Playback>> {
        let path = self.rows(services.records.board()).get(row)?.path.clone();
        services.open_replay(&path)
    }

    fn add_choosers(&self, page: &mut Page<Item>, column: &mut Column) {
        let mode = self.setup.mode;
        page.chooser(Item::Mode, column.row(CHOOSER_HEIGHT), Some(text!("game")), mode.title());
        let (name, value) = match self.list {
            List::Best => (text!("table"), text!("top-ten")),
            List::Latest => (text!("table"), text!("latest")),
            List::Daily(day) => (text!("daily"), day.to_string().into()),
        };
        page.chooser(Item::List, column.row(CHOOSER_HEIGHT), Some(name), value);
        if mode.rulesets.len() > 1 {
            let version = text!("rules-version", version = u32::from(self.setup.version().0));
            page.chooser(Item::Rules, column.row(CHOOSER_HEIGHT), Some(text!("rules")), version);
        }
        let rects = column.grid(mode.options.len(), 1, CHOOSER_HEIGHT);
        option_choosers::add(page, rects, self.setup, Item::Option);
    }

    fn layout(&self, services: &Services) -> Layout {
        let canvas = services.canvas();
        let mut page = Page::new(canvas);
        // The choosers stand beside the table, or above it where there is no room.
        let mut side = canvas.column(132.0, canvas.size.x);
        let mut table = side;
        if !canvas.is_tall() {
            side.width = 420.0;
            table.corner.x += 460.0;
            table.width -= 460.0;
        }
        self.add_choosers(&mut page, &mut side);
        if canvas.is_tall() {
            table.corner.y = side.corner.y.max(382.0);
        }

        let head = table.tight_row(40.0).centre();
        let zone = services.clock.time_zone();
        let rows = self.rows(services.records.board());
        for row in 0..TOP {
            let rect = table.tight_row(if canvas.is_tall() { 48.0 } else { 41.0 });
            if let Some(run) = rows.get(row) {
                page.row(Item::Row(row), rect, self.cells(row, &run.header, &zone));
            }
        }
        table.row(8.0);
        page.button(Item::Back, table.row(48.0), text!("back"));
        Layout { page, head }
    }

    fn cells(&self, row: usize, header: &Header, zone: &TimeZone) -> Vec<Cell> {
        let (first, scores) = if self.list == List::Latest {
            let kind =
                header.kind.label().map(|text| Cell { text, offset: -21.5, align: Align::Left });
            (kind, header.standing.scores)
        } else {
            let place =
                Cell { text: text!("place", place = row + 1), offset: -18.5, align: Align::Right };
            (Some(place), header.ranked_scores())
        };
        let date = zone.to_datetime(header.date).strftime("%F %R");
        let figures = [scores.to_string(), header.length.to_string(), date.to_string()];
        first.into_iter().chain(columns(figures.map(Text::from))).collect()
    }
}

fn columns([score, time, date]: [Text; 3]) -> [Cell; 3] {
    [
        Cell { text: score, offset: -6.5, align: Align::Right },
        Cell { text: time, offset: 3.5, align: Align::Right },
        Cell { text: date, offset: 5.5, align: Align::Left },
    ]
}

impl Screen for ScoresScreen {
    fn act(&mut self, action: Action, services: &mut Services) -> Option<Navigation> {
        let page = self.layout(services).page;
        let mode = self.setup.mode;
        match (action, page.item(self.focus)) {
            (Action::Back, _) => return Some(Navigation::Back),
            (Action::Race, Some(Item::Row(row))) if mode.is_contested() => {
                return Some(Origin::Race(self.open_row(row, services)?).into());
            }
            _ => {}
        }
        let press = page.act(action, &mut self.focus, &mut services.sounds)?;
        let steps = press.onward();
        match press.item {
            Item::Mode => {
                self.setup = services.settings.get().setup(cycle(MODES, mode, steps));
                self.list = List::Best;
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
            Item::Row(row) => return Some(Route::Replay(self.open_row(row, services)?).into()),
            Item::Back => return Some(Navigation::Back),
        }
        None
    }

    fn draw(&self, services: &Services, scene: &mut Scene) {
        let canvas = services.canvas();
        let mode = self.setup.mode;
        let Layout { page, head } = self.layout(services);
        let pen = &mut canvas.begin(scene);
        canvas.draw_heading(pen, text!("scores"));
        page.draw(pen, Some(self.focus), canvas.palette.hue(mode.hue));
        let heads = if self.rows(services.records.board()).is_empty() {
            vec![Cell::centred(text!("no-runs"))]
        } else {
            columns([text!("column-score"), text!("column-time"), text!("column-date")]).to_vec()
        };
        heads.iter().for_each(|cell| cell.draw(pen, head, canvas.palette.dim));

        let mut hints = vec![text!("hint-arrows-choose"), text!("hint-enter-watches")];
        hints.extend(mode.is_contested().then(|| text!("hint-races")));
        hints.push(text!("hint-back"));
        canvas.draw_hints(pen, hints);
    }

    fn title(&self) -> Title {
        Title::Scores
    }
}
