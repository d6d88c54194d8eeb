//! `xagua maze generate`.

use std::path::PathBuf;

use crate::maze::{Generator, Maze, Recipe};
use anyhow::{Context, Result, ensure};

use super::is_png;
use crate::cli::{Answer, console, one_of};

#[derive(clap::Args)]
pub(in crate::cli) struct Generate {
    /// Columns x rows
    #[arg(long, value_name = "WxH", default_value = "17x17", value_parser = Maze::parse_size)]
    size: (u32, u32),
    /// How to make it
    #[arg(long, default_value = "backtracker", ignore_case = true, value_parser = one_of(Generator::ALL, Generator::name))]
    algorithm: Generator,
    /// Knock through this percentage of the inner walls
    #[arg(long, value_name = "PERCENT", default_value = "0", default_missing_value = "10", num_args = 0..=1, value_parser = clap::value_parser!(u8).range(..=100))]
    loops: u8,
    /// Make one that cannot be solved
    #[arg(long)]
    no_path: bool,
    /// The same seed gives the same maze [default: a new one, shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Where to write it [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Generate {
    pub(super) fn run(self) -> Result<Answer> {
        let (output, (width, height)) = (self.output.as_deref(), self.size);
        ensure!(
            !output.is_some_and(is_png),
            "-o writes text; for a picture, pass it to `xagua maze solve -o`"
        );
        let maze = Recipe::new(self.algorithm, width, height)
            .loops(self.loops)
            .blocked(self.no_path)
            .generate(console::seed_or_fresh(self.seed))
            .context("--size")?;
        console::write_or_print(output, |out| write!(out, "{maze}"))?;
        Ok(Answer::Yes)
    }
}
