//! The score tables. Any row can be watched or raced.

use std::collections::BTreeSet;

use super::play::Play;
use super::ui::Page;
use super::watch::Watch;
use super::{Event, Go, Screen, Shared, Title};
use crate::games::{Setup, cycle};
use crate::geometry::{Vec2, vec2};
use crate::runs::{Day, Playback, StoredRun, TOP, Table};
use crate::scene::{Lettering, Scene};
use crate::settings::Key;

pub struct Scores {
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
enum Action {
    Mode,
    List,
    Option(usize),
    Row(usize),
    Back,
}

impl Scores {
    pub fn new(table: Table, shared: &mut Shared) -> Self {
        shared.scores.refresh();
        table.day.into_iter().for_each(|day| shared.scores.check_day(day));
        Self { setup: table.setup, list: table.day.map_or(List::Best, List::Daily), focus: 0 }
    }

    fn rows<'a>(&self, shared: &'a Shared) -> &'a [StoredRun] {
        let board = shared.scores.board();
        match self.list {
            List::Best => board.top(Table { setup: self.setup, day: None }),
            List::Daily(day) => board.top(Table { setup: self.setup, day: Some(day) }),
            List::Latest => board.latest(self.setup),
        }
    }

    /// The lists on offer. The days are today and each one that has runs, newest first.
    fn lists(&self, shared: &Shared) -> Vec<List> {
        let mut days = BTreeSet::from_iter(shared.scores.board().days(self.setup));
        days.extend(self.setup.mode.races.then(|| shared.today()));
        if let List::Daily(shown) = self.list {
            days.insert(shown);
        }
        let dailies = days.into_iter().rev().map(List::Daily);
        [List::Best, List::Latest].into_iter().chain(dailies).collect()
    }

    fn open(&self, place: usize, shared: &mut Shared) -> Option<Playback> {
        let path = self.rows(shared).get(place)?.path.clone();
        shared.open(&path)
    }

    /// The page, and the middle of its table's head.
    fn page(&self, shared: &Shared) -> (Page<Action>, Vec2) {
        let (canvas, mut page) = (shared.canvas(), Page::default());
        // The choosers stand beside the table, or above it where there is no room.
        let (mut side, mut table) =
            (canvas.column(132.0, canvas.size.x), canvas.column(132.0, canvas.size.x));
        let options = self.setup.options().count();
        if canvas.is_tall() {
            table.corner.y += 250.0;
        } else {
            side.width = 420.0;
            (table.corner.x, table.width) = (table.corner.x + 460.0, table.width - 460.0);
        }
        page.chooser(Action::Mode, side.row(48.0), "Game", self.setup.mode.title);
        let list = match self.list {
            List::Best => "top 10".to_owned(),
            List::Daily(day) => day.to_string(),
            List::Latest => "latest".to_owned(),
        };
        page.chooser(
            Action::List,
            side.row(48.0),
            if matches!(self.list, List::Daily(_)) { "Daily" } else { "Table" },
            list,
        );
        page.options(side.grid(options, 1, 48.0), self.setup, Action::Option);

        let (zone, rows) = ((shared.calendar)().time_zone().clone(), self.rows(shared));
        let head = table.tight_row(40.0).centre();
        for place in 0..TOP {
            let rect = table.tight_row(if canvas.is_tall() { 48.0 } else { 41.0 });
            let Some(StoredRun { header, .. }) = rows.get(place) else { continue };
            let (first, standing) = match self.list {
                List::Latest => (header.kind.label().unwrap_or("").to_owned(), header.standing),
                _ => (format!("{:>2}.", place + 1), header.ranked_standing()),
            };
            let date = zone.to_datetime(header.date).strftime("%F %R").to_string();
            let (score, length) = (standing.to_string(), header.length.to_string());
            page.row(Action::Row(place), rect, columns(&first, &score, &length, &date));
        }
        table.row(8.0);
        page.button(Action::Back, table.row(48.0), "Back");
        (page, head)
    }
}

fn columns(first: &str, score: &str, time: &str, date: &str) -> String {
    format!("{first:<8}{score:>7}{time:>10}  {date:<16}")
}

impl Screen for Scores {
    fn event(&mut self, event: &Event, shared: &mut Shared) -> Option<Go> {
        if event.is_back() {
            return Some(Go::Back);
        }
        let (page, mode) = (self.page(shared).0, self.setup.mode);
        if let (Some(Key::G), true, Some(Action::Row(place))) =
            (event.command(), mode.races, page.focused(self.focus))
        {
            return self.open(place, shared).map(|ghost| Go::play(Play::race(ghost, shared)));
        }
        let press = page.event(event, &mut self.focus, shared)?;
        match press.action {
            Action::Mode => {
                (self.setup, self.list) =
                    (shared.settings.get().setup(mode.cycled(press.onward())), List::Best)
            }
            Action::List => {
                self.list = cycle(&self.lists(shared), self.list, press.onward());
                if let List::Daily(day) = self.list {
                    shared.scores.check_day(day);
                }
            }
            Action::Option(option) => self.setup = self.setup.cycled(option, press.onward()),
            Action::Row(place) => {
                return self.open(place, shared).map(|playback| Go::open(Watch::new(playback)));
            }
            Action::Back => return Some(Go::Back),
        }
        None
    }

    fn draw(&self, shared: &Shared, scene: &mut Scene) {
        let (canvas, mode) = (shared.canvas(), self.setup.mode);
        let (pen, (page, head)) = (&mut canvas.begin(scene, shared), self.page(shared));
        pen.text(vec2(canvas.size.x / 2.0, 72.0), Lettering::heading(pen.palette.text), "Scores");
        page.draw(pen, shared, Some(self.focus), pen.palette.hue(mode.hue));
        let heads = if self.rows(shared).is_empty() {
            "No runs here yet".to_owned()
        } else {
            columns("", "score", "time", "date")
        };
        pen.text(head, Lettering::body(pen.palette.dim), heads);
        let race = if mode.races { "G races  " } else { "" };
        canvas.draw_keys(pen, &format!("Arrows choose  Enter watches  {race}Esc back"));
    }

    fn title(&self) -> Title {
        Title::Page("Scores")
    }
}
