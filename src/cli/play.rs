//! `blipcade play MODE`, with each mode's flags built from its row in the mode list.

use std::collections::BTreeSet;
use std::env;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Subcommand, value_parser};

use super::Storage;
use super::launch::{WindowFlags, launch};
use crate::app::{Opening, Plan, Seed};
use crate::games::{MODES, Mode};

pub struct Play {
    mode: &'static Mode,
    /// The options that were given, by name.
    options: Vec<(&'static str, String)>,
    seed: Seed,
    window: WindowFlags,
}

impl Play {
    pub(super) fn run(self, storage: Storage, flags: WindowFlags) -> Result<()> {
        launch(storage, self.window.or(flags), |settings| {
            // The parser has let through only values that the mode knows.
            let setup =
                self.options.iter().fold(settings.setup(self.mode), |setup, (name, value)| {
                    setup.with(name, value).unwrap_or(setup)
                });
            Opening::Play(Plan { setup, seed: self.seed })
        })
    }
}

fn command_of(mode: &&Mode) -> Command {
    let options = mode.options.iter().map(|choice| {
        let help = format!(
            "{} [default: as last chosen, at first {}]",
            choice.help, choice.values[choice.default]
        );
        Arg::new(choice.name)
            .long(choice.name)
            .help(help)
            .value_parser(choice.values.to_vec())
            .ignore_case(true)
    });
    let seed = Arg::new("seed").long("seed").value_name("N").value_parser(value_parser!(u64));
    let daily = Arg::new("daily").long("daily").action(ArgAction::SetTrue).conflicts_with("seed");
    let command = Command::new(mode.name)
        .aliases(other_spellings(mode.name))
        .about(mode.blurb)
        .args(options)
        .args(mode.seeded.then(|| seed.help("Play this seed; the run is saved but not ranked")))
        .args(mode.races.then(|| daily.help("Play today's seed, which is the same for everyone")));
    WindowFlags::augment_args(command)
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
        Mode::named(name).is_some()
    }
}

impl FromArgMatches for Play {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let chosen =
            matches.subcommand().and_then(|(name, given)| Some((Mode::named(name)?, given)));
        let (mode, given) = chosen.ok_or_else(|| clap::Error::new(ErrorKind::MissingSubcommand))?;
        let value = |name| given.get_one::<String>(name).map(|value| (name, value.clone()));
        let seed = match mode.seeded.then(|| given.get_one("seed")).flatten() {
            Some(&seed) => Seed::Chosen(seed),
            None if mode.races && given.get_flag("daily") => Seed::Daily,
            None => Seed::Fresh,
        };
        Ok(Self {
            mode,
            options: mode.options.iter().filter_map(|choice| value(choice.name)).collect(),
            seed,
            window: WindowFlags::from_arg_matches(given)?,
        })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|play| *self = play)
    }
}
