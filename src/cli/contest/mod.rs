//! `xagua contest`: the practice manual on the command line.

mod check;
mod manual;
mod process;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use xagua::Language;
use xagua::contest::Problem;

use super::Answer;
use super::console::{self, Input};

const LONGEST_TIMEOUT: f64 = 3600.0;

#[derive(clap::Args)]
pub(super) struct Args {
    /// The language of the titles and the pages
    #[arg(long, global = true, default_value = "en", ignore_case = true, value_parser = super::language())]
    lang: Language,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the problems, with their contests and difficulties
    #[command(after_help = "Examples:\n  xagua contest list\n  xagua contest list | grep easy")]
    List,
    /// Explain a problem: its task, formats, example, idea and traps
    #[command(
        after_help = "Examples:\n  xagua contest show hangman\n  xagua contest show 678 --lang ca"
    )]
    Show {
        /// The problem's id, or its number on the judge
        id: String,
    },
    /// Print the right output for an input
    #[command(after_help = "Examples:
  xagua contest solve magic-squares input.txt
  echo 1986 | xagua contest solve property-of-nine")]
    Solve {
        /// The problem's id, or its number on the judge
        id: String,
        /// The input; standard input if it is `-` or left out
        file: Option<PathBuf>,
    },
    /// Judge your own program on the problem's built-in cases
    #[command(after_help = "Verdicts:
  AC   accepted         WA   wrong answer
  TLE  out of time      RTE  crashed, or ended with a status other than 0

Examples:
  xagua contest check hangman -- ./a.out
  xagua contest check 712 --timeout 5 -- python3 events.py")]
    Check {
        /// The problem's id, or its number on the judge
        id: String,
        /// The time allowed for each case
        #[arg(long, value_name = "SECONDS", default_value = "2", value_parser = seconds)]
        timeout: Duration,
        /// Your program and its arguments. It is run directly, with no shell
        #[arg(trailing_var_arg = true, required = true)]
        command: Vec<OsString>,
    },
}

impl Args {
    pub(super) fn run(self) -> Result<Answer> {
        match self.command {
            Command::List => console::print(|out| manual::list(self.lang, out))?,
            Command::Show { id } => {
                let problem = Problem::find(&id)?;
                console::print(|out| manual::show(problem, self.lang, out))?;
            }
            Command::Solve { id, file } => solve(Problem::find(&id)?, file.as_deref())?,
            Command::Check {
                id,
                timeout,
                command,
            } => return check::check(Problem::find(&id)?, &command, timeout),
        }
        Ok(Answer::Yes)
    }
}

/// Prints answers until the input ends or goes wrong, so the cases before a fault keep theirs.
fn solve(problem: &Problem, file: Option<&Path>) -> Result<()> {
    let input = Input::open(file)?;
    let watched = io::stdout().is_terminal();
    let mut outcome = Ok(());
    console::print(|out| {
        for answer in problem.answers(input.reader) {
            match answer {
                Ok(answer) => out.write_all(answer.as_bytes())?,
                Err(error) => outcome = Err(error),
            }
            if watched {
                out.flush()?;
            }
        }
        Ok(())
    })?;
    outcome.context(input.name)
}

fn seconds(text: &str) -> Result<Duration, String> {
    match text.parse() {
        Ok(seconds) if seconds > 0.0 && seconds <= LONGEST_TIMEOUT => {
            Ok(Duration::from_secs_f64(seconds))
        }
        _ => Err(format!(
            "expected seconds above 0 and up to {LONGEST_TIMEOUT}, such as 2 or 0.5"
        )),
    }
}

/// The colours of a terminal, by their codes.
#[derive(Clone, Copy)]
enum Style {
    Bold = 1,
    Red = 31,
    Green = 32,
}

impl Style {
    fn paint(self, text: &str) -> String {
        match console::wants_color() {
            true => format!("\x1b[{}m{text}\x1b[0m", self as u8),
            false => text.to_owned(),
        }
    }
}
