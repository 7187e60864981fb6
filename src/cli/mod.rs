//! Reads the command line, and runs the command that it names.

mod export;
mod launch;
mod output;
mod play;
mod scores;
mod storage;
mod verify;
mod watch;

use std::path::{PathBuf, is_separator};
use std::process::ExitCode;

use anyhow::Result;
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{
    Arg, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, value_parser,
};

use crate::app::Opening;
use crate::files;
use launch::WindowFlags;
pub use output::print_error;
use storage::Storage;

const USAGE: &str = "blipcade [OPTIONS] [COMMAND]\n       blipcade [OPTIONS] FILE.blip";
/// The id of a replay that is given instead of a command.
const REPLAY: &str = "FILE";

/// An arcade of Pong and Snake. With no command, it opens on its menu, or plays the replay FILE.blip.
#[derive(Parser)]
#[command(version, override_usage = USAGE)]
struct Arguments {
    /// Keep the settings and all runs under DIR
    #[arg(long, global = true, value_name = "DIR", display_order = 99)]
    data_dir: Option<PathBuf>,
    #[command(flatten)]
    window: WindowFlags,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Play a mode
    #[command(subcommand, subcommand_value_name = "MODE", subcommand_help_heading = "Modes")]
    Play(play::Play),
    /// Watch a replay
    Watch(watch::Watch),
    /// Print the high scores
    Scores(scores::Scores),
    /// Play replays again without a window, and check their results
    Verify(verify::Verify),
    /// Write a replay as an animated .gif, or one moment of it as a .png
    Export(export::Export),
}

/// The commands and their flags, from which the manual and the shell completions are made.
pub fn definition() -> clap::Command {
    Arguments::command()
}

pub fn run() -> Result<ExitCode> {
    files::report_size_limit_as_error()?;
    let matches = read_command_line();
    let Arguments { data_dir, window, command } =
        parse(&matches).unwrap_or_else(|error| error.format(&mut definition()).exit());
    let storage = || Storage::find(data_dir.as_deref());
    match command {
        None => {
            // After a double click there is no terminal, so it is the window that reports a bad file.
            let opening = replay_in(&matches).map_or(Opening::Home, Opening::File);
            launch::launch(storage()?, window, |_| Ok(opening))
        }
        Some(Command::Play(play)) => play.run(storage()?, window),
        Some(Command::Watch(watch)) => watch.run(storage()?, window),
        Some(Command::Scores(scores)) => scores.run(&storage()?.runs),
        Some(Command::Verify(verify)) => return verify.run(),
        Some(Command::Export(export)) => export.run(matches.get_one("size").copied()),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// `clap` would take every mistyped command for a file, and suggest nothing. So a file is allowed
/// only on a second reading, after the first has stopped at a word that looks like one.
fn read_command_line() -> ArgMatches {
    match definition().try_get_matches() {
        Ok(matches) => matches,
        Err(error) if stopped_at_a_file(&error) => {
            let replay = Arg::new(REPLAY).value_parser(value_parser!(PathBuf));
            definition().arg(replay.help("A .blip replay")).get_matches()
        }
        Err(error) => error.exit(),
    }
}

/// Any path counts, since a desktop also recognizes a replay by its first bytes, whatever its name.
fn stopped_at_a_file(error: &clap::Error) -> bool {
    let Some(word) = error.get(ContextKind::InvalidSubcommand) else { return false };
    let word = word.to_string().to_ascii_lowercase();
    word.ends_with(".blip") || word.contains(is_separator)
}

fn replay_in(matches: &ArgMatches) -> Option<PathBuf> {
    matches.try_get_one(REPLAY).ok()?.cloned()
}

/// The arguments, unless a file or a window flag comes before a command that has no use for it.
fn parse(matches: &ArgMatches) -> Result<Arguments, clap::Error> {
    let arguments = Arguments::from_arg_matches(matches)?;
    if let (Some(_), Some(command)) = (replay_in(matches), matches.subcommand_name()) {
        let message = format!("a file cannot come before the command '{command}'");
        return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
    }
    let usable: &[&str] = match arguments.command {
        None | Some(Command::Play(_) | Command::Watch(_)) => return Ok(arguments),
        Some(Command::Export(_)) => &["size"],
        Some(Command::Scores(_) | Command::Verify(_)) => &[],
    };
    let window_flags = WindowFlags::augment_args(clap::Command::default());
    for flag in window_flags.get_arguments() {
        let id = flag.get_id().as_str();
        let is_given = matches.value_source(id) == Some(ValueSource::CommandLine);
        if is_given && !usable.contains(&id) {
            let flag = flag.get_long().unwrap_or(id);
            let command = matches.subcommand_name().unwrap_or_default();
            let message =
                format!("--{flag} cannot be used with '{command}', which opens no window");
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
        }
    }
    Ok(arguments)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_arguments_are_consistent() {
        super::definition().debug_assert();
    }
}
