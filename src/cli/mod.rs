//! Arguments in, exit status out. Each subcommand has a file of its own.

mod advice;
mod basic;
mod battleship;
mod cassette;
mod console;
mod contest;
#[cfg(windows)]
mod double_click;
mod guests;
mod launch;
mod league;
mod list;
mod maze;
mod memory;
mod play;
mod reports;
mod screen;
mod snap;
mod target;
mod test;
mod watch;

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::ExitCode;
use std::str::FromStr;

use crate::{ErrorKind, Language};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};

/// A tiny ZX Spectrum-style home computer. With no command, it opens a FILE or its menu in a window.
#[derive(Parser)]
#[command(
    version,
    override_usage = "xagua [FILE] [OPTIONS of play]\n       xagua <COMMAND>",
    after_help = "Examples:
  xagua                              switch on
  xagua my-maze.txt                  open a maze, a fleet, a picture or a tape
  xagua play battleship --lang ca    one program, in Catalan
  xagua snap maze -o maze.png        the same computer, with no window
  xagua contest show galactic-spiral

Exit status: 0 done, 1 a valid \"no\", 2 bad input or usage."
)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Run a program in a window
    Play(play::Play),
    /// Run a program with no window, from a key script, and capture or check its screen
    Snap(snap::Snap),
    /// Run the key scripts that have a `run` step, as tests
    Test(test::Test),
    /// List the programs and the built-in mazes, fleets, listings and demos
    #[command(after_help = "Example:\n  xagua list && xagua play maze labirintoa")]
    List,
    /// Solve or generate a maze, put one on tape, or rank your own mice
    #[command(subcommand)]
    Maze(maze::Command),
    /// Referee battleship, play it over a pipe, or rank your own shooters
    #[command(subcommand)]
    Battleship(battleship::Command),
    /// Check a BASIC listing, turn it into a tape, or a tape into a listing
    #[command(subcommand)]
    Basic(basic::Command),
    /// Make a Spectrum screen of a picture, and a tape of it or a GIF of it loading
    Screen(screen::Screen),
    /// Read, solve and judge the ProgramaMe problems
    Contest(contest::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  source <(xagua completions bash)")]
    Completions { shell: clap_complete::Shell },
}

/// How a command that understood its input ended: status 0 or status 1.
#[derive(Clone, Copy)]
enum Answer {
    Yes,
    No,
}

/// The whole of the `xagua` command. It lives in the library so that it needs no public API.
pub fn command() -> ExitCode {
    let command = Cli::parse_from(with_command(std::env::args_os().collect())).command;
    let outcome = match command.unwrap_or_else(|| Command::Play(play::Play::parse_from(["play"]))) {
        #[cfg(windows)]
        Command::Play(play) => double_click::without_console(|| play.run()),
        #[cfg(not(windows))]
        Command::Play(play) => play.run(),
        Command::Snap(snap) => snap.run(),
        Command::Test(test) => test.run(),
        Command::List => list::run(),
        Command::Maze(command) => command.run(),
        Command::Battleship(command) => command.run(),
        Command::Basic(command) => command.run(),
        Command::Screen(screen) => screen.run(),
        Command::Contest(command) => command.run(),
        Command::Completions { shell } => completions(shell),
    };
    match outcome {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) => report(&error),
    }
}

/// Puts `play` before a first argument that is a file or one of its options. Any other word is
/// left to clap, which suggests the command that was meant.
fn with_command(mut args: Vec<OsString>) -> Vec<OsString> {
    let Some(first) = args.get_mut(1) else {
        return args;
    };
    let word = first.to_string_lossy().into_owned();
    if let Some(option) = word.strip_prefix("--") {
        let (name, play) = (option.split('=').next(), play::Play::command());
        if !option.is_empty() && play.get_arguments().all(|it| it.get_long() != name) {
            return args;
        }
    } else if word == "help" || Command::has_subcommand(&word) || !target::is_file(first) {
        return args;
    } else if target::program(first).is_some() {
        // `play` would take it for the program.
        *first = Path::new(".").join(&word).into();
    }
    args.insert(1, "play".into());
    args
}

fn completions(shell: clap_complete::Shell) -> anyhow::Result<Answer> {
    // The generator panics on a closed pipe, so it writes to memory first.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "xagua", &mut script);
    console::print(|out| out.write_all(&script))?;
    Ok(Answer::Yes)
}

/// Parses one of the library's named choices, and lets help and completions list them.
fn one_of<T>(choices: &'static [T], name: fn(T) -> &'static str) -> impl TypedValueParser<Value = T>
where
    T: Copy + FromStr<Err = crate::Error> + Send + Sync,
{
    PossibleValuesParser::new(choices.iter().copied().map(name)).try_map(|name| name.parse())
}

/// Parses `--lang`, in any letter case if the argument says `ignore_case`.
fn language() -> impl TypedValueParser<Value = Language> {
    one_of(Language::ALL, Language::code)
}

fn scale(text: &str) -> Result<usize, &'static str> {
    text.parse()
        .ok()
        .filter(|scale| (1..=12).contains(scale))
        .ok_or("the limit is a whole number from 1 to 12")
}

fn report(error: &anyhow::Error) -> ExitCode {
    if is_closed_pipe(error) {
        return ExitCode::SUCCESS;
    }
    console::say(explained(error));
    ExitCode::from(if kind(error) == Some(ErrorKind::Mismatch) {
        1
    } else {
        2
    })
}

/// The error with its causes, and its cure if we know one.
fn explained(error: &anyhow::Error) -> String {
    let reason = error.downcast_ref().and_then(crate::Error::reason);
    match reason.and_then(advice::cure) {
        Some(cure) => format!("{error:#}; {cure}"),
        None => format!("{error:#}"),
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    kind(error) == Some(ErrorKind::Io(io::ErrorKind::BrokenPipe))
}

fn kind(error: &anyhow::Error) -> Option<ErrorKind> {
    match error.downcast_ref::<io::Error>() {
        Some(error) => Some(ErrorKind::Io(error.kind())),
        None => error.downcast_ref().map(crate::Error::kind),
    }
}
