//! Every word that a player reads in the window, from a catalogue in [Fluent]'s syntax.
//!
//! Code names a message and gives its placeholders: `text!("rank", place = 3)`. It never cuts up
//! or joins the words themselves, since their order and their plurals belong to the language.
//! Names in files and on the command line are keys, not words, and [`label`] gives their words.
//!
//! To add a language, translate `languages/en.ftl` into a file that is named for its tag.
//!
//! [Fluent]: https://projectfluent.org

mod catalogue;
mod language;
#[cfg(test)]
mod tests;

pub use catalogue::{Placeholder, Text, label, look_up};
pub use language::Language;

/// The message with this id, with a value for each of its placeholders.
macro_rules! text {
    ($id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::messages::look_up($id, [$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use text;

/// A number that was formatted with a point, as the language writes it.
pub fn decimal(number: String) -> String {
    number.replace('.', &look_up("decimal-mark", []))
}
