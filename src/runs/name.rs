//! The name that a run may carry.

use arrayvec::ArrayString;

const MAX_LETTERS: usize = 12;

/// One to twelve characters, none of them a control character.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerName(ArrayString<{ MAX_LETTERS * char::MAX.len_utf8() }>);

impl PlayerName {
    pub fn new(name: &str) -> Option<Self> {
        let fits = (1..=MAX_LETTERS).contains(&name.chars().count());
        if !fits || name.contains(char::is_control) {
            return None;
        }
        ArrayString::from(name).ok().map(Self)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
