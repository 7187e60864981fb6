//! Snake: grow by eating, and touch neither a wall nor yourself.

mod cues;
mod event;
mod rules;
#[cfg(test)]
mod tests;
pub mod tour;
mod versions;
mod view;

use std::time::Duration;

use super::{Maze, Speed};
use crate::games::{Mode, OptionSpec, Poster, Seeds, Start};
pub use rules::SnakeGame;
pub use versions::{STAGES, TERMS, TOUR_TERMS};

pub static MODE: Mode = Mode {
    name: "snake",
    hue: cues::HUE,
    rulesets: versions::RULESETS,
    options: &[OptionSpec::of::<Speed>(), OptionSpec::of::<Maze>()],
    fit_options: Mode::ANY_OPTIONS,
    seeds: Seeds::Competitive,
    has_aim_guide: false,
    start: Start { stage_beats: 3, results_delay: Duration::from_millis(900), ..Start::USUAL },
    poster: Poster::Demo,
};
