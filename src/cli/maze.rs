//! `xagua maze`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Args;
use serde::{Serialize, Serializer};
use xagua::maze::{
    self, Algorithm, Generator, Maze, Moves, NO_PATH, Pos, ReadOptions, Recipe, Search,
};
use xagua::programs;

use super::console::{self, Input};
use super::{Answer, one_of};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Find a path through a maze
    #[command(after_help = "Examples:
  xagua maze solve labirintoa
  xagua maze solve class.csv --algorithm bfs --moves 4 --json
  xagua maze solve big.png -o solved.png")]
    Solve {
        /// A 0/1 matrix, # drawing, micromouse text, Moving AI map or PNG, or a built-in maze's name [default: standard input]
        file: Option<PathBuf>,
        #[command(flatten)]
        reading: Reading,
        #[command(flatten)]
        solving: Solving,
        /// Print one JSON object and no drawing
        #[arg(long)]
        json: bool,
        /// Also draw the whole maze, with the path in red
        #[arg(short, long, value_name = "PICTURE.png")]
        output: Option<PathBuf>,
    },
    /// Make a maze, as a 0/1 matrix
    #[command(after_help = "Examples:
  xagua maze generate --size 31x21 --algorithm wilson --seed 7 -o maze.txt
  xagua maze generate --loops 10 | xagua maze solve --algorithm astar")]
    Generate {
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
    },
    /// Write a tape on which a real Spectrum solves a maze of up to 30x20
    #[command(after_help = "Example:\n  xagua maze tape labirintoa -o laberint.tap")]
    Tape {
        /// A maze file, or a built-in maze's name
        file: PathBuf,
        /// Where to write the tape
        #[arg(short, long, value_name = "OUT.tap")]
        output: PathBuf,
        #[command(flatten)]
        reading: Reading,
        /// The move rule [default: as for `solve`]
        #[arg(long, value_name = "RULE", help_heading = "Maze", ignore_case = true, value_parser = one_of(Moves::ALL, Moves::name))]
        moves: Option<Moves>,
    },
}

/// What a maze's file cannot say for itself.
#[derive(Args, Default, PartialEq)]
pub(super) struct Reading {
    /// Start at this column and row, counted from 1
    #[arg(long, value_name = "C,R", help_heading = "Maze")]
    start: Option<Pos>,
    /// End at this column and row
    #[arg(long, value_name = "C,R", help_heading = "Maze")]
    goal: Option<Pos>,
    /// Read 1 as floor and 0 as wall
    #[arg(long, help_heading = "Maze")]
    invert: bool,
}

#[derive(Args, Default, PartialEq)]
pub(super) struct Solving {
    /// The article's walk, the fewest moves, or the least cost [default: mouse]
    #[arg(long, help_heading = "Maze", ignore_case = true, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// The move rule [default: 8 for matrices, octile for Moving AI maps, else 4]
    #[arg(long, value_name = "RULE", help_heading = "Maze", ignore_case = true, value_parser = one_of(Moves::ALL, Moves::name))]
    moves: Option<Moves>,
}

impl Reading {
    pub(super) fn read(&self, file: Option<&Path>) -> Result<Maze> {
        self.parse(Input::open_or_built_in(file, programs::mazes())?)
    }

    pub(super) fn parse(&self, input: Input) -> Result<Maze> {
        let options = ReadOptions::default()
            .start(self.start)
            .goal(self.goal)
            .invert(self.invert);
        let name = input.name.clone();
        input.parse(|input| {
            Maze::read_noting(input, options, |note| {
                console::say(format_args!("{name}: note: {note}"))
            })
        })
    }

    /// These options as they would be typed.
    pub(super) fn spelled(&self) -> String {
        let ends = [("start", self.start), ("goal", self.goal)].into_iter();
        let ends = ends.filter_map(|(name, pos)| Some(format!(" --{name} {}", pos?)));
        ends.chain(self.invert.then(|| " --invert".to_owned()))
            .collect()
    }
}

impl Solving {
    pub(super) fn on(&self, maze: &Maze) -> (Algorithm, Moves) {
        let moves = self.moves.unwrap_or(maze.rule());
        if maze.has_thin_walls() && moves != Moves::Four {
            console::say("a maze of thin walls has no diagonals, so the rule is 4");
        }
        (self.algorithm.unwrap_or_default(), moves)
    }

    /// These options as they would be typed.
    pub(super) fn spelled(&self) -> String {
        let algorithm = self
            .algorithm
            .map(|algorithm| format!(" --algorithm {}", algorithm.name()));
        algorithm
            .into_iter()
            .chain(self.moves.map(|moves| format!(" --moves {}", moves.name())))
            .collect()
    }
}

impl Command {
    pub(super) fn run(self) -> Result<Answer> {
        match self {
            Self::Solve {
                file,
                reading,
                solving,
                json,
                output,
            } => {
                if let Some(picture) = &output {
                    ensure!(
                        is_png(picture),
                        "-o draws a picture, so its name must end in .png"
                    );
                    console::keep_apart(file.as_deref(), picture)?;
                }
                let maze = reading.read(file.as_deref())?;
                let (algorithm, moves) = solving.on(&maze);
                let search = Search::solve(&maze, algorithm, moves);
                if let Some(picture) = output {
                    xagua::write_file(picture, |out| maze.draw_png(out, search.path()))?;
                }
                console::print_if_read(|out| {
                    if json {
                        print_json(out, &maze, &search)
                    } else {
                        print_drawing(out, &maze, &search)
                    }
                })?;
                Ok(if search.path().is_some() {
                    Answer::Yes
                } else {
                    Answer::No
                })
            }
            Self::Tape {
                file,
                output,
                reading,
                moves,
            } => {
                console::keep_apart(Some(&file), &output)?;
                let maze = reading.read(Some(&file))?;
                let tape = programs::maze_tape(&maze, moves.unwrap_or(maze.rule()))
                    .with_context(|| file.display().to_string())?;
                console::write_or_print(Some(&output), |out| out.write_all(&tape))?;
                Ok(Answer::Yes)
            }
            Self::Generate {
                size: (width, height),
                algorithm,
                loops,
                no_path,
                seed,
                output,
            } => {
                ensure!(
                    !output.as_deref().is_some_and(is_png),
                    "-o writes text; for a picture, pass it to `xagua maze solve -o`"
                );
                let recipe = Recipe::new(algorithm, width, height)
                    .loops(loops)
                    .blocked(no_path);
                let maze = recipe
                    .generate(console::seed_or_fresh(seed))
                    .context("--size")?;
                console::write_or_print(output.as_deref(), |out| write!(out, "{maze}"))?;
                Ok(Answer::Yes)
            }
        }
    }
}

fn is_png(path: &Path) -> bool {
    path.extension()
        .is_some_and(|extension| extension.eq_ignore_ascii_case("png"))
}

fn print_drawing(out: &mut dyn Write, maze: &Maze, search: &Search) -> io::Result<()> {
    match search.path() {
        Some(path) => {
            maze.draw_text(out, Some(path), console::wants_color())?;
            let end = path.cells().last().unwrap_or(maze.start());
            let plural = if path.moves() == 1 { "" } else { "s" };
            write!(
                out,
                "{} move{plural} from {} to {end}",
                path.moves(),
                maze.start()
            )?;
            if search.rule() == Moves::Octile {
                write!(out, ", at a cost of {:.3}", path.cost())?;
            }
            writeln!(out)?;
        }
        None => writeln!(out, "{NO_PATH}")?,
    }
    let (algorithm, rule) = (search.algorithm().name(), search.rule().name());
    writeln!(
        out,
        "algorithm {algorithm}, move rule {rule}, cells visited {}",
        search.visited()
    )
}

#[derive(Serialize)]
struct Report<'a> {
    found: bool,
    algorithm: &'static str,
    rule: &'static str,
    width: u32,
    height: u32,
    moves: Option<usize>,
    cost: Option<f64>,
    visited: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    advances: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retreats: Option<u64>,
    #[serde(serialize_with = "cells")]
    path: Option<&'a maze::Path>,
}

/// Streamed, since a path can have millions of cells.
fn cells<S: Serializer>(path: &Option<&maze::Path>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(
        path.iter()
            .flat_map(|path| path.cells())
            .map(|pos| [pos.column, pos.row]),
    )
}

fn print_json(out: &mut dyn Write, maze: &Maze, search: &Search) -> io::Result<()> {
    let (path, is_mouse) = (search.path(), search.algorithm() == Algorithm::Mouse);
    let report = Report {
        found: path.is_some(),
        algorithm: search.algorithm().name(),
        rule: search.rule().name(),
        width: maze.width(),
        height: maze.height(),
        moves: path.map(maze::Path::moves),
        cost: path.map(maze::Path::cost),
        visited: search.visited(),
        advances: is_mouse.then(|| search.advances()),
        retreats: is_mouse.then(|| search.retreats()),
        path,
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}
