//! Collect: a square chases food, and cannot crash.

mod rules;
mod view;

use crate::games::{Mode, Poster, Rank, RulesVersion, Ruleset, Seeds, Start};
use crate::messages::text;
use rules::Collect;

pub static MODE: Mode = Mode {
    name: "collect",
    hue: view::HUE,
    rulesets: &[Ruleset {
        version: RulesVersion(1),
        tour: None,
        has_button: false,
        new_game: |new| Box::new(Collect::new(new.seed)),
        rank: Rank::by_points,
    }],
    options: &[],
    fit_options: Mode::ANY_OPTIONS,
    seeds: Seeds::Choosable,
    has_aim_guide: false,
    // Starts paused. Enter pauses and resumes, with no countdown.
    start: Start {
        heading: |_| text!("paused-heading"),
        on_first_turn: false,
        resume_beats: 0,
        ..Start::USUAL
    },
    poster: Poster::Emblem(view::draw_emblem),
};
