//! `xagua contest`: the practice manual on the command line.

mod check;
mod excerpt;
mod manual;
mod mark;
pub(super) mod sheet;
mod solved;
mod starter;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::Language;
use crate::contest::Problem;
use crate::judge::export;
use anyhow::{Context, Result};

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
  AC   accepted         WA   wrong answer      PE   only the spacing differs
  TLE  out of time      MLE  out of memory     CE   does not compile
  RTE  crashed, or ended with a status other than 0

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
    /// Mark a folder or a zip of students' solutions into a table and a CSV
    #[command(
        after_help = "Each solution is confined: it reaches no answers, no other files and no network.

Examples:
  xagua contest mark hangman class
  xagua contest mark ./my-problem moodle.zip -o marks.csv --separator semicolon"
    )]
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
        layout: export::Layout,
    },
    /// What the judge starts between itself and a program
    #[cfg(unix)]
    #[command(hide = true)]
    Keeper {
        #[arg(value_parser = clap::value_parser!(i32).range(3..))]
        socket: i32,
    },
}

/// How `check` and `mark` judge.
#[derive(clap::Args)]
struct Rules {
    /// The CPU time allowed for each case [default: the package's, or 2, and 6 for Java and Python]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// Leave out the cases that are stricter than the real judge
    #[arg(long)]
    lenient: bool,
    /// Run source files with all your rights. It is needed where they cannot be confined
    #[arg(long)]
    unconfined: bool,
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
            #[cfg(unix)]
            Command::Keeper { socket } => crate::judge::process::keeper::keep(socket)?,
            Command::Primer => console::print(|out| manual::primer(self.lang, out))?,
            Command::Mark(mark) => return mark.run(),
            Command::Export { id, folder, layout } => {
                let problem = Problem::find(&id)?;
                let folder = folder.unwrap_or_else(|| format!("{problem}-cases").into());
                let count = export::export(problem, &folder, layout)?;
                let name = console::quoted(folder);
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
