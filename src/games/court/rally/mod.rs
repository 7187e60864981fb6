//! Rally: one player aims the ball through gems with both paddles, stage after stage.

mod endless;
mod gem;
mod rules;
mod stages;
mod view;

use crate::games::{Mode, Poster, Rank, RulesVersion, Ruleset, Seeds, Start, Ticks};
pub use gem::Gem;
pub use rules::Rally;

pub static MODE: Mode = Mode {
    name: "rally",
    hue: view::HUE,
    rulesets: &[Ruleset {
        version: RulesVersion(1),
        tour: None,
        new_game: |_, seed| Box::new(Rally::new(seed)),
        rank: Rank::by_points,
    }],
    options: &[],
    seeds: Seeds::Contested,
    start: Start::USUAL,
    poster: Poster { ticks: Ticks(915), zoom: 2.2, playing_zoom: 1.5 },
};
