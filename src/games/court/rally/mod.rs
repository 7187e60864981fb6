//! Rally: one player aims the ball through gems with both paddles, stage after stage.
//!
//! New runs play the rules in [`v2`]. The files beside this one are version 1, and what both share.

mod endless;
mod figures;
mod gem;
mod rules;
mod stages;
pub mod v2;
mod view;

use crate::games::{Mode, Poster, Rank, RulesVersion, Ruleset, Seeds, Start, Ticks};
pub use gem::Gem;
pub use rules::Rally;

pub static MODE: Mode = Mode {
    name: "rally",
    hue: figures::HUE,
    rulesets: &[
        Ruleset {
            version: RulesVersion(1),
            tour: None,
            new_game: |new| Box::new(Rally::new(new.seed)),
            rank: Rank::by_points,
        },
        Ruleset {
            version: RulesVersion(2),
            tour: Some(&v2::TOUR),
            new_game: |new| Box::new(v2::RallyV2::new(new.stage, new.assists, new.seed)),
            rank: Rank::by_points,
        },
    ],
    options: &[],
    fit_options: Mode::ANY_OPTIONS,
    seeds: Seeds::Competitive,
    has_aim_guide: true,
    start: Start::USUAL,
    poster: Poster { ticks: Ticks(915), zoom: 2.2, playing_zoom: 1.5 },
};
