//! `blipcade scores [MODE] [--json]`

use std::collections::BTreeMap;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::output::{print_error, print_line};
use crate::games::tour::Stars;
use crate::games::{MODES, Seat, all_setups};
use crate::runs::{
    Checker, Folder, Header, League, PlayerName, Scoreboard, Skipped, StoredRun, Table,
};
use crate::terminal::printable;

#[derive(clap::Args)]
pub struct Scores {
    /// Only this mode's tables
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(MODES.iter().map(|mode| mode.name)))]
    mode: Option<String>,
    /// Print an array with an object for each row
    #[arg(long)]
    json: bool,
}

/// The fields of `--json`, which scripts rely on.
#[derive(Serialize)]
struct Row {
    mode: &'static str,
    rules_version: u16,
    options: BTreeMap<&'static str, &'static str>,
    /// The UTC date of a daily table.
    daily: Option<String>,
    assisted: bool,
    /// As `2-4`, for a stage of a tour.
    stage: Option<String>,
    stars: Option<u32>,
    rank: usize,
    name: Option<String>,
    score: u32,
    rival_score: Option<u32>,
    seconds: f64,
    date: String,
    file: String,
}

impl Scores {
    pub(super) fn run(self, folder: &Folder) -> Result<()> {
        let listing = folder.list();
        let mut checker = Checker::default();
        let is_wanted = |table: Table| {
            self.mode.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(table.setup.mode.name))
        };
        let board = Scoreboard::build(&listing.runs, is_wanted, |run| checker.verify(run));
        for Skipped { path, cause } in listing.skipped.into_iter().chain(checker.take_refused()) {
            print_error(&format!("skipped {}: {cause}", path.display()));
        }

        let tables = tables_in_order(&board);
        let output = if self.json {
            let mut rows = Vec::new();
            for table in tables {
                rows.extend((1..).zip(board.top(table)).map(|(rank, run)| row(table, rank, run)));
            }
            serde_json::to_string_pretty(&rows)?
        } else if tables.is_empty() {
            "No scores yet.".to_owned()
        } else {
            let zone = TimeZone::system();
            let texts = tables.into_iter().map(|table| text(table, board.top(table), &zone));
            Vec::from_iter(texts).join("\n\n")
        };
        Ok(print_line(&output)?)
    }
}

/// The tables that have rows, in the menu's order, with daily tables after their all-time one.
fn tables_in_order(board: &Scoreboard) -> Vec<Table> {
    let setups = all_setups();
    let mut tables = Vec::from_iter(board.tables().filter(|&table| board.best(table).is_some()));
    tables.sort_by_key(|table| (setups.iter().position(|&it| it == table.setup), table.league));
    tables
}

/// How many stars the run earned, if it is of a stage.
fn stars(header: &Header) -> Option<u32> {
    header.stars().map(Stars::count)
}

fn row(table: Table, rank: usize, StoredRun { header, path, .. }: &StoredRun) -> Row {
    let scores = header.ranked_scores();
    Row {
        mode: table.setup.mode.name,
        rules_version: table.setup.version().0,
        options: table.setup.options().filter(|_| !table.setup.is_stage()).collect(),
        daily: table.day().map(|day| day.to_string()),
        assisted: table.league == League::Assisted,
        stage: table.setup.stage().map(|stage| stage.to_string()),
        stars: stars(header),
        rank,
        name: header.name.map(|name| name.as_str().to_owned()),
        score: scores.of(Seat::First),
        rival_score: scores.by_seat()[1..].iter().max().copied(),
        seconds: (header.length.seconds() * 1000.0).round() / 1000.0,
        date: format!("{:.0}", header.date),
        file: path.to_string_lossy().into_owned(),
    }
}

fn text(table: Table, top: &[StoredRun], zone: &TimeZone) -> String {
    let mut text = match table.league {
        League::AllTime => table.setup.to_string(),
        League::Assisted => format!("{}, assisted", table.setup),
        League::Daily(day) => format!("{}, daily {day}", table.setup),
    };
    let has_names = top.iter().any(|run| run.header.name.is_some());
    let name_width = if has_names { PlayerName::MAX_LETTERS + 2 } else { 0 };
    for (rank, StoredRun { header, path, .. }) in (1..).zip(top) {
        let score = stars(header)
            .map_or(header.ranked_scores().to_string(), |stars| "*".repeat(stars as usize));
        let length = header.length.to_string();
        let date = zone.to_datetime(header.date).strftime("%F %R");
        let name = printable(header.name.as_ref().map_or("", PlayerName::as_str));
        let path = printable(path.display());
        text += &format!("\n{rank:>3}. {score:>7} {length:>9}  {date}  {name:name_width$}{path}");
    }
    text
}
