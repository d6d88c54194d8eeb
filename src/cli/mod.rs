//! Arguments in, exit status out. Each subcommand has a file of its own.

mod battleship;
mod console;
mod contest;

use std::io;
use std::process::ExitCode;

use clap::Parser;
use xagua::ErrorKind;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Referee a game of battleship, or play against the computer over a pipe
    #[command(subcommand)]
    Battleship(battleship::Command),
    /// Read, solve and judge the 22 ProgramaMe problems
    #[command(subcommand)]
    Contest(contest::Command),
}

/// How a command that understood its input ended: status 0 or status 1.
#[derive(Clone, Copy)]
enum Answer {
    Yes,
    No,
}

pub(crate) fn main() -> ExitCode {
    let outcome = match Cli::parse().command {
        Command::Battleship(command) => command.run(),
        Command::Contest(command) => command.run(),
    };
    match outcome {
        Ok(Answer::Yes) => ExitCode::SUCCESS,
        Ok(Answer::No) => ExitCode::from(1),
        Err(error) => report(&error),
    }
}

fn report(error: &anyhow::Error) -> ExitCode {
    let kind = match error.downcast_ref::<io::Error>() {
        Some(error) => Some(ErrorKind::Io(error.kind())),
        None => error.downcast_ref().map(xagua::Error::kind),
    };
    if kind == Some(ErrorKind::Io(io::ErrorKind::BrokenPipe)) {
        return ExitCode::SUCCESS;
    }
    console::say(format_args!("{error:#}"));
    ExitCode::from(if kind == Some(ErrorKind::Mismatch) {
        1
    } else {
        2
    })
}
