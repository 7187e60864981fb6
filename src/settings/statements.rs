//! Splits the file into statements and parses each alone, so that a fault cannot spread.
//!
//! A statement is one line, or several if a sound value runs over them. Given a whole file, the
//! parser would let an unclosed bracket or `"""` swallow all that follows.

use std::ops::Range;

use toml::de::{DeTable, DeValue};
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::names::{Names, dotted, normalized};

/// Each search for the end of an unclosed value may read the whole file, so they are limited.
const MAX_FAILED_SEARCHES: usize = 16;

/// A table's header or a `key = value`. Comments and empty lines are not statements.
pub struct Statement {
    /// The line that it begins on, counted from 1.
    pub line: usize,
    /// The offset just after its last line ending.
    pub end: usize,
    /// The table that it opens or stands in. Empty at the top of the file.
    pub table: String,
    pub kind: Kind,
}

pub enum Kind {
    Header,
    BrokenHeader,
    /// One assignment, or with an inline table, that and each one within it.
    Assignments(Vec<Assignment>),
    BrokenLine,
}

pub struct Assignment {
    /// The whole dotted name, normalized, such as `snake.maze`.
    pub path: String,
    /// Where the value stands in the file.
    pub span: Range<usize>,
    pub value: Value,
}

#[derive(PartialEq)]
pub enum Value {
    /// Any plain value, as text without quotes.
    FileText(String),
    InlineTable {
        is_empty: bool,
    },
    /// Its span is all that follows the `=`.
    Broken,
}

impl Statement {
    pub fn assignments(&self) -> &[Assignment] {
        match &self.kind {
            Kind::Assignments(assignments) => assignments,
            _ => &[],
        }
    }
}

pub fn parse(text: &str) -> Vec<Statement> {
    let mut parser =
        Parser { text, names: Names::all(), table: String::new(), start: 0, failed_searches: 0 };
    let mut statements = Vec::new();
    let mut line = 1;
    while let Some(first_line) = text[parser.start..].split_inclusive('\n').next() {
        let content = first_line.trim();
        if content.is_empty() || content.starts_with('#') {
            parser.start += first_line.len();
            line += 1;
            continue;
        }
        let (kind, source) = parser.statement(first_line);
        parser.start += source.len();
        statements.push(Statement { line, end: parser.start, table: parser.table.clone(), kind });
        line += source.matches('\n').count();
    }
    statements
}

struct Parser<'a> {
    text: &'a str,
    names: Names,
    /// The table of the last header.
    table: String,
    /// The offset of the statement being parsed.
    start: usize,
    failed_searches: usize,
}

impl<'a> Parser<'a> {
    /// The statement that begins with `line`, and all of its text.
    fn statement(&mut self, line: &'a str) -> (Kind, &'a str) {
        if self.is_meant_as_header(line) {
            return (self.header(line), line);
        }
        if let Some(assignments) = self.assignments(line) {
            return (Kind::Assignments(assignments), line);
        }
        if self.failed_searches < MAX_FAILED_SEARCHES {
            let lines = until_closed(&self.text[self.start..]);
            if let Some(assignments) = self.assignments(lines) {
                return (Kind::Assignments(assignments), lines);
            }
            if lines.len() > line.len() {
                self.failed_searches += 1;
            }
        }
        match self.broken_assignment(line) {
            Some(assignment) => (Kind::Assignments(vec![assignment]), line),
            None => (Kind::BrokenLine, line),
        }
    }

    /// Also true of `snake]` and `(snake)`, whose keys must not land in the table before.
    fn is_meant_as_header(&self, line: &str) -> bool {
        let code = line.split('#').next().unwrap_or_default().trim();
        if code.starts_with('[') {
            return true;
        }
        if code.contains('=') {
            return false;
        }
        let lacks_first_bracket = code.starts_with(char::is_alphabetic) && code.ends_with(']');
        lacks_first_bracket || self.names.table(&first_name_in(code)).is_some()
    }

    fn header(&mut self, line: &str) -> Kind {
        if let Some(table) = sound_header(line) {
            self.table = table;
            return Kind::Header;
        }
        self.table = first_name_in(line);
        if self.table.is_empty() {
            // Any name will do that is neither a table's nor that of the top of the file.
            self.table = "?".to_owned();
        }
        Kind::BrokenHeader
    }

    /// What `source` assigns, if nothing is wrong with it but words that lack their quotes.
    fn assignments(&self, source: &str) -> Option<Vec<Assignment>> {
        let (root, _) = DeTable::parse_recoverable(source);
        let mut assignments = Vec::new();
        collect(root.get_ref(), &self.table, source, &mut assignments);

        // With a number in the place of each bare word, the statement must be sound.
        let mut without_words = source.to_owned();
        for assignment in &mut assignments {
            let span = assignment.span.clone();
            let typed = source.get(span.clone())?;
            if is_bare_word(typed) {
                assignment.value = Value::FileText(typed.trim().to_owned());
                let number = format!("0{}", " ".repeat(typed.len() - 1));
                without_words.replace_range(span.clone(), &number);
            }
            assignment.span = self.start + span.start..self.start + span.end;
        }
        DeTable::parse(&without_words).ok()?;
        (!assignments.is_empty()).then_some(assignments)
    }

    /// A line that is sound as far as its `=`.
    fn broken_assignment(&self, line: &str) -> Option<Assignment> {
        let (key, _) = line.split_once('=')?;
        let path = self.assignments(&format!("{key}= 0"))?.pop()?.path;
        let after_equals = self.start + key.len() + 1;
        let line_end = self.start + line.trim_end().len();
        Some(Assignment { path, span: after_equals..line_end, value: Value::Broken })
    }
}

/// The table that a line such as `[snake]` opens.
fn sound_header(line: &str) -> Option<String> {
    let root = DeTable::parse(line).ok()?;
    let mut table = root.get_ref();
    let mut path = String::new();
    while let Some((key, value)) = table.iter().next() {
        path = dotted(&path, &normalized(key.get_ref()));
        table = value.get_ref().as_table()?;
    }
    (!path.is_empty()).then_some(path)
}

fn first_name_in(line: &str) -> String {
    let from_name = line.trim_start_matches(|c: char| !c.is_alphanumeric() && c != '#');
    let mut names = from_name.split(|c: char| !c.is_alphanumeric() && !"_-. ".contains(c));
    normalized(names.next().unwrap_or_default())
}

/// The first lines of `text`, up to the end of one on which no bracket or string is open.
fn until_closed(text: &str) -> &str {
    let mut open_brackets = 0;
    for token in Source::new(text).lex() {
        match token.kind() {
            TokenKind::LeftSquareBracket | TokenKind::LeftCurlyBracket => open_brackets += 1,
            TokenKind::RightSquareBracket | TokenKind::RightCurlyBracket => open_brackets -= 1,
            TokenKind::Newline if open_brackets <= 0 => return &text[..token.span().end()],
            _ => {}
        }
    }
    text
}

/// Adds every value in `table`, whose own path is `parent`, with spans within `source`.
fn collect(table: &DeTable, parent: &str, source: &str, assignments: &mut Vec<Assignment>) {
    for (key, value) in table {
        let path = dotted(parent, &normalized(key.get_ref()));
        let span = value.span();
        let typed = source.get(span.clone()).unwrap_or_default();
        let text = match value.get_ref() {
            DeValue::Table(inner) => {
                // The other kind of table is the `snake` of `snake.maze`, which has no value.
                if typed.starts_with('{') {
                    let value = Value::InlineTable { is_empty: inner.is_empty() };
                    assignments.push(Assignment { path: path.clone(), span, value });
                }
                collect(inner, &path, source, assignments);
                continue;
            }
            DeValue::String(text) => text.trim().to_owned(),
            DeValue::Integer(number) => i64::from_str_radix(number.as_str(), number.radix())
                .map_or(typed.to_owned(), |number| number.to_string()),
            _ => typed.to_owned(),
        };
        assignments.push(Assignment { path, span, value: Value::FileText(text) });
    }
}

/// Whether `typed` is like `box` or `True`: no value in TOML, but no attempt at one either.
fn is_bare_word(typed: &str) -> bool {
    let is_plain = !typed.is_empty() && !typed.contains(['"', '\'', '[', '{', '=', '\n']);
    is_plain && DeValue::parse(typed).is_err()
}
