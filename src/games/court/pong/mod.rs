//! Pong: one player, both paddles, and a ball that only mirrors and speeds up.

mod rules;
mod view;

use std::time::Duration;

use crate::games::{Mode, Poster, Rank, RulesVersion, Ruleset, Seeds, Start};
pub use rules::Pong;

pub static MODE: Mode = Mode {
    name: "pong",
    hue: view::HUE,
    rulesets: &[Ruleset {
        version: RulesVersion(1),
        tour: None,
        has_button: false,
        new_game: |_| Box::new(Pong::default()),
        rank: Rank::by_points,
    }],
    options: &[],
    fit_options: Mode::ANY_OPTIONS,
    seeds: Seeds::Unused,
    has_aim_guide: true,
    start: Start { opening_beats: 3, restart_hold: Duration::ZERO, ..Start::USUAL },
    poster: Poster::Emblem(view::draw_emblem),
};
