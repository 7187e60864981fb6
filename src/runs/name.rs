//! The name that a run may carry.

use arrayvec::ArrayString;

use crate::messages::{Placeholder, Text};

/// One to twelve characters, none of them a control character.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlayerName(ArrayString<{ PlayerName::MAX_LETTERS * char::MAX.len_utf8() }>);

impl PlayerName {
    pub const MAX_LETTERS: usize = 12;

    pub fn new(name: &str) -> Option<Self> {
        let fits = (1..=Self::MAX_LETTERS).contains(&name.chars().count());
        if !fits || name.contains(char::is_control) {
            return None;
        }
        ArrayString::from(name).ok().map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl From<PlayerName> for Text {
    fn from(name: PlayerName) -> Self {
        name.as_str().into()
    }
}

impl From<PlayerName> for Placeholder {
    fn from(name: PlayerName) -> Self {
        name.as_str().into()
    }
}
