//! `xagua contest`: the practice manual on the command line.

mod check;
mod clues;
mod excerpt;
mod files;
mod folder;
mod java;
mod manual;
mod mark;
mod process;
mod sheet;
mod solution;
mod solved;
mod starter;
mod task;
mod toolchain;
mod verdict;

use std::ffi::OsStr;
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
    /// The language of the titles, the pages and the primer
    #[arg(long, global = true, default_value = "en", ignore_case = true, value_parser = super::language())]
    lang: Language,
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    /// List the problems, with their contests and difficulties, and tick those you have solved
    #[command(after_help = "Examples:\n  xagua contest list\n  xagua contest list | grep easy")]
    List,
    /// Explain a problem: its task, formats, example, idea and traps
    #[command(
        after_help = "Examples:\n  xagua contest show hangman --no-hints\n  xagua contest show 678 --lang ca"
    )]
    Show {
        /// The problem's id, or its number on the judge
        id: String,
        /// Leave out the idea and the traps
        #[arg(long)]
        no_hints: bool,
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
    /// Judge your own program: a Java, C, C++, Python or Rust file, or any command
    #[command(after_help = "Verdicts:
  AC   accepted         WA   wrong answer      CE   does not compile
  TLE  out of time      RTE  crashed, or ended with a status other than 0

Examples:
  xagua contest check hangman Main.java
  xagua contest check hangman Main.java --input mine.txt
  xagua contest check ./my-problem sum.py
  xagua contest check hangman -- ./a.out
  xagua contest check 712 --timeout 5 -- python3 events.py")]
    Check(check::Check),
    /// Write a starter file that reads the problem's input, in Java, C++ or Python
    #[command(
        visible_alias = "starter",
        after_help = "Examples:\n  xagua contest start hangman\n  xagua contest start 712 events.py"
    )]
    Start {
        /// The problem's id, or its number on the judge
        id: String,
        /// A new file. Its name ends in .java, .cpp or .py
        #[arg(default_value = "Main.java")]
        file: PathBuf,
    },
    /// Explain what beginners trip over in Java: reading cases, lines and large inputs
    #[command(after_help = "Examples:\n  xagua contest primer\n  xagua contest primer --lang es")]
    Primer,
    /// Mark a folder of students' solutions into a table and a CSV
    #[command(after_help = "This is no sandbox: each solution runs with your rights.

Examples:
  xagua contest mark hangman class
  xagua contest mark ./my-problem class -o marks.csv --separator semicolon")]
    Mark(mark::Mark),
    /// Write a problem's cases as a folder of files, for another judge or to add your own
    #[command(after_help = "Examples:
  xagua contest export hangman
  xagua contest export 712 events --layout oj")]
    Export {
        /// The problem's id, or its number on the judge
        id: String,
        /// A new or empty folder [default: ID-cases]
        folder: Option<PathBuf>,
        /// How the files are laid out
        #[arg(long, default_value = "kattis")]
        layout: folder::Layout,
    },
}

/// How `check` and `mark` judge.
#[derive(clap::Args)]
struct Rules {
    /// The CPU time allowed for each case [default: 2, and 6 for Java and Python]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Leave out the cases that are stricter than the real judge
    #[arg(long)]
    lenient: bool,
}

impl Args {
    pub(super) fn run(self) -> Result<Answer> {
        match self.command {
            Command::List => console::print(|out| manual::list(self.lang, &solved::all(), out))?,
            Command::Show { id, no_hints } => {
                let problem = Problem::find(&id)?;
                console::print(|out| manual::show(problem, self.lang, !no_hints, out))?;
            }
            Command::Solve { id, file } => solve(Problem::find(&id)?, file.as_deref())?,
            Command::Check(check) => return check.run(),
            Command::Start { id, file } => starter::start(Problem::find(&id)?, self.lang, &file)?,
            Command::Primer => console::print(|out| manual::primer(self.lang, out))?,
            Command::Mark(mark) => return mark.run(),
            Command::Export { id, folder, layout } => {
                let problem = Problem::find(&id)?;
                let folder = folder.unwrap_or_else(|| format!("{problem}-cases").into());
                let count = folder::export(problem, &folder, layout)?;
                let name = quoted(folder.as_os_str());
                console::print(|out| writeln!(out, "Wrote {count} cases to {name}"))?;
            }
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

/// A word as this system's shell needs it.
fn quoted(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    let is_plain =
        |c: char| c.is_alphanumeric() || "-_.:+".contains(c) || std::path::is_separator(c);
    if !word.is_empty() && word.chars().all(is_plain) {
        word.into_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

/// The colours of a terminal, by their codes.
#[derive(Clone, Copy)]
enum Style {
    Bold = 1,
    Red = 31,
    Green = 32,
    Yellow = 33,
}

impl Style {
    fn paint(self, text: &str) -> String {
        // The classic Windows console prints the codes unless it is asked to obey them.
        match console::wants_color() && anstyle_query::windows::enable_ansi_colors() != Some(false)
        {
            true => format!("\x1b[{}m{text}\x1b[0m", self as u8),
            false => text.to_owned(),
        }
    }
}
