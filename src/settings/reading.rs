//! Makes settings of the file's text, and finds each line that does not count.

use std::collections::BTreeMap;
use std::ops::Range;

use super::document::{self, Assignment, Kind, Name, Statement};
use super::entries::Entry;
use super::fault::Fault;
use super::values::Settings;
use crate::games::{MODES, Setup};
use crate::messages::text;

/// The least Jaro-Winkler similarity, from 0 to 1, at which a word is taken for a typo of another.
const MIN_SIMILARITY: f64 = 0.8;

#[derive(Default)]
pub struct Reading {
    pub settings: Settings,
    /// Each with its line, in the order of the file.
    pub faults: Vec<(usize, Fault)>,
    /// Where each setting is given: by its first good value, or else by its first value.
    pub sources: BTreeMap<Name, Source>,
}

pub struct Source {
    pub line: usize,
    pub span: Range<usize>,
    /// The value as the game would write it, if it was good.
    accepted: Option<String>,
}

pub fn read(text: &str) -> Reading {
    let entries = Settings::entries();
    let mut reading = Reading::default();
    for statement in document::parse(text) {
        reading.read_statement(statement, &entries);
    }
    for entry in &entries {
        reading.check_not_rebound(entry);
    }
    for mode in MODES {
        reading.fit_options(reading.settings.setup(mode));
    }
    reading.faults.sort_by_key(|&(line, _)| line);
    reading
}

impl Reading {
    /// Whether the line that gives this setting has a fault.
    pub fn is_faulty(&self, name: &Name) -> bool {
        let line = self.sources.get(name).map(|source| source.line);
        self.faults.iter().any(|&(faulty_line, _)| Some(faulty_line) == line)
    }

    fn read_statement(&mut self, statement: Statement, entries: &[Entry<Settings>]) {
        let Statement { line, table, kind, .. } = statement;
        let is_known_table = entries.iter().any(|entry| entry.name.table == table);
        let fault = match kind {
            Kind::Header if is_known_table => return,
            Kind::Header => unknown_table(table, entries),
            Kind::BrokenHeader => {
                let table = if is_known_table { table } else { "snake".to_owned() };
                Fault::new(move || text!("broken-header", table = &*table))
            }
            Kind::BrokenLine => Fault::new(|| text!("broken-line")),
            Kind::Assignments(assignments) => {
                for assignment in assignments {
                    let fault = match entries.iter().find(|entry| entry.name == assignment.name) {
                        Some(entry) => self.assign(entry, assignment, line).err(),
                        // An unknown table is reported once, at its header.
                        None => is_known_table.then(|| unknown_key(assignment.name, entries)),
                    };
                    self.faults.extend(fault.map(|fault| (line, fault)));
                }
                return;
            }
        };
        self.faults.push((line, fault));
    }

    fn assign(
        &mut self,
        entry: &Entry<Settings>,
        assignment: Assignment,
        line: usize,
    ) -> Result<(), Fault> {
        let Assignment { name, value, span } = assignment;
        let key = name.key.clone();
        let source = self.sources.entry(name);
        let source = source.or_insert(Source { line, span: span.clone(), accepted: None });
        if source.accepted.is_some() {
            let first = source.line;
            return Err(Fault::new(move || text!("repeated-key", key = &*key, line = first)));
        }
        let problem = match value {
            None => return Err(Fault::new(move || text!("broken-value", key = &*key))),
            Some(typed) if typed.contains(char::REPLACEMENT_CHARACTER) => {
                Some(Fault::new(|| text!("expected-utf8")))
            }
            Some(typed) => (entry.set)(&mut self.settings, &typed).err(),
        };
        if let Some(problem) = problem {
            let words = move || text!("bad-value", key = &*key, problem = problem.to_string());
            return Err(Fault::new(words));
        }
        *source = Source { line, span, accepted: Some((entry.get)(&self.settings)) };
        Ok(())
    }

    /// A key that is bound twice is taken away from the earlier line.
    fn check_not_rebound(&mut self, entry: &Entry<Settings>) {
        if let Some(Source { line, accepted: Some(bound), .. }) = self.sources.get(&entry.name)
            && *bound != (entry.get)(&self.settings)
        {
            let (key, bound) = (entry.name.key.clone(), bound.clone());
            let fault = Fault::new(move || text!("bound-twice", key = &*key, bound = &*bound));
            self.faults.push((*line, fault));
        }
    }

    /// Makes a mode's options playable together. Overruling one that the file gives is a fault.
    fn fit_options(&mut self, setup: Setup) {
        let line_of = |option| {
            let source = self.sources.get(&Name::new(setup.mode.name, option))?;
            source.accepted.as_ref().map(|_| source.line)
        };
        let given = Vec::from_iter(
            setup.options().map(|(name, _)| name).filter(|it| line_of(it).is_some()),
        );
        let fitted = nearest_playable(setup, &given);
        let overruled = setup.options().zip(fitted.options()).filter(|(old, new)| old != new);
        if let Some(line) = overruled.filter_map(|((option, _), _)| line_of(option)).next() {
            let fault = Fault::new(move || setup.fitted(&given).err().unwrap_or_default());
            self.faults.push((line, fault));
        }
        self.settings.set_options(fitted);
    }
}

/// The options in `kept` are changed only if there is no other way.
pub fn nearest_playable(setup: Setup, kept: &[&str]) -> Setup {
    setup.fitted(kept).or_else(|_| setup.fitted(&[])).unwrap_or(Setup::new(setup.mode))
}

fn unknown_table(table: String, entries: &[Entry<Settings>]) -> Fault {
    let likely = most_similar(entries, |name| strsim::jaro_winkler(&table, &name.table), &table);
    Fault::new(move || match &likely {
        Some(likely) => text!("misspelt-table", table = &*table, likely = &*likely.table),
        None => text!("unknown-table", table = &*table),
    })
}

fn unknown_key(typed: Name, entries: &[Entry<Settings>]) -> Fault {
    let Name { table, key } = typed;
    let likely = most_similar(entries, |name| strsim::jaro_winkler(&key, &name.key), &table);
    Fault::new(move || {
        let Some(likely) = &likely else { return text!("unknown-key", key = &*key) };
        let home = match &*likely.table {
            "" => text!("at-the-top"),
            table => text!("under-table", table = table),
        };
        if likely.key == key {
            return text!("misplaced-key", key = &*key, home = home);
        }
        text!("misspelt-key", key = &*key, likely = &*likely.key, home = home)
    })
}

/// The name with the highest `similarity`, if that is high enough. A tie goes to one in `table`.
fn most_similar(
    entries: &[Entry<Settings>],
    similarity: impl Fn(&Name) -> f64,
    table: &str,
) -> Option<Name> {
    let names = entries.iter().map(|entry| &entry.name);
    let mut similar = Vec::from_iter(names.filter(|name| similarity(name) > MIN_SIMILARITY));
    similar.sort_by_key(|name| name.table != table);
    similar.sort_by(|one, other| similarity(other).total_cmp(&similarity(one)));
    similar.first().copied().cloned()
}
