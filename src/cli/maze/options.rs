//! The options that every command with a maze shares.

use std::path::Path;

use crate::maze::{Algorithm, Maze, MazeFile, Moves, Pos, ReadOptions, Unread};
use crate::programs;
use anyhow::{Context, Result, bail};
use clap::Args;

use super::question;
use crate::cli::console::{self, Input};
use crate::cli::one_of;

/// What a maze's file cannot say for itself.
#[derive(Args, Default, PartialEq)]
pub(in crate::cli) struct Reading {
    /// Start at this column and row, counted from 1
    #[arg(long, value_name = "C,R", help_heading = "Maze")]
    start: Option<Pos>,
    /// End at this column and row
    #[arg(long, value_name = "C,R", help_heading = "Maze")]
    goal: Option<Pos>,
    /// Exchange the walls and the floor
    #[arg(long, help_heading = "Maze")]
    invert: bool,
    /// The characters that are walls; all else is then floor [default: inferred]
    #[arg(
        long,
        value_name = "CHARACTERS",
        help_heading = "Maze",
        allow_hyphen_values = true
    )]
    wall: Option<String>,
    /// The lines of the file that are the maze's rows, counted from 1 [default: inferred]
    #[arg(long, value_name = "FIRST-LAST", help_heading = "Maze", value_parser = lines)]
    lines: Option<(usize, usize)>,
}

#[derive(Args, Default, PartialEq)]
pub(in crate::cli) struct Solving {
    /// Depth-first (mouse), the fewest moves (bfs), the least cost (astar, dijkstra, jps) or a quick guess (greedy) [default: mouse]
    #[arg(long, help_heading = "Maze", ignore_case = true, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    pub(in crate::cli) algorithm: Option<Algorithm>,
    /// The move rule [default: 8 for matrices, octile for Moving AI maps, else 4]
    #[arg(long, value_name = "RULE", help_heading = "Maze", ignore_case = true, value_parser = one_of(Moves::ALL, Moves::name))]
    pub(in crate::cli) moves: Option<Moves>,
}

impl Reading {
    pub(in crate::cli) fn read(&self, file: Option<&Path>) -> Result<MazeFile> {
        let input = Input::open_or_built_in(file, programs::MAZES)?;
        let options = self.options()?;
        let name = input.name;
        let file = match MazeFile::read(input.reader, options) {
            Ok(file) => file,
            Err(Unread::Refused(error)) => return Err(error).context(name),
            Err(Unread::Doubt(doubt)) => bail!("{name}: {}", question::worded(&doubt)),
        };
        for note in &file.notes {
            console::say(format_args!("{name}: note: {note}"));
        }
        Ok(file)
    }

    pub(in crate::cli) fn options(&self) -> Result<ReadOptions> {
        ReadOptions::default()
            .start(self.start)
            .goal(self.goal)
            .invert(self.invert)
            .lines(self.lines)
            .walls(self.wall.as_deref().unwrap_or_default())
            .context("--wall")
    }

    /// These options as they would be typed.
    pub(in crate::cli) fn spelled(&self, quoted: fn(&str) -> String) -> String {
        question::spelled(self.options().unwrap_or_default(), quoted)
    }
}

impl Solving {
    pub(in crate::cli) fn on(&self, maze: &Maze) -> (Algorithm, Moves) {
        let moves = self.moves.unwrap_or(maze.rule());
        if maze.has_thin_walls() && moves != Moves::Four {
            console::say("a maze of thin walls has no diagonals, so the rule is 4");
        }
        (self.algorithm.unwrap_or_default(), moves)
    }

    /// These options as they would be typed.
    pub(in crate::cli) fn spelled(&self) -> String {
        let algorithm = self
            .algorithm
            .map(|algorithm| format!(" --algorithm {}", algorithm.name()));
        algorithm
            .into_iter()
            .chain(self.moves.map(|moves| format!(" --moves {}", moves.name())))
            .collect()
    }
}

fn lines(text: &str) -> Result<(usize, usize), &'static str> {
    let ends = text.split_once('-');
    let lines = ends.and_then(|(first, last)| first.parse().ok().zip(last.parse().ok()));
    let lines = lines.filter(|&(first, last)| (1..=last).contains(&first));
    lines.ok_or("lines are first-last, counted from 1, such as 3-12")
}
