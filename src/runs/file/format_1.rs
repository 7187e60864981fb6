//! The header of format 1, which had one or two players and no optional fields.

use serde::Deserialize;

use super::format_2::StoredHeader;
use crate::games::{Ending, RulesVersion, Ticks};
use crate::runs::RunKind;

/// The fields and their order are fixed.
#[derive(Deserialize)]
pub struct StoredHeader1<'a> {
    mode: &'a str,
    rules_version: RulesVersion,
    options: Vec<(&'a str, &'a str)>,
    seed: u64,
    kind: RunKind,
    unix_ms: i64,
    length: Ticks,
    score: u32,
    rival_score: Option<u32>,
    ranked_points: Option<u32>,
    ending: Option<Ending>,
    tape_bytes: u32,
}

impl<'a> StoredHeader1<'a> {
    pub fn upgrade(self) -> StoredHeader<'a> {
        StoredHeader {
            mode: self.mode,
            rules_version: self.rules_version,
            options: self.options,
            seed: self.seed,
            kind: self.kind,
            unix_ms: self.unix_ms,
            length: self.length,
            scores: [self.score].into_iter().chain(self.rival_score).collect(),
            ranked_points: self.ranked_points,
            ending: self.ending,
            tape_bytes: self.tape_bytes,
            fields: Vec::new(),
        }
    }
}
