//! `blipcade play MODE`, with each mode's flags built from its row in the mode list.

use std::collections::BTreeSet;
use std::env;

use anyhow::{Result, anyhow};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};

use super::launch::{WindowFlags, launch};
use super::storage::Storage;
use crate::app::{Opening, Plan, Seed};
use crate::games::tour::Tour;
use crate::games::{MODES, Mode, Seeds, Setup, StageId, mode_named};

pub struct Play {
    mode: &'static Mode,
    /// The options that were given, by name.
    options: Vec<(&'static str, String)>,
    stage: Option<StageId>,
    seed: Seed,
    window: WindowFlags,
}

impl Play {
    pub(super) fn run(self, storage: Storage, flags: WindowFlags) -> Result<()> {
        launch(storage, self.window.or(flags), |settings| {
            let mut setup = settings.setup(self.mode);
            for (name, value) in &self.options {
                // The parser has let through only values that the mode knows.
                setup = setup.with(name, value).unwrap_or(setup);
            }
            let given = Vec::from_iter(self.options.iter().map(|&(name, _)| name));
            setup = setup.fitted(&given).map_err(|reason| anyhow!("{reason}"))?;
            setup = self.stage.and_then(|stage| setup.with_stage(stage)).unwrap_or(setup);
            Ok(Opening::Play(Plan { setup, seed: self.seed }))
        })
    }
}

fn command_of(mode: &&'static Mode) -> Command {
    let mut command =
        Command::new(mode.name).aliases(other_spellings(mode.name)).about(mode.blurb().to_string());
    for choice in mode.options {
        let default = choice.values[(choice.default)()];
        let option = Arg::new(choice.name)
            .long(choice.name)
            .help(format!("{} [default: as last chosen, at first {default}]", choice.help))
            .value_parser(choice.values.to_vec())
            .ignore_case(true);
        command = command.arg(option);
    }
    if mode.seeds != Seeds::Unused {
        let seed = Arg::new("seed")
            .long("seed")
            .help("Play this seed; the run is saved but not ranked")
            .value_name("N")
            .value_parser(value_parser!(u64));
        command = command.arg(seed);
    }
    if mode.has_daily_and_races() {
        let daily = Arg::new("daily")
            .long("daily")
            .help("Play today's seed, which is the same for everyone")
            .action(ArgAction::SetTrue)
            .conflicts_with("seed");
        command = command.arg(daily);
    }
    if let Some(tour) = Setup::new(mode).tour() {
        let others = Vec::from_iter(command.get_arguments().map(|other| other.get_id().clone()));
        let stage = Arg::new("stage")
            .long("stage")
            .help(format!("Play one stage of the tour, locked or not: {}", stage_ranges(tour)))
            .value_name("W-N")
            .value_parser(move |text: &str| parse_stage(text, tour))
            .conflicts_with_all(others);
        command = command.arg(stage);
    }
    WindowFlags::augment_args(command)
}

fn parse_stage(text: &str, tour: &Tour) -> Result<StageId, String> {
    let stage = text.parse().ok().filter(|&stage| tour.has(stage));
    stage.ok_or_else(|| format!("expected a world and a stage: {}", stage_ranges(tour)))
}

/// Such as `1-1 to 1-8, 2-1 to 2-8`.
fn stage_ranges(tour: &Tour) -> String {
    let range = |world| format!("{world}-1 to {world}-{}", tour.stages_in(world).count());
    let ranges = (1..=tour.worlds.len() as u8).map(range);
    Vec::from_iter(ranges).join(", ")
}

/// The words on the command line that are `name` in another letter case. `clap` can ignore the case
/// of a value but not of a subcommand, so these become its aliases.
fn other_spellings(name: &str) -> BTreeSet<String> {
    let words = env::args_os().filter_map(|word| word.into_string().ok());
    words.filter(|word| word != name && word.eq_ignore_ascii_case(name)).collect()
}

impl Subcommand for Play {
    fn augment_subcommands(play: Command) -> Command {
        play.subcommands(MODES.iter().map(command_of)).disable_help_subcommand(true)
    }

    fn augment_subcommands_for_update(play: Command) -> Command {
        Self::augment_subcommands(play)
    }

    fn has_subcommand(name: &str) -> bool {
        mode_named(name).is_some()
    }
}

impl FromArgMatches for Play {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let no_mode = || clap::Error::new(ErrorKind::MissingSubcommand);
        let (name, given) = matches.subcommand().ok_or_else(no_mode)?;
        let mode = mode_named(name).ok_or_else(no_mode)?;
        let mut options = Vec::new();
        for choice in mode.options {
            if let Some(value) = given.get_one::<String>(choice.name) {
                options.push((choice.name, value.clone()));
            }
        }
        let seed = if mode.seeds != Seeds::Unused
            && let Some(&seed) = given.get_one("seed")
        {
            Seed::Chosen(seed)
        } else if mode.has_daily_and_races() && given.get_flag("daily") {
            Seed::Daily
        } else {
            Seed::Fresh
        };
        let stage = Setup::new(mode).tour().and_then(|_| given.get_one("stage").copied());
        let window = WindowFlags::from_arg_matches(given)?;
        Ok(Self { mode, options, stage, seed, window })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}
