//! Arena: two to four snakes, steered by people and rivals, and the last one alive wins a round.

mod cell_set;
mod closing;
mod food;
mod layout;
mod options;
mod rival;
mod round;
mod rules;
mod sight;
mod step;
mod survey;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use super::{Maze, Speed};
use crate::games::{
    Mode, NewGame, OptionSpec, Poster, Rank, RulesVersion, Ruleset, Seeds, Start, Ticks,
};
pub use options::Skill;
use options::{Players, Rivals};
pub use round::{Fate, Round};
pub use rules::{Arena, Phase};

pub static MODE: Mode = Mode {
    name: "arena",
    hue: view::HUE,
    rulesets: &[Ruleset {
        version: RulesVersion(1),
        tour: None,
        new_game: |NewGame { options, seed, .. }| {
            let people = options.get::<Players>() as usize;
            let rivals = vec![options.get(); options.get::<Rivals>() as usize];
            Box::new(Arena::new(people, &rivals, options.get(), options.get(), seed))
        },
        rank: Rank::by_margin,
    }],
    options: &[
        OptionSpec::of::<Players>(),
        OptionSpec::of::<Rivals>(),
        OptionSpec::of::<Skill>(),
        OptionSpec::of::<Speed>(),
        OptionSpec::of::<Maze>(),
    ],
    fit_options: options::fit,
    seeds: Seeds::Choosable,
    has_aim_guide: false,
    start: Start {
        briefing: Some(view::briefing),
        on_first_turn: false,
        results_delay: Duration::from_millis(1600),
        ..Start::USUAL
    },
    poster: Poster { ticks: Ticks(2500), zoom: 1.0, playing_zoom: 1.0 },
};
