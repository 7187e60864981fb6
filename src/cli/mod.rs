//! The command line.

mod export;
mod launch;
mod output;
mod play;
mod scores;
mod storage;
mod verify;
mod watch;

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::app::Opening;
use launch::WindowFlags;
pub use output::complain;
use storage::Storage;

/// An arcade of Pong and Snake. With no command, it opens on its menu.
#[derive(Parser)]
#[command(version)]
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

pub fn run() -> Result<ExitCode> {
    let matches = Arguments::command().get_matches();
    let Arguments { data_dir, window, command } =
        parse(&matches).unwrap_or_else(|error| error.format(&mut Arguments::command()).exit());
    let storage = || Storage::find(data_dir.as_deref());
    match command {
        None => launch::launch(storage()?, window, |_| Ok(Opening::Menu)),
        Some(Command::Play(play)) => play.run(storage()?, window),
        Some(Command::Watch(watch)) => watch.run(storage()?, window),
        Some(Command::Scores(scores)) => scores.run(&storage()?.runs),
        Some(Command::Verify(verify)) => return verify.run(),
        Some(Command::Export(export)) => export.run(matches.get_one("size").copied()),
    }?;
    Ok(ExitCode::SUCCESS)
}

/// The arguments, unless a window flag stands before a command that has no use for it.
fn parse(matches: &ArgMatches) -> Result<Arguments, clap::Error> {
    let arguments = Arguments::from_arg_matches(matches)?;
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
        <super::Arguments as clap::CommandFactory>::command().debug_assert();
    }
}
