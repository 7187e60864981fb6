//! Arena: two to four snakes, steered by people and rivals, and the last one alive wins a round.

mod cell_set;
mod closing;
mod event;
mod food;
mod layout;
mod options;
mod rival;
mod round;
mod rules;
mod sight;
mod step;
mod survey;
mod terms;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

use super::{Maze, Speed};
use crate::games::{
    Game, Mode, NewGame, OptionSpec, Poster, Rank, RulesVersion, Ruleset, Seeds, Start, Ticks,
};
pub use options::Skill;
use options::{Players, Rivals};
pub use round::{Fate, Round};
pub use rules::{Arena, Phase};
use terms::{Ability, Terms};

const TERMS_1: Terms = Terms {
    rounds_to_win: 5,
    result_time: Ticks(660),
    walls_close_at: Ticks::from_seconds(45),
    least_food: 2,
    easy: Ability { foresight_cells: 3, caution_cost: 30, territory_cost: 0, lapses: 25 },
    normal: Ability { foresight_cells: 200, caution_cost: 200, territory_cost: 0, lapses: 15 },
    hard: Ability { foresight_cells: 200, caution_cost: 600, territory_cost: 5, lapses: 0 },
};
/// The newest version's terms.
pub const TERMS: Terms = TERMS_1;

pub static MODE: Mode = Mode {
    name: "arena",
    hue: view::HUE,
    rulesets: &[Ruleset {
        version: RulesVersion(1),
        tour: None,
        has_button: false,
        new_game: |new| new_game(new, TERMS_1),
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
        briefing: Some(|| view::briefing(TERMS)),
        on_first_turn: false,
        results_delay: Duration::from_millis(1600),
        ..Start::USUAL
    },
    poster: Poster::Emblem(view::draw_emblem),
};

fn new_game(NewGame { options, seed, .. }: NewGame, terms: Terms) -> Box<dyn Game> {
    let people = options.get::<Players>() as usize;
    let rivals = vec![options.get(); options.get::<Rivals>() as usize];
    Box::new(Arena::new(terms, people, &rivals, options.get(), options.get(), seed))
}
