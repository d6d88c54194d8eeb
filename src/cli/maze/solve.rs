//! `xagua maze solve`.

use std::io::{self, Write};
use std::path::PathBuf;

use crate::maze::{self, Algorithm, EndSource, MazeFile, Moves, NO_PATH, Search};
use anyhow::{Result, ensure};
use serde::{Serialize, Serializer};

use super::{Reading, Solving, is_png};
use crate::cli::{Answer, console};

#[derive(clap::Args)]
pub(in crate::cli) struct Solve {
    /// A maze in text or in a picture, or a built-in maze's name [default: standard input]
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
}

impl Solve {
    pub(super) fn run(self) -> Result<Answer> {
        if let Some(output) = &self.output {
            ensure!(
                is_png(output),
                "-o draws a picture, so its name must end in .png"
            );
            console::keep_apart(self.file.as_deref(), output)?;
        }
        let file = self.reading.read(self.file.as_deref())?;
        let maze = &file.maze;
        let (algorithm, moves) = self.solving.on(maze);
        let search = Search::try_solve(maze, algorithm, moves)?;
        if let Some(output) = self.output {
            crate::host::write_file(output, |out| match file.picture.as_ref() {
                Some(picture) => picture.draw_png(out, search.path()),
                None => maze.draw_png(out, search.path()),
            })?;
        }
        console::print_if_read(|out| {
            if self.json {
                print_json(out, &file, &search)
            } else {
                print_drawing(out, &file, &search)
            }
        })?;
        Ok(search.path().map_or(Answer::No, |_| Answer::Yes))
    }
}

fn print_drawing(out: &mut dyn Write, file: &MazeFile, search: &Search) -> io::Result<()> {
    let maze = &file.maze;
    match search.path() {
        Some(path) => {
            let (start, end) = (maze.start(), path.cells().last().unwrap_or(maze.start()));
            if let Some(picture) = file.picture.as_ref().filter(|it| it.is_freehand()) {
                let length = picture.length(path);
                write!(
                    out,
                    "a path of {length} pixels, from pixel {start} to {end}"
                )?;
            } else {
                maze.draw_text(out, Some(path), console::wants_color())?;
                let plural = if path.moves() == 1 { "" } else { "s" };
                write!(out, "{} move{plural} from {start} to {end}", path.moves())?;
            }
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
    )?;
    let [start, goal] = file.ends.map(|end| described(end).1);
    let walls = crate::text::printable(&file.walls);
    writeln!(out, "walls: {walls}; start: {start}; goal: {goal}")
}

/// Its name in JSON, and its description.
fn described(source: EndSource) -> (&'static str, &'static str) {
    match source {
        EndSource::Given => ("given", "as given"),
        EndSource::Mark => ("mark", "its mark"),
        EndSource::Dot => ("dot", "a coloured dot"),
        EndSource::Numbers => ("numbers", "the file's numbers"),
        EndSource::Gap => ("gap", "a gap in the outer wall"),
        EndSource::Centre => ("centre", "the chamber in the middle"),
        EndSource::Contest => ("contest", "the micromouse custom (bottom left to centre)"),
        EndSource::Corner => ("corner", "a corner, by custom"),
    }
}

#[derive(Serialize)]
struct Report<'a> {
    found: bool,
    algorithm: &'static str,
    rule: &'static str,
    width: u32,
    height: u32,
    walls: &'a str,
    start_from: &'static str,
    goal_from: &'static str,
    moves: Option<usize>,
    cost: Option<f64>,
    visited: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    advances: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    retreats: Option<u64>,
    #[serde(serialize_with = "cells")]
    path: Option<&'a maze::Path>,
    #[serde(skip_serializing_if = "Option::is_none")]
    trace: Option<Vec<[u32; 2]>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pixels: Option<u64>,
}

/// Streamed, since a path can have millions of cells.
fn cells<S: Serializer>(path: &Option<&maze::Path>, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(
        path.iter()
            .flat_map(|path| path.cells())
            .map(|pos| [pos.column, pos.row]),
    )
}

fn print_json(out: &mut dyn Write, file: &MazeFile, search: &Search) -> io::Result<()> {
    let maze = &file.maze;
    let (path, is_mouse) = (search.path(), search.algorithm() == Algorithm::Mouse);
    let report = Report {
        found: path.is_some(),
        algorithm: search.algorithm().name(),
        rule: search.rule().name(),
        width: maze.width(),
        height: maze.height(),
        walls: &file.walls,
        start_from: described(file.ends[0]).0,
        goal_from: described(file.ends[1]).0,
        moves: path.map(maze::Path::moves),
        cost: path.map(maze::Path::cost),
        visited: search.visited(),
        advances: is_mouse.then(|| search.advances()),
        retreats: is_mouse.then(|| search.retreats()),
        path,
        trace: file
            .picture
            .as_ref()
            .map(|picture| path.map_or_else(Vec::new, |path| picture.trace(path))),
        pixels: file
            .picture
            .as_ref()
            .zip(path)
            .map(|(picture, path)| picture.length(path)),
    };
    serde_json::to_writer(&mut *out, &report)?;
    writeln!(out)
}
