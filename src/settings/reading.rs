//! Makes settings of the file's statements, and names each line that does not count.

use super::Settings;
use super::entries::Entry;
use super::fault::Cause;
use super::names::{Names, dotted};
use super::statements::{Assignment, Kind, Statement, Value};
use crate::games::{MODES, Mode};

#[derive(Default)]
pub struct Reading {
    pub settings: Settings,
    /// Each with its line, in the order of the file.
    pub faults: Vec<(usize, Cause)>,
}

pub fn read(statements: &[Statement]) -> Reading {
    let mut reading = Reading::default();
    let mut accepted = Vec::new();
    for (index, entry) in Settings::default().entries().iter().enumerate() {
        if let Some(line) = reading.read_entry(entry, statements) {
            let value = reading.settings.entries().swap_remove(index).value;
            accepted.push((index, line, value));
        }
    }
    // Only a key that is bound twice can be undone by another line.
    let entries = reading.settings.entries();
    for (index, line, bound) in accepted {
        if entries[index].value != bound {
            reading.faults.push((line, Cause::BoundTwice { key: entries[index].name.key, bound }));
        }
    }
    for &mode in MODES {
        reading.check_total(mode, statements);
    }
    let names = Names::all();
    for statement in statements {
        for cause in faults_of_form_and_name(statement, &names) {
            reading.faults.push((statement.line, cause));
        }
    }
    reading.faults.sort_by_key(|(line, _)| *line);
    reading
}

/// Every assignment to `path`, each with its line.
pub fn assignments_to<'a>(statements: &'a [Statement], path: &str) -> Vec<(usize, &'a Assignment)> {
    let mut found = Vec::new();
    for statement in statements {
        for assignment in statement.assignments() {
            if assignment.path == path {
                found.push((statement.line, assignment));
            }
        }
    }
    found
}

impl Reading {
    /// Names two options that are both in the file and cannot be played together. Where only one
    /// is given, the other makes way for it.
    fn check_total(&mut self, mode: &Mode, statements: &[Statement]) -> Option<()> {
        let line_of = |key| Some(assignments_to(statements, &dotted(mode.name, key)).first()?.0);
        let names = mode.options.iter().map(|option| option.name);
        let given = Vec::from_iter(names.filter(|name| line_of(name).is_some()));
        let reason = self.settings.stored_setup(mode).fitted(&given).err()?;
        self.faults.push((line_of(given.get(1)?)?, Cause::BadTotal(reason.to_string())));
        Some(())
    }

    /// Takes the first good value for `entry`, and returns its line.
    fn read_entry(&mut self, entry: &Entry, statements: &[Statement]) -> Option<usize> {
        let key = entry.name.key;
        let mut accepted_line = None;
        for (line, assignment) in assignments_to(statements, &entry.name.path()) {
            let typed = match &assignment.value {
                Value::FileText(text) => text,
                // No setting takes this, so each says what it expects.
                Value::InlineTable { .. } => "{}",
                Value::Broken => continue,
            };
            if let Some(first_line) = accepted_line {
                self.faults.push((line, Cause::Repeated { key, first_line }));
                continue;
            }
            match (entry.set)(&mut self.settings, typed) {
                Ok(()) => accepted_line = Some(line),
                Err(problem) => self.faults.push((line, Cause::BadValue { key, problem })),
            }
        }
        accepted_line
    }
}

fn faults_of_form_and_name(statement: &Statement, names: &Names) -> Vec<Cause> {
    let table = &statement.table;
    match &statement.kind {
        Kind::Header if names.table(table).is_some() => vec![],
        Kind::Header => vec![unknown_table(table, names)],
        Kind::BrokenHeader => vec![Cause::BrokenHeader { likely: names.likely_table(table) }],
        Kind::BrokenLine => vec![Cause::BrokenLine],
        Kind::Assignments(assignments) => {
            assignments.iter().filter_map(|it| assignment_fault(it, table, names)).collect()
        }
    }
}

/// What is wrong with an assignment under the header `header`, other than its value's meaning.
fn assignment_fault(assignment: &Assignment, header: &str, names: &Names) -> Option<Cause> {
    let path = assignment.path.as_str();
    let (table, key) = path.rsplit_once('.').unwrap_or(("", path));
    if assignment.value == Value::Broken {
        return Some(Cause::BrokenValue { key: key.to_owned() });
    }
    if let Some(table) = names.table(path) {
        let is_table = matches!(assignment.value, Value::InlineTable { .. });
        return (!is_table).then_some(Cause::NotATable { table });
    }

    let likely_table = names.likely_table(table);
    let likely = names.likely_setting(likely_table, key);
    let exact = likely.filter(|name| name.key == key);
    if exact.is_some_and(|name| name.path() == path) {
        return None;
    }
    if table.is_empty() || names.table(table).is_some() {
        return Some(match exact {
            Some(name) => Cause::Misplaced(name),
            None => Cause::UnknownKey { key: key.to_owned(), likely },
        });
    }
    match exact {
        // Mending the table's name would not make this key count.
        Some(name) if name.table.is_none() || name.table != likely_table => {
            Some(Cause::Misplaced(name))
        }
        // The unknown table is named once, at its header.
        _ if table == header => None,
        _ => Some(unknown_table(table, names)),
    }
}

fn unknown_table(table: &str, names: &Names) -> Cause {
    Cause::UnknownTable { table: table.to_owned(), likely: names.likely_table(table) }
}
