//! Version 1 of the rules, which is retired: it is kept only to play and show the runs that were
//! stored under it, and to race or take over one of them. Only the mode's list of rulesets uses it.

mod endless;
mod rules;
mod stages;
mod view;

use crate::games::{Rank, RulesVersion, Ruleset};

pub const RULESET: Ruleset = Ruleset {
    version: RulesVersion(1),
    tour: None,
    has_button: false,
    new_game: |new| Box::new(rules::RallyV1::new(new.seed)),
    rank: Rank::by_points,
};
