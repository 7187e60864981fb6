//! Writes settings into the file's text by the smallest edits, and makes the text of a new file.

use std::ops::Range;

use super::Settings;
use super::entries::Entry;
use super::reading::{Reading, assignments_to, read};
use super::statements::{self, Assignment, Statement, Value};
use super::text::FileText;

const PREFACE: &str =
    "# blipcade's settings. Edit freely: a key that is left out takes its default.\n\n";

/// A file with every default, and the allowed values beside each.
pub fn template() -> String {
    let mut text = PREFACE.to_owned();
    let mut current_table = None;
    for entry in Settings::default().entries() {
        if let Some(table) = entry.name.table
            && current_table != Some(table)
        {
            text += &format!("\n[{table}]\n");
            current_table = Some(table);
        }
        text += &format!("{} = {}", entry.name.key, entry.literal());
        if !entry.help.is_empty() {
            text += &format!("  # {}", entry.help);
        }
        text += "\n";
    }
    text
}

/// Edits a file's text.
pub struct Editor {
    pub text: FileText,
    /// Whether a value on a faulty line was overwritten.
    pub overwrote_a_fault: bool,
}

impl Editor {
    pub fn new(text: FileText) -> Self {
        Self { text, overwrote_a_fault: false }
    }

    /// Writes the settings in which `after` differs from `before`.
    pub fn write_changes(&mut self, before: &Settings, after: &Settings) {
        let mut wanted = self.read().settings;
        for (old, new) in before.entries().iter().zip(after.entries()) {
            if old.value != new.value && (new.set)(&mut wanted, &new.value).is_ok() {
                self.write(&new);
            }
        }
        // Binding a key that is in use swaps two, so one line can decide a key that has no line.
        for (found, entry) in self.read().settings.entries().iter().zip(wanted.entries()) {
            if found.value != entry.value {
                self.write(&entry);
            }
        }
    }

    fn read(&self) -> Reading {
        read(&statements::parse(&self.text.readable()))
    }

    fn write(&mut self, entry: &Entry) {
        let text = self.text.readable();
        let statements = statements::parse(&text);
        let assignments = assignments_to(&statements, &entry.name.path());
        let counted = assignments.iter().find(|(_, assignment)| is_good(assignment, entry));
        let Some(&(line, assignment)) = counted.or(assignments.first()) else {
            let (span, addition) = addition(entry, &text, &statements);
            self.text.replace(span, &addition);
            return;
        };
        let faults = read(&statements).faults;
        self.overwrote_a_fault |= faults.iter().any(|(faulty_line, _)| *faulty_line == line);
        let gap = if assignment.value == Value::Broken { " " } else { "" };
        self.text.replace(assignment.span.clone(), &format!("{gap}{}", entry.literal()));
    }
}

fn is_good(assignment: &Assignment, entry: &Entry) -> bool {
    match &assignment.value {
        Value::FileText(typed) => (entry.set)(&mut Settings::default(), typed).is_ok(),
        _ => false,
    }
}

/// Where to add an entry that the file lacks, and what: in the form that its table already has.
fn addition(entry: &Entry, text: &str, statements: &[Statement]) -> (Range<usize>, String) {
    let table = entry.name.table.unwrap_or_default();
    let pair = format!("{} = {}", entry.name.key, entry.literal());
    let new_line = |offset: usize, line: &str| {
        let follows_open_line = offset > 0 && !text[..offset].ends_with('\n');
        let line_break = if follows_open_line { "\n" } else { "" };
        (offset..offset, format!("{line_break}{line}\n"))
    };

    if let Some(last) = statements.iter().rfind(|statement| statement.table == table) {
        return new_line(last.end, &pair);
    }
    if table.is_empty() {
        // Any statement that the file has is under a header, and this must stand above them all.
        let offset = if statements.is_empty() { text.len() } else { 0 };
        return new_line(offset, &pair);
    }
    for (_, assignment) in assignments_to(statements, table) {
        if let Value::InlineTable { is_empty } = assignment.value {
            let after_brace = assignment.span.start + 1;
            let separator = if is_empty { " " } else { "," };
            return (after_brace..after_brace, format!(" {pair}{separator}"));
        }
    }
    if let Some(last) = statements.iter().rfind(|statement| has_dotted_key(statement, table)) {
        return new_line(last.end, &format!("{table}.{pair}"));
    }
    let empty_line = if text.is_empty() { "" } else { "\n" };
    new_line(text.len(), &format!("{empty_line}[{table}]\n{pair}"))
}

/// Whether the statement is one like `snake.maze = "box"`, at the top of the file.
fn has_dotted_key(statement: &Statement, table: &str) -> bool {
    let assignments = statement.assignments();
    let prefix = format!("{table}.");
    statement.table.is_empty() && assignments.iter().any(|it| it.path.starts_with(&prefix))
}
