//! `blipcade scores [MODE] [--json]`

use std::collections::BTreeMap;

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::output::{complain, say};
use crate::games::{MODES, Setup};
use crate::runs::{Entry, Folder, Table};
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
    options: BTreeMap<&'static str, &'static str>,
    /// The UTC date of a daily table.
    daily: Option<String>,
    rank: usize,
    score: u32,
    rival_score: Option<u32>,
    seconds: f64,
    date: String,
    file: String,
}

impl Scores {
    pub(super) fn run(self, folder: &Folder) -> Result<()> {
        let listing = folder.list();
        for (path, cause) in &listing.skipped {
            complain(&format!("skipped {}: {cause}", path.display()));
        }
        let tables = self.tables(&listing.entries);
        if self.json {
            let rows = tables.iter().flat_map(|(table, top)| {
                (1..).zip(top).map(|(rank, entry)| row(*table, rank, entry))
            });
            return Ok(say(&serde_json::to_string_pretty(&Vec::from_iter(rows))?)?);
        }
        let zone = TimeZone::system();
        let printed = Vec::from_iter(tables.iter().map(|(table, top)| text(*table, top, &zone)));
        Ok(say(&if printed.is_empty() {
            "No scores yet.".to_owned()
        } else {
            printed.join("\n\n")
        })?)
    }

    /// The wanted tables that have rows, in the menu's order, each before its dailies.
    fn tables<'a>(&self, entries: &'a [Entry]) -> Vec<(Table, Vec<&'a Entry>)> {
        let wanted = |setup: &Setup| {
            self.mode.as_ref().is_none_or(|name| name.eq_ignore_ascii_case(setup.mode.name))
        };
        let mut tables = Vec::new();
        for setup in Setup::all().into_iter().filter(wanted) {
            let mut by_day = BTreeMap::<_, Vec<_>>::new();
            for entry in entries {
                if let Some(table) = entry.header.table().filter(|table| table.setup == setup) {
                    by_day.entry(table.day).or_default().push(entry);
                }
            }
            for (day, members) in by_day {
                let table = Table { setup, day };
                tables.push((table, table.top(members)));
            }
        }
        tables
    }
}

fn row(table: Table, rank: usize, Entry { header, path }: &Entry) -> Row {
    let standing = header.ranked_standing();
    Row {
        mode: table.setup.mode.name,
        options: table.setup.options().collect(),
        daily: table.day.map(|day| day.to_string()),
        rank,
        score: standing.score,
        rival_score: standing.rival,
        seconds: (header.length.seconds() * 1000.0).round() / 1000.0,
        date: format!("{:.0}", header.date),
        file: path.to_string_lossy().into_owned(),
    }
}

fn text(table: Table, top: &[&Entry], zone: &TimeZone) -> String {
    let mut text =
        table.setup.to_string() + &table.day.map_or(String::new(), |day| format!(", daily {day}"));
    for (rank, Entry { header, path }) in (1..).zip(top) {
        let (score, length) = (header.ranked_standing().to_string(), header.length.to_string());
        let date = zone.to_datetime(header.date).strftime("%F %R");
        text +=
            &format!("\n{rank:>3}. {score:>7} {length:>9}  {date}  {}", printable(path.display()));
    }
    text
}
