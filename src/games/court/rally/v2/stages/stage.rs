//! One stage, as data.

use crate::games::court::rally::v2::boss::Character;

pub struct Stage {
    /// Its name is the label `stage-KEY`, and its idea is `idea-KEY`.
    pub key: &'static str,
    pub par_seconds: u32,
    pub boss: Option<Character>,
    /// For each picture after the first, the key of the `phase` label that opens it.
    pub taunts: &'static [&'static str],
    /// Played one after another.
    pub pictures: &'static [&'static str],
}
