//! `maze trial` and `maze start`: a league of people's own mice, and a first mouse.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};

use super::Reading;
use crate::cli::league::{self, Record, number};
use crate::cli::{Answer, console};
use crate::judge::players::mouse::{self, Outcome};
use crate::judge::players::roster::Roster;
use crate::maze::micromouse::{self, Method};
use crate::maze::{Algorithm, Maze, Moves, Search};

const STARTERS: [&str; 2] = [
    include_str!("../../../roms/starters/players/mouse.py"),
    include_str!("../../../roms/starters/players/mouse.java"),
];

#[derive(clap::Args)]
pub(in crate::cli) struct Trial {
    /// Maze files, or built-in mazes' names
    #[arg(required = true, value_name = "MAZE")]
    mazes: Vec<PathBuf>,
    /// A source file, an executable, a command in quotes, a class's folder or zip, flood-fill or depth-first
    #[arg(long, required = true, num_args = 1.., value_name = "PROGRAM")]
    mouse: Vec<PathBuf>,
    #[command(flatten)]
    options: league::Options,
    #[command(flatten)]
    reading: Reading,
}

/// A mouse's name, and its outcome in each maze.
type Entry<'a> = (&'a str, &'a [Outcome]);

impl Trial {
    pub(super) fn run(self) -> Result<Answer> {
        let read = |file: &PathBuf| read_for_mice(&self.reading, file, None);
        let mazes: Vec<Maze> = self.mazes.iter().map(read).collect::<Result<_>>()?;
        let roster = Roster::of(&self.mouse, &Method::ALL, self.options.unconfined)?;
        let players = league::prepare(&roster);
        let pairs = (0..players.len()).flat_map(|it| (0..mazes.len()).map(move |maze| (it, maze)));
        let results = league::run_all(
            &Vec::from_iter(pairs),
            |&(mouse, maze)| {
                let player = players[mouse].as_ref().map_err(|it| anyhow!("{it}"))?;
                mouse::measure(player, &mazes[maze], &roster.runner)
            },
            |&(mouse, maze)| {
                let (mouse, maze) = (&roster.entrants[mouse].name, self.mazes[maze].display());
                Some(format!("{mouse} in {maze}"))
            },
        );
        let outcomes = results
            .iter()
            .map(|it| it.clone().unwrap_or_else(Outcome::failed));
        let outcomes = Vec::from_iter(outcomes);
        let names = roster.entrants.iter().map(|it| it.name.as_str());
        let entries = Vec::from_iter(names.zip(outcomes.chunks(mazes.len())));
        if self.options.wants_table() {
            self.print_table(entries)?;
        } else {
            self.options.print(&self.records(&entries, &results))?;
        }
        league::check_measured(&results).map(|()| Answer::Yes)
    }

    /// What this machine could not measure has no figures.
    fn records(&self, entries: &[Entry], results: &[Result<Outcome, String>]) -> Vec<Record> {
        let record = |((mouse, maze), result): ((&str, &PathBuf), &Result<Outcome, String>)| {
            let outcome = result.as_ref().ok();
            let arrival = outcome.and_then(|it| it.arrival);
            let note = result.as_ref().map_or_else(|it| it, |it| &it.note);
            vec![
                ("mouse", mouse.into()),
                ("maze", maze.to_string_lossy().into()),
                ("reached", outcome.map(|_| arrival.is_some()).into()),
                ("moves", number(arrival.map(|it| it.0))),
                ("turns", number(arrival.map(|it| it.1))),
                ("score", number(outcome.map(|it| it.score))),
                ("note", note.as_str().into()),
            ]
        };
        let pairs = (entries.iter()).flat_map(|it| self.mazes.iter().map(|maze| (it.0, maze)));
        pairs.zip(results).map(record).collect()
    }

    /// More goals rank higher, since a long search may score worse than mms's mark for none.
    fn print_table(&self, mut entries: Vec<Entry>) -> Result<()> {
        let merit = |(_, all): &Entry| {
            let misses = all.iter().filter(|it| it.arrival.is_none()).count();
            (
                misses,
                all.iter()
                    .map(|it| (it.score * 100.0).round() as u64)
                    .sum::<u64>(),
            )
        };
        entries.sort_by_key(merit);
        let row = |entry @ (name, all): &Entry| {
            let arrivals = Vec::from_iter(all.iter().filter_map(|it| it.arrival));
            vec![
                (entries.partition_point(|it| merit(it) < merit(entry)) + 1).to_string(),
                name.to_string(),
                format!("{}/{}", arrivals.len(), all.len()),
                mean(arrivals.iter().map(|it| it.0)),
                mean(arrivals.iter().map(|it| it.1)),
                mean(all.iter().map(|it| it.score)),
                self.note(all),
            ]
        };
        let heading = ["", "MOUSE", "REACHED", "MOVES", "TURNS", "SCORE", "NOTE"];
        league::table(&heading, &Vec::from_iter(entries.iter().map(row)), &[1, 6])
    }

    /// That of the first maze that the mouse failed in, or else of the first with a note.
    fn note(&self, all: &[Outcome]) -> String {
        let noted = all
            .iter()
            .zip(&self.mazes)
            .filter(|(it, _)| !it.note.is_empty());
        match noted.min_by_key(|(it, _)| it.arrival.is_some()) {
            None => String::new(),
            Some((first, _)) if all.iter().all(|it| it.note == first.note) => first.note.clone(),
            Some((first, maze)) => {
                format!(
                    "{}: {}",
                    maze.file_name().unwrap_or_default().display(),
                    first.note
                )
            }
        }
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> String {
    match values.len() {
        0 => "-".to_owned(),
        count => format!("{:.1}", values.sum::<f64>() / count as f64),
    }
}

/// Reads a maze, and warns of what would otherwise look like the mouse's fault.
pub(in crate::cli) fn read_for_mice(
    reading: &Reading,
    file: &Path,
    rule: Option<Moves>,
) -> Result<Maze> {
    let (mut maze, name) = (reading.read(Some(file))?.into_maze(), file.display());
    maze.set_rule(rule.unwrap_or(maze.rule()));
    micromouse::check(&maze).with_context(|| name.to_string())?;
    let has_path = |moves| Search::solve(&maze, Algorithm::Bfs, moves).path().is_some();
    if !has_path(maze.rule()) {
        console::say(format_args!("{name}: note: there is no path to a goal"));
    } else if !has_path(Moves::Four) {
        console::say(format_args!(
            "{name}: note: every path needs 45-degree turns"
        ));
    }
    Ok(maze)
}

pub(super) fn start(file: &Path) -> Result<Answer> {
    league::start(file, STARTERS, "play maze --mouse").map(|()| Answer::Yes)
}
