//! Moving AI's scenarios: lists of queries on a map, each with the length of its cheapest path.

use std::collections::BTreeMap;
use std::io::{self, Read};

use super::{Algorithm, Maze, Moves, Pos, ReadOptions, Searcher};
use crate::text::{self, quoted};
use crate::{Error, Result};

const MEGABYTES: u64 = 64;
/// Room for the largest maze, with its line ends.
const MAP_MEGABYTES: u64 = 257;
/// The tiles of land and of water. No move crosses from one to the other.
const TERRAINS: [&str; 2] = [".GSgs", "Ww"];
const FIELDS: &str = "bucket, map, width, height, start x, start y, goal x, goal y, length";

/// The queries of a Moving AI `.scen` file.
///
/// ```
/// use xagua::maze::{Algorithm, Scenario};
///
/// let map = "type octile\nheight 2\nwidth 3\nmap\n...\n@..\n";
/// let scenario = Scenario::read("version 1\n0 yard.map 3 2 0 0 2 1 2.41421".as_bytes())?;
/// let costs = scenario.solve(Algorithm::Jps, |_name| Ok(map.as_bytes()))?;
/// assert!(scenario.queries()[0].agrees_with(costs[0]));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Scenario {
    queries: Vec<Query>,
}

/// One line of a [`Scenario`].
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Query {
    /// Its line in the file, counted from 1.
    pub line: usize,
    /// The map's path, as the file has it.
    pub map: String,
    /// The map's columns and rows.
    pub size: (u32, u32),
    /// Counted from 1 like any [`Pos`], although the file counts from 0.
    pub start: Pos,
    /// Likewise.
    pub goal: Pos,
    /// The least cost under [`Moves::Octile`], rounded.
    pub length: f64,
}

impl Scenario {
    /// Reads a scenario of up to 64 MiB.
    ///
    /// # Errors
    ///
    /// If a line is not a query, an end is off the map, or there are no queries.
    pub fn read(input: impl Read) -> Result<Self> {
        let text = text::read_text(input, MEGABYTES)?;
        let mut queries = Vec::new();
        let end_of_line = if text.contains('\n') { '\n' } else { '\r' };
        for (text, line) in text.split(end_of_line).zip(1..) {
            let query = match fields(text).as_slice() {
                [] => Ok(None),
                [word, number] if word.eq_ignore_ascii_case("version") => {
                    check_version(number).map(|()| None)
                }
                fields => Query::parse(line, fields).map(Some),
            };
            queries.extend(query.map_err(|error| error.at_line(line))?);
        }
        if queries.is_empty() {
            return Err(Error::new("the scenario has no queries"));
        }
        Ok(Self { queries })
    }

    /// In the file's order.
    pub fn queries(&self) -> &[Query] {
        &self.queries
    }

    /// The cost of the path that an algorithm finds for each query, if it finds one. `open` is
    /// given each map's path once, as the file has it. A query with an end in a wall has no path.
    ///
    /// # Errors
    ///
    /// If a map cannot be read or is of another size, or there is not enough memory.
    pub fn solve<R: Read>(
        &self,
        algorithm: Algorithm,
        mut open: impl FnMut(&str) -> io::Result<R>,
    ) -> Result<Vec<Option<f64>>> {
        let mut by_map = BTreeMap::<&str, Vec<_>>::new();
        for (number, query) in self.queries.iter().enumerate() {
            by_map.entry(&query.map).or_default().push((number, query));
        }
        let mut costs = vec![None; self.queries.len()];
        for (name, queries) in by_map {
            let line = queries[0].1.line;
            let file = open(name).map_err(|error| Error::from(error).at_line(line))?;
            let mazes =
                terrains(file).map_err(|error| error.about(format_args!("the map {name}")))?;
            for maze in &mazes {
                let mut searcher = Searcher::new(maze, algorithm, Moves::Octile)?;
                for &(number, query) in &queries {
                    query.check_size(maze)?;
                    if !maze.is_wall(query.start) && !maze.is_wall(query.goal) {
                        let search = searcher.solve(query.start, query.goal)?;
                        costs[number] = search.path().map(|path| path.cost());
                    }
                }
            }
        }
        Ok(costs)
    }
}

impl Query {
    /// Whether a cost is this query's length, allowing for the file's rounding to two decimals or
    /// to six digits. A length of 0 between different cells stands for no path.
    pub fn agrees_with(&self, cost: Option<f64>) -> bool {
        match cost {
            Some(cost) => (cost - self.length).abs() <= (self.length * 5e-6).max(0.01),
            None => self.length == 0.0 && self.start != self.goal,
        }
    }

    fn parse(line: usize, fields: &[&str]) -> Result<Self> {
        let misshapen = || {
            let count = fields.len();
            Error::new(format!(
                "a query has 9 fields ({FIELDS}), but this line has {count}"
            ))
        };
        // A map's name may hold spaces, so the numbers are counted from the end.
        let (
            [
                bucket,
                map @ ..,
                width,
                height,
                x,
                y,
                goal_x,
                goal_y,
                length,
            ],
            9..,
        ) = (fields, fields.len())
        else {
            return Err(misshapen());
        };
        whole("bucket", bucket)?;
        let size = (whole("width", width)?, whole("height", height)?);
        let end = |what: &str, x: &str, y: &str| {
            let (x, y) = (whole(what, x)?, whole(what, y)?);
            let (width, height) = size;
            if x < width && y < height {
                Ok(Pos::new(x + 1, y + 1))
            } else {
                Err(Error::new(format!(
                    "the {what} {x} {y}, counted from 0, is off a map of {width}x{height}"
                )))
            }
        };
        let unreadable = || Error::new(format!("{} is not a length", quoted(length)));
        Ok(Self {
            line,
            map: map.join(" "),
            size,
            start: end("start", x, y)?,
            goal: end("goal", goal_x, goal_y)?,
            length: decimal(length).ok_or_else(unreadable)?,
        })
    }

    fn check_size(&self, maze: &Maze) -> Result<()> {
        let ((width, height), (columns, rows)) = (self.size, (maze.width(), maze.height()));
        if (width, height) == (columns, rows) {
            return Ok(());
        }
        let map = &self.map;
        let cause =
            format!("the query is for a map of {width}x{height}, but {map} is {columns}x{rows}");
        Err(Error::new(cause).at_line(self.line))
    }
}

/// A map's land and its water, each as a maze. A map is read as whichever holds the start.
fn terrains(file: impl Read) -> Result<Vec<Maze>> {
    let text = text::read_text(file, MAP_MEGABYTES)?;
    let lines = text
        .split(['\n', '\r'])
        .map(str::trim)
        .filter(|line| !line.is_empty());
    let rows = lines
        .skip_while(|line| !line.eq_ignore_ascii_case("map"))
        .skip(1);
    let first_of = |tiles: &str| {
        rows.clone().zip(1..).find_map(|(line, row)| {
            let column = line.chars().position(|tile| tiles.contains(tile))?;
            Some(Pos::new(column as u32 + 1, row))
        })
    };
    let read_from = |start| {
        let options = ReadOptions::default().start(Some(start)).goal(Some(start));
        Maze::read(text.as_bytes(), options)
    };
    let starts = TERRAINS.into_iter().filter_map(first_of);
    let mazes = starts.map(read_from).collect::<Result<Vec<_>>>()?;
    if mazes.is_empty() {
        Err(Error::new(
            "it is no Moving AI map: there is no floor under a line `map`",
        ))
    } else {
        Ok(mazes)
    }
}

/// Commas separate fields only where nothing else does, since a length may have a decimal comma.
fn fields(line: &str) -> Vec<&str> {
    let split = |commas: bool| -> Vec<&str> {
        line.split(|c: char| c.is_whitespace() || c == ';' || commas && c == ',')
            .map(|field| field.trim_matches('"'))
            .filter(|field| !field.is_empty())
            .collect()
    };
    split(line.matches(',').count() > 1 && !line.contains(['\t', ';']))
}

fn check_version(number: &str) -> Result<()> {
    match decimal(number) {
        Some(1.0) => Ok(()),
        _ => Err(Error::new(format!(
            "it is a scenario of version {}, and only version 1 is known",
            quoted(number)
        ))),
    }
}

fn whole(what: &str, field: &str) -> Result<u32> {
    field.parse().map_err(|_| {
        Error::new(format!(
            "expected a whole number for the {what}, found {}",
            quoted(field)
        ))
    })
}

fn decimal(field: &str) -> Option<f64> {
    let number: f64 = field.replace(',', ".").parse().ok()?;
    (number.is_finite() && number >= 0.0).then_some(number)
}
