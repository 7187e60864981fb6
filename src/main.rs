//! Runs the command line, and turns its result into a message and an exit status.

use std::process::ExitCode;

use blipcade::cli;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        cli::print_error(&format!("{error:#}"));
        ExitCode::FAILURE
    })
}
