//! A row of the mode list.

use std::fmt;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::tour::Tour;
use super::{Assists, Game, OptionSpec, Options, Rank, StageId, Standing, Ticks};
use crate::messages::{Text, label};
use crate::scene::{Hue, Pen};

pub struct Mode {
    /// As typed on the command line and stored in files.
    pub name: &'static str,
    pub hue: Hue,
    /// Every version that was ever released, oldest first. New runs play the last.
    pub rulesets: &'static [Ruleset],
    pub options: &'static [OptionSpec],
    pub fit_options: FitOptions,
    pub seeds: Seeds,
    /// Whether it has a ball whose path can be shown.
    pub has_aim_guide: bool,
    pub start: Start,
    pub poster: Poster,
}

/// Finds the nearest options that can be played together, without changing those named in `kept`.
/// If there are none, it says why.
pub type FitOptions = fn(Options, kept: &[&str]) -> Result<Options, Text>;

/// One version of a mode's rules. `new_game` hands that version's stages and terms to the engine.
pub struct Ruleset {
    pub version: RulesVersion,
    pub tour: Option<&'static Tour>,
    /// Whether the rules use the action button.
    pub has_button: bool,
    pub new_game: fn(NewGame) -> Box<dyn Game>,
    /// What a run with this result and length is ranked by, unless it is a stage of the tour.
    pub rank: fn(Standing, Ticks) -> Option<Rank>,
}

/// All that the rules learn before the first tick.
#[derive(Clone, Copy, Debug)]
pub struct NewGame {
    pub options: Options,
    pub stage: Option<StageId>,
    pub assists: Assists,
    pub seed: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct RulesVersion(pub u16);

/// What a seed is good for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Seeds {
    /// It changes nothing.
    Unused,
    /// It varies the game, and can be chosen.
    Choosable,
    /// It also sets a course that people can compete on: daily, or against a ghost.
    Competitive,
}

/// How play starts, and how it starts again.
#[derive(Clone, Copy, Debug)]
pub struct Start {
    /// The heading of the dialog before the first tick.
    pub heading: fn(&Mode) -> Text,
    /// The rules that a newcomer could not guess, for the same dialog.
    pub briefing: Option<fn() -> Text>,
    /// Whether a steering key starts the game, as well as Enter and a click.
    pub on_first_turn: bool,
    /// The beats that are counted down before the first tick. The restart key skips them.
    pub opening_beats: u32,
    /// The same for a stage that is started without a turn, which may have a wall just ahead.
    pub stage_beats: u32,
    /// The beats that are counted down after a pause.
    pub resume_beats: u32,
    /// How long the restart key must be held to give up a run in play.
    pub restart_hold: Duration,
    /// How long the end of a run is left in view before its results.
    pub results_delay: Duration,
}

impl Start {
    pub const USUAL: Self = Self {
        heading: Mode::title,
        briefing: None,
        on_first_turn: true,
        opening_beats: 0,
        stage_beats: 0,
        resume_beats: 3,
        restart_hold: Duration::from_millis(400),
        results_delay: Duration::from_millis(400),
    };
}

/// The picture on a mode's card.
#[derive(Clone, Copy, Debug)]
pub enum Poster {
    /// The game plays itself, on a large card.
    Demo,
    /// A drawing on a small card. It has 120 by 80 units around the origin.
    Emblem(fn(&mut Pen)),
}

impl Mode {
    /// For a mode whose options all go together.
    pub const ANY_OPTIONS: FitOptions = |options, _| Ok(options);

    pub fn title(&self) -> Text {
        label("mode", self.name)
    }

    /// A few words for its card, until it has a score to show.
    pub fn tagline(&self) -> Text {
        label("tagline", self.name)
    }

    /// One line on how it is played.
    pub fn blurb(&self) -> Text {
        label("blurb", self.name)
    }

    pub fn has_daily_and_races(&self) -> bool {
        self.seeds == Seeds::Competitive
    }
}

impl PartialEq for Mode {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl fmt::Debug for Mode {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}
