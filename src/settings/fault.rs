//! What can be wrong with the settings file, as data that a message is made from.

use std::fmt;
use std::path::PathBuf;

use super::Key;
use crate::geometry::Size;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub path: PathBuf,
    /// Counted from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Cause {
    /// With the system's own words for why.
    #[error("{0}")]
    Unreadable(String),
    #[error("not a file")]
    NotAFile,
    #[error("larger than the limit of {megabytes} MB")]
    TooLarge { megabytes: u64 },
    #[error("expected a line like volume = 80; this one is ignored")]
    BrokenLine,
    #[error("{key}: the quotes or what follows the = cannot be read")]
    BrokenValue { key: String },
    #[error("expected a table's name in brackets, like [{}]", .likely.unwrap_or("snake"))]
    BrokenHeader { likely: Option<&'static str> },
    #[error("expected a table, [{table}]")]
    NotATable { table: &'static str },
    #[error("{key}: {problem}")]
    BadValue { key: &'static str, problem: BadValue },
    #[error("{key} is already set on line {first_line}, which counts")]
    Repeated { key: &'static str, first_line: usize },
    #[error("{key}: {bound} is bound twice")]
    BoundTwice { key: &'static str, bound: String },
    #[error("unknown key {key}{}", did_you_mean(.likely))]
    UnknownKey { key: String, likely: Option<Name> },
    #[error("unknown table [{table}]{}", did_you_mean(&.likely.map(|name| format!("[{name}]"))))]
    UnknownTable { table: String, likely: Option<&'static str> },
    /// A key that is spelt right but stands in the wrong table.
    #[error("{} is ignored here; it belongs {}", .0.key, home(.0.table))]
    Misplaced(Name),
    /// Stands for the faults that are too many to list.
    #[error("and {count} more from here on")]
    More { count: usize },
}

/// Why a setting does not take a value.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum BadValue {
    #[error("expected a whole number from 0 to {max}")]
    NotANumberUpTo { max: u8 },
    #[error("expected true or false")]
    NotTrueOrFalse,
    #[error("expected one of {}", .0.join(", "))]
    NotOneOf(Vec<&'static str>),
    #[error("expected a size like 1280x720, each side 1 to {}", Size::MAX_SIDE)]
    NotASize,
    #[error("expected a key such as W, Left, Numpad4 or Comma")]
    NotAKey,
    #[error("{0} has a fixed job in the game")]
    ReservedKey(Key),
}

/// A setting's name in the file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Name {
    /// The table that it stands in, if not at the top.
    pub table: Option<&'static str>,
    pub key: &'static str,
}

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let path = self.path.display();
        match self.line {
            Some(line) => write!(out, "{path}, line {line}: {}", self.cause),
            None => write!(out, "{path}: {}", self.cause),
        }
    }
}

impl fmt::Display for Name {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}, {}", self.key, home(self.table))
    }
}

fn home(table: Option<&str>) -> String {
    match table {
        Some(table) => format!("under [{table}]"),
        None => "above the first [table]".to_owned(),
    }
}

fn did_you_mean(likely: &Option<impl fmt::Display>) -> String {
    match likely {
        Some(likely) => format!("; did you mean {likely}?"),
        None => String::new(),
    }
}
