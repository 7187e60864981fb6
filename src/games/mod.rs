//! The games, and what the rest of the program needs to know about one.
//!
//! A game's rules are a pure function of its [`Setup`], a seed and one [`TickInput`] a tick. They see no clock,
//! window, file, speaker, colour or word. Stored runs depend on every rule, so a released rule never
//! changes: a mode gains a new [`Ruleset`] instead, and each run keeps playing under its own.

mod assists;
pub mod court;
pub mod display;
mod events;
mod field;
mod game;
pub mod grid;
mod input;
mod list;
mod mode;
mod options;
mod setup;
mod standing;
mod statistics;
mod ticks;
pub mod tour;

pub use assists::Assists;
pub use display::Milestone;
pub use events::{Event, Events};
pub use field::{FIELD, Side};
pub use game::{Contender, Game, Presentation, Rules, Summary, Verdict};
pub use input::{Controls, MAX_PLAYERS, PaddleX, PlayerInput, Seat, TickInput};
pub use list::{MODES, all_setups, mode_index, mode_named};
pub use mode::{Mode, NewGame, Poster, RulesVersion, Ruleset, Seeds, Start};
pub use options::{GameOption, OptionSpec, Options};
pub use setup::Setup;
pub use standing::{Ending, Rank, Scores, Standing};
pub use statistics::{Statistic, Statistics};
pub use ticks::Ticks;
pub use tour::StageId;
