//! Versus: bottom against top, first to 11, win by two.

mod rival;
mod rules;
mod view;

use crate::games::{Mode, OptionSpec, Poster, Rank, RulesVersion, Ruleset, Seeds, Start, Ticks};
pub use rival::Rival;
pub use rules::{TOP_SPEED, Versus};

pub static MODE: Mode = Mode {
    name: "versus",
    hue: view::HUE,
    rulesets: &[Ruleset {
        version: RulesVersion(1),
        tour: None,
        new_game: |setup, seed| Box::new(Versus::new(setup.option(), seed)),
        rank: Rank::by_margin,
    }],
    options: &[OptionSpec::of::<Rival>()],
    seeds: Seeds::Choosable,
    start: Start::USUAL,
    poster: Poster { ticks: Ticks(1012), zoom: 2.6, playing_zoom: 1.5 },
};
