//! Writes the manual: one page, with a part for each command.

use std::io;

use clap::{Arg, Command};
use clap_mangen::Man;

/// What the definition of the command line does not know: files, environment and exit status.
const ENDING: &str = include_str!("../../packaging/manual-ending.roff");
const GAMES_SECTION: &str = "6";

/// The page in roff, for the release of `date`.
pub fn page(date: &str) -> String {
    let mut program = blipcade::cli::definition().disable_help_subcommand(true);
    program.build();
    let whole = Man::new(program.clone()).title("BLIPCADE").section(GAMES_SECTION).date(date);
    let mut page = render(&whole, Man::render_title);
    page += ".SH NAME\nblipcade \\- an arcade of Pong and Snake\n";
    page += &section("SYNOPSIS", &whole, Man::render_synopsis_section);
    page += &section("DESCRIPTION", &whole, Man::render_description_section);
    page += &section("OPTIONS", &whole, Man::render_options_section);
    page += ".SH COMMANDS\n";
    for command in program.get_subcommands() {
        page += &describe(command);
    }
    page + ENDING
}

/// The part for a command, or for each of its own commands if it has some.
fn describe(command: &Command) -> String {
    if command.has_subcommands() {
        return command.get_subcommands().map(describe).collect();
    }
    let command = command.clone().mut_args(hide_if_common).mut_args(name_the_value);
    let heading = format!(".SS \"{}\"\n", command.get_bin_name().unwrap());
    let part = Man::new(command);
    let synopsis = body(&part, Man::render_synopsis_section);
    let description = body(&part, Man::render_description_section);
    let options = body(&part, Man::render_options_section);
    format!("{heading}{synopsis}.PP\n{description}{options}")
}

/// The flags that every command has are told once, under OPTIONS.
fn hide_if_common(flag: Arg) -> Arg {
    let is_common = flag.is_global_set() || flag.get_id() == "help";
    if is_common { flag.hide(true) } else { flag }
}

/// `clap_mangen` shows that a flag takes a value only if the value has a name.
fn name_the_value(flag: Arg) -> Arg {
    if !flag.get_action().takes_values() || flag.get_value_names().is_some() {
        return flag;
    }
    let name = flag.get_id().as_str().to_uppercase();
    flag.value_name(name)
}

type Renderer = fn(&Man, &mut dyn io::Write) -> io::Result<()>;

fn section(heading: &str, man: &Man, renderer: Renderer) -> String {
    format!(".SH {heading}\n{}", body(man, renderer))
}

/// A section without its heading, and without the preamble that comes before every one.
fn body(man: &Man, renderer: Renderer) -> String {
    let section = render(man, renderer);
    let lines = section.split_inclusive('\n');
    lines.skip_while(|line| !line.starts_with(".SH")).skip(1).collect()
}

fn render(man: &Man, renderer: Renderer) -> String {
    let mut roff = Vec::new();
    renderer(man, &mut roff).unwrap();
    String::from_utf8(roff).unwrap()
}
