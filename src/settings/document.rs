//! The file's text, as statements that can be read and edited one by one.
//!
//! `toml_edit` refuses a whole file for one bad line, so it is given one statement at a time.
//! Beyond TOML, letter case does not matter, and a word needs no quotes.

use std::ops::Range;

use toml_edit::{DocumentMut, Item, Value};

/// A value whose brackets or quotes are still open after this many lines is taken as unclosed.
const MAX_LINES_PER_VALUE: usize = 50;

/// A setting's name in the file.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Name {
    /// Empty above the first header.
    pub table: String,
    pub key: String,
}

impl Name {
    /// `key` may be dotted, as in `snake.maze`.
    pub fn new(table: &str, key: &str) -> Self {
        let path = format!("{table}.{}", normalized(key));
        let (table, key) = path.rsplit_once('.').unwrap_or_default();
        Self { table: table.trim_start_matches('.').to_owned(), key: key.to_owned() }
    }
}

/// A table's header or a `key = value`. Comments and empty lines are not statements.
pub struct Statement {
    /// The line that it starts on, counted from 1.
    pub line: usize,
    /// Its whole lines in the text.
    span: Range<usize>,
    /// The table that it opens or stands in.
    pub table: String,
    pub kind: Kind,
}

pub enum Kind {
    Header,
    BrokenHeader,
    /// One, or as many as an inline table has.
    Assignments(Vec<Assignment>),
    BrokenLine,
}

pub struct Assignment {
    pub name: Name,
    /// Without its quotes. `None` if it cannot be read.
    pub value: Option<String>,
    /// Where the value is in the text.
    pub span: Range<usize>,
}

/// Every line of `text` must end in `\n` alone.
pub fn parse(text: &str) -> Vec<Statement> {
    let mut statements = Vec::new();
    let mut table = String::new();
    let mut start = 0;
    let mut line = 1;
    while let Some(mut source) = text[start..].split_inclusive('\n').next() {
        let code = before_comment(source).trim();
        let kind = if code.is_empty() {
            None
        } else if let Some(name) = header_name(code) {
            table = name;
            Some(if code.parse::<DocumentMut>().is_ok() {
                Kind::Header
            } else {
                Kind::BrokenHeader
            })
        } else if let Some(toml) = first_statement(&text[start..]) {
            source = &text[start..][..toml.raw().len()];
            Some(Kind::Assignments(assignments_in(toml.as_item(), &table, start)))
        } else {
            let assignment = loose_assignment(source, &table, start);
            Some(assignment.map_or(Kind::BrokenLine, |it| Kind::Assignments(vec![it])))
        };
        let span = start..start + source.len();
        statements.extend(kind.map(|kind| Statement { line, span, table: table.clone(), kind }));
        start += source.len();
        line += source.matches('\n').count();
    }
    statements
}

/// A name as the game spells it. Letter case and the mark between words do not matter.
fn normalized(typed: &str) -> String {
    typed.trim().to_lowercase().replace(['-', ' '], "_")
}

fn is_part_of_name(character: char) -> bool {
    character.is_alphanumeric() || "_-. ".contains(character)
}

fn before_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}

/// Also knows `[snake` and `snake]`, whose keys must not land in the table before.
fn header_name(code: &str) -> Option<String> {
    let lacks_first_bracket = code.strip_suffix(']').is_some_and(|name| {
        name.starts_with(char::is_alphabetic) && name.chars().all(is_part_of_name)
    });
    if !code.starts_with('[') && !lacks_first_bracket {
        return None;
    }
    let name = code.split(|it| !is_part_of_name(it)).find(|it| it.contains(char::is_alphanumeric));
    // An empty name would mean the top of the file.
    Some(normalized(name.unwrap_or("?")))
}

/// The first line of `text`, with any more that its value runs over, if that is valid TOML.
fn first_statement(text: &str) -> Option<toml_edit::Document<&str>> {
    for (last, _) in text.match_indices('\n').take(MAX_LINES_PER_VALUE) {
        let source = &text[..=last];
        match toml_edit::Document::parse(source) {
            Ok(toml) => return Some(toml),
            // More lines can only mend an error that is at the end.
            Err(error) if error.span()?.end < before_comment(source).trim_end().len() => {
                return None;
            }
            Err(_) => {}
        }
    }
    None
}

/// All that `item` assigns, if it is the table `table` and its statement starts at `offset`.
fn assignments_in(item: &Item, table: &str, offset: usize) -> Vec<Assignment> {
    let mut assignments = Vec::new();
    for (key, item) in item.as_table_like().into_iter().flat_map(|table| table.iter()) {
        if item.is_table_like() {
            let inner_table = format!("{table}.{}", normalized(key));
            assignments.extend(assignments_in(item, &inner_table, offset));
        } else if let (Some(value), Some(span)) = (item.as_value(), item.span()) {
            let span = offset + span.start..offset + span.end;
            assignments.push(Assignment {
                name: Name::new(table, key),
                value: Some(text_of(value)),
                span,
            });
        }
    }
    assignments
}

/// Reads a `key = value` that is not TOML, such as `maze = box` or `music volume = 50%`.
fn loose_assignment(line: &str, table: &str, offset: usize) -> Option<Assignment> {
    let (key, after_equals) = before_comment(line).split_once('=')?;
    if key.trim().is_empty() || !key.trim().chars().all(is_part_of_name) {
        return None;
    }
    let typed = after_equals.trim();
    let is_bare_word = !typed.is_empty() && !typed.contains(['"', '\'', '[', '{', '=']);
    let value = match typed.parse() {
        Ok(value) => Some(text_of(&value)),
        // Some editors make quotes curly as they are typed.
        Err(_) => is_bare_word.then(|| typed.trim_matches(['“', '”', '‘', '’']).to_owned()),
    };
    let end = offset + key.len() + "=".len() + after_equals.trim_end().len();
    Some(Assignment { name: Name::new(table, key), value, span: end - typed.len()..end })
}

fn text_of(value: &Value) -> String {
    match value {
        Value::String(text) => text.value().trim().to_owned(),
        Value::Integer(number) => number.value().to_string(),
        other => other.to_string().trim().to_owned(),
    }
}

/// The TOML value that reads as `text`: a number or a switch if it can be, and otherwise a string.
pub fn value_of(text: &str) -> Value {
    match text.parse() {
        Ok(value @ (Value::Integer(_) | Value::Boolean(_))) if text_of(&value) == text => value,
        _ => text.into(),
    }
}

/// Adds a setting that `text` lacks, in the form that its table already has.
pub fn add(text: &mut String, name: &Name, value: Value, help: &str) {
    let comment = if help.is_empty() { String::new() } else { format!("  # {help}") };
    let line = format!("{} = {value}{comment}\n", name.key);
    let statements = parse(text);
    if let Some(last) = statements.iter().rfind(|statement| statement.table == name.table) {
        return text.insert_str(last.span.end, &line);
    }
    if name.table.is_empty() {
        let first_header = statements.first().map_or(text.len(), |header| header.span.start);
        return text.insert_str(first_header, &line);
    }
    // The table may have no header, as in `snake.speed = "fast"` or `snake = { speed = "fast" }`.
    for statement in statements.iter().rev().filter(|statement| statement.table.is_empty()) {
        let mut toml: DocumentMut = text[statement.span.clone()].parse().unwrap_or_default();
        let table = toml.iter_mut().find(|(key, _)| normalized(key) == name.table);
        if let Some(table) = table.and_then(|(_, item)| item.as_table_like_mut()) {
            table.insert(&name.key, value.into());
            return text.replace_range(statement.span.clone(), &toml.to_string());
        }
    }
    text.push_str(&format!("\n[{}]\n{line}", name.table));
}
