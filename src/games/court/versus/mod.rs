//! Versus: bottom against top, in a single match or up a ladder of six rivals.

mod duel;
mod duel_view;
pub mod ladder;
mod rival;
mod rules;
mod view;

use crate::games::{Mode, OptionSpec, Poster, Rank, RulesVersion, Ruleset, Seeds, Start};
pub use duel::{Duel, TOP_SPEED};
use ladder::Ladder;
pub use rival::Rival;
pub use rules::{Length, Versus};

pub static MODE: Mode = Mode {
    name: "versus",
    hue: duel_view::HUE,
    rulesets: &[Ruleset {
        version: RulesVersion(1),
        tour: Some(ladder::V1.tour),
        has_button: false,
        new_game: |new| match new.stage {
            Some(stage) => Box::new(Ladder::new(ladder::V1, stage, new.assists, new.seed)),
            None => Box::new(Versus::new(new.options.get(), new.options.get(), new.seed)),
        },
        rank: Rank::by_margin,
    }],
    options: &[OptionSpec::of::<Rival>(), OptionSpec::of::<Length>()],
    fit_options: Mode::ANY_OPTIONS,
    seeds: Seeds::Choosable,
    has_aim_guide: true,
    start: Start::USUAL,
    poster: Poster::Emblem(view::draw_emblem),
};
