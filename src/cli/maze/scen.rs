//! `xagua maze scen`.

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::maze::{Algorithm, Query, Scenario};
use anyhow::{Context, Result};

use crate::cli::console::{self, Input};
use crate::cli::{Answer, one_of};

#[derive(clap::Args)]
pub(in crate::cli) struct Scen {
    /// A Moving AI scenario. Its maps are looked for beside it
    #[arg(value_name = "FILE.scen")]
    file: PathBuf,
    /// The solver. Only astar, dijkstra and jps are sure to find the least cost
    #[arg(long, default_value = "jps", ignore_case = true, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,
    /// Use this map, whichever the scenario names
    #[arg(long, value_name = "FILE.map")]
    map: Option<PathBuf>,
}

impl Scen {
    pub(super) fn run(self) -> Result<Answer> {
        let input = Input::open(Some(&self.file))?;
        let name = input.name.clone();
        let scenario = input.parse(Scenario::read)?;
        let costs = scenario
            .solve(self.algorithm, |map| self.open_map(map))
            .context(name)?;
        let outcomes = scenario.queries().iter().zip(costs);
        let wrong: Vec<_> = outcomes
            .filter(|(query, cost)| !query.agrees_with(*cost))
            .collect();
        console::print_if_read(|out| {
            for &(query, cost) in &wrong {
                print_difference(out, query, cost)?;
            }
            let (all, algorithm) = (scenario.queries().len(), self.algorithm.name());
            let right = all - wrong.len();
            writeln!(out, "{right} of {all} lengths agree, by {algorithm}")
        })?;
        Ok(if wrong.is_empty() {
            Answer::Yes
        } else {
            Answer::No
        })
    }

    fn open_map(&self, named: &str) -> io::Result<File> {
        let Some(path) = self.map.clone().or_else(|| find_map(&self.file, named)) else {
            let cause = format!(
                "cannot find the map {named}: put it beside the scenario, or name it with --map"
            );
            return Err(io::Error::new(io::ErrorKind::NotFound, cause));
        };
        File::open(&path).map_err(|error| {
            let cause = format!("cannot open {}: {error}", path.display());
            io::Error::new(error.kind(), cause)
        })
    }
}

/// A scenario names its map by a path on its author's machine. The whole path is tried from the
/// scenario's folder, then its last part there, then the whole path from the working folder.
fn find_map(scenario: &Path, named: &str) -> Option<PathBuf> {
    let (folder, named) = (scenario.parent()?, PathBuf::from(named.replace('\\', "/")));
    let places = [folder.join(&named), folder.join(named.file_name()?), named];
    places.into_iter().find(|path| path.is_file())
}

fn print_difference(out: &mut dyn Write, query: &Query, cost: Option<f64>) -> io::Result<()> {
    let (line, start, goal, length) = (query.line, query.start, query.goal, query.length);
    write!(
        out,
        "line {line}: from {start} to {goal}, expected {length}, found "
    )?;
    match cost {
        Some(cost) => writeln!(out, "{cost:.3}"),
        None => writeln!(out, "no path"),
    }
}
