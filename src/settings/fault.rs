//! What can be wrong with the settings file, as data that a message is made from.

use std::fmt;
use std::path::PathBuf;

use super::Key;
use crate::geometry::Size;
use crate::messages::{Text, text};
use crate::runs::PlayerName;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub path: PathBuf,
    /// Counted from 1. A fault of the whole file has none.
    pub line: Option<usize>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// With the system's own words for why.
    Unreadable(String),
    NotAFile,
    TooLarge {
        megabytes: u64,
    },
    BrokenLine,
    BrokenValue {
        key: String,
    },
    BrokenHeader {
        likely: Option<&'static str>,
    },
    NotATable {
        table: &'static str,
    },
    BadValue {
        key: &'static str,
        problem: BadValue,
    },
    Repeated {
        key: &'static str,
        first_line: usize,
    },
    BoundTwice {
        key: &'static str,
        bound: String,
    },
    /// Two options whose sum is out of bounds.
    BadTotal(String),
    UnknownKey {
        key: String,
        likely: Option<Name>,
    },
    UnknownTable {
        table: String,
        likely: Option<&'static str>,
    },
    /// A key that is spelt right but stands in the wrong table.
    Misplaced(Name),
    /// Stands for the faults that are too many to list.
    More {
        count: usize,
    },
}

/// Why a setting does not take a value.
#[derive(Clone, Debug, PartialEq)]
pub enum BadValue {
    NotANumber { min: u8, max: u8 },
    NotTrueOrFalse,
    NotOneOf(Vec<&'static str>),
    NotASize,
    NotAKey,
    NotAName,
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
        let file = self.path.as_path();
        let cause = self.cause.to_string();
        out.write_str(&match self.line {
            Some(line) => text!("line-fault", file = file, line = line, cause = cause),
            None => text!("file-fault", file = file, cause = cause),
        })
    }
}

impl std::error::Error for Cause {}

impl fmt::Display for Cause {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&match self.clone() {
            Self::Unreadable(why) => why.into(),
            Self::NotAFile => text!("not-a-file"),
            Self::TooLarge { megabytes } => text!("too-large", megabytes = megabytes as usize),
            Self::BrokenLine => text!("broken-line"),
            Self::BrokenValue { key } => text!("broken-value", key = key),
            Self::BrokenHeader { likely } => {
                text!("broken-header", table = likely.unwrap_or("snake"))
            }
            Self::NotATable { table } => text!("not-a-table", table = table),
            Self::BadValue { key, problem } => {
                text!("bad-value", key = key, problem = problem.describe())
            }
            Self::Repeated { key, first_line } => {
                text!("repeated-key", key = key, line = first_line)
            }
            Self::BoundTwice { key, bound } => text!("bound-twice", key = key, bound = bound),
            Self::BadTotal(reason) => reason.as_str().into(),
            Self::UnknownKey { key, likely: None } => text!("unknown-key", key = key),
            Self::UnknownKey { key, likely: Some(likely) } => {
                text!("misspelt-key", key = key, likely = likely.key, home = likely.home())
            }
            Self::UnknownTable { table, likely: None } => text!("unknown-table", table = table),
            Self::UnknownTable { table, likely: Some(likely) } => {
                text!("misspelt-table", table = table, likely = likely)
            }
            Self::Misplaced(name) => text!("misplaced-key", key = name.key, home = name.home()),
            Self::More { count } => text!("more-faults", count = count),
        })
    }
}

impl BadValue {
    fn describe(self) -> Text {
        match self {
            Self::NotANumber { min, max } => {
                text!("expected-number", min = u32::from(min), max = u32::from(max))
            }
            Self::NotTrueOrFalse => text!("expected-switch"),
            Self::NotOneOf(values) => text!("expected-one-of", values = values.join(", ")),
            Self::NotASize => text!("expected-size", max = Size::MAX_SIDE),
            Self::NotAName => text!("expected-name", max = PlayerName::MAX_LETTERS),
            Self::NotAKey => text!("expected-key"),
            Self::ReservedKey(key) => text!("fixed-job", key = key.to_string()),
        }
    }
}

impl Name {
    /// Where in the file it belongs.
    fn home(self) -> Text {
        self.table.map_or(text!("at-the-top"), |table| text!("under-table", table = table))
    }
}
