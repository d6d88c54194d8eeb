//! `xagua maze`. Each subcommand has a file of its own.

mod generate;
mod options;
mod question;
mod scen;
mod solve;
mod tape;
mod trial;

use std::path::{Path, PathBuf};

use anyhow::Result;

pub(super) use self::options::{Reading, Solving};
pub(super) use self::trial::read_for_mice;
use super::Answer;

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Find a path through a maze
    #[command(after_help = "Examples:
  xagua maze solve labirintoa
  xagua maze solve class.csv --algorithm bfs --moves 4 --json
  xagua maze solve big.png -o solved.png")]
    Solve(solve::Solve),
    /// Check a solver against the lengths in a Moving AI scenario
    #[command(after_help = "Example:\n  xagua maze scen arena.map.scen --algorithm astar")]
    Scen(scen::Scen),
    /// Make a maze, as a 0/1 matrix
    #[command(after_help = "Examples:
  xagua maze generate --size 31x21 --algorithm wilson --seed 7 -o maze.txt
  xagua maze generate --loops 10 | xagua maze solve --algorithm astar")]
    Generate(generate::Generate),
    /// Write a tape on which a real Spectrum solves a maze of up to 30x20
    #[command(after_help = "Example:\n  xagua maze tape labirintoa -o laberint.tap")]
    Tape(tape::Tape),
    /// Write a first mouse of your own, in Python or Java
    #[command(
        after_help = "Example:\n  xagua maze start Main.py && xagua play maze --mouse Main.py"
    )]
    Start {
        /// A new file, whose name ends in .py or .java
        file: PathBuf,
    },
    /// Rank mice that speak the protocol of the simulator mms
    #[command(after_help = "\
The table has each mouse's means; JSON and CSV have a row for each maze. Moves and turns are
counted up to the first arrival at a goal. The score is mms's, and a lower one is better.

Examples:
  xagua maze trial micromouse --mouse Main.py flood-fill
  xagua maze trial mazes/*.txt --mouse class.zip --csv > league.csv")]
    Trial(trial::Trial),
}

impl Command {
    pub(super) fn run(self) -> Result<Answer> {
        match self {
            Self::Solve(solve) => solve.run(),
            Self::Scen(scen) => scen.run(),
            Self::Generate(generate) => generate.run(),
            Self::Tape(tape) => tape.run(),
            Self::Start { file } => trial::start(&file),
            Self::Trial(trial) => trial.run(),
        }
    }
}

fn is_png(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}
