//! The error report and the exit status.

use std::process::ExitCode;

use blipcade::cli;

fn main() -> ExitCode {
    cli::run().unwrap_or_else(|error| {
        cli::complain(&format!("{error:#}"));
        ExitCode::FAILURE
    })
}
