//! What is wrong with the settings file, in words.

use std::fmt;

use crate::messages::Text;

/// Its words are made each time that it is shown, since the log and the window differ in language.
#[derive(thiserror::Error)]
#[error("{}", (self.0)())]
pub struct Fault(Box<dyn Fn() -> Text + Send + Sync>);

impl Fault {
    pub(super) fn new(words: impl Fn() -> Text + Send + Sync + 'static) -> Self {
        Self(Box::new(words))
    }
}

impl fmt::Debug for Fault {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{self}")
    }
}

impl PartialEq for Fault {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}
