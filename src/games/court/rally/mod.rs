//! Rally: one player aims the ball through gems with both paddles, stage after stage.
//!
//! [`Rally`] is the engine. A version of the rules is the [`Terms`] and the stage files that are
//! handed to it: see `versions.rs`. Whatever turns the ball stays in a band across the middle of the
//! court and slows the ball, so that the player always has 300 ms of warning. A smash is fast, but
//! it starts a whole court away, and whatever turns it slows it too.

mod attacks;
mod autoplay;
mod board;
mod boss;
mod bricks;
mod event;
mod fixtures;
mod gem;
mod gems;
mod pickups;
mod picture;
mod retired;
mod rules;
mod smash;
mod stage;
mod tally;
mod terms;
#[cfg(test)]
mod tests;
mod versions;
mod view;

use crate::games::{Mode, Poster, Rank, RulesVersion, Ruleset, Seeds, Start};
pub use attacks::Attack;
pub use boss::{Boss, WeakSide};
pub use bricks::BrickKind;
pub use event::RallyEvent;
pub use gem::Gem;
pub use rules::Rally;
pub use terms::Terms;
pub use versions::{V2, V3};

pub static MODE: Mode = Mode {
    name: "rally",
    hue: view::HUE,
    rulesets: &[
        retired::RULESET,
        Ruleset {
            version: RulesVersion(2),
            tour: Some(V2.tour),
            has_button: false,
            new_game: |new| Box::new(Rally::new(V2, new.stage, new.assists, new.seed)),
            rank: Rank::by_points,
        },
        Ruleset {
            version: RulesVersion(3),
            tour: Some(V3.tour),
            has_button: true,
            new_game: |new| Box::new(Rally::new(V3, new.stage, new.assists, new.seed)),
            rank: Rank::by_points,
        },
    ],
    options: &[],
    fit_options: Mode::ANY_OPTIONS,
    seeds: Seeds::Competitive,
    has_aim_guide: true,
    start: Start::USUAL,
    poster: Poster::Demo,
};
