//! From a sheet of cells and marks to a maze with a start and goals.

use super::ReadOptions;
use crate::maze::{EndSource, FLOOR, Maze, MazeFile, Moves, Pos, WALL};
use crate::{Error, Result};

/// A floor cell with a mark that means nothing. Unlike a plain one, inverting leaves it floor.
pub(super) const MARKED: u8 = 2;
/// While a file is read, a cell's byte from here up is its place in [`MARKS`].
const FIRST_MARK: u8 = 3;
const MARKS: [&str; 17] = [
    "sg", "s", "start", "g", "f", "e", "goal", "end", "exit", "finish", "a", "b", "r", "2", "3",
    "200", "201",
];
const STARTS: [&str; 3] = ["sg", "s", "start"];
const GOALS: [&str; 7] = ["g", "f", "e", "goal", "end", "exit", "finish"];
/// These are ends only together and once each, since alone they often mean something else.
const PAIRS: [(&str, &str); 5] = [
    ("a", "b"),
    ("r", "e"),
    ("200", "201"),
    ("2", "3"),
    ("s", "2"),
];

/// The cell for a mark that is not wall or plain floor.
pub(super) fn marked(mark: &str) -> u8 {
    let place = MARKS
        .iter()
        .position(|known| known.eq_ignore_ascii_case(mark));
    place.map_or(MARKED, |place| FIRST_MARK + place as u8)
}

/// A maze as its file has it.
pub(in crate::maze) struct Sheet {
    /// Its cells may still hold marks, and it has no ends yet.
    pub(super) maze: Maze,
    /// The line that each row came from; 0 in a picture.
    lines: Vec<usize>,
    /// Whether a gap in the outer wall is an end.
    pub(in crate::maze) gaps_are_ends: bool,
    /// A line that seems to give an end as numbers.
    pub(super) unread_ends: Option<usize>,
}

#[derive(Default)]
struct Found {
    /// Where each of [`MARKS`] was.
    known: [Vec<Pos>; MARKS.len()],
    first_unknown: Option<Pos>,
}

impl Sheet {
    pub(super) fn new(width: usize, cells: Vec<u8>, lines: Vec<usize>, moves: Moves) -> Self {
        let maze = Maze {
            moves,
            ..Maze::from_cells(width as u32, lines.len() as u32, cells)
        };
        Self {
            maze,
            lines,
            gaps_are_ends: false,
            unread_ends: None,
        }
    }

    pub(in crate::maze) fn into_file(mut self, options: ReadOptions) -> Result<MazeFile> {
        let mut notes = Vec::new();
        let mut note = |text: &str| notes.push(text.to_owned());
        if options.invert && self.maze.has_thin_walls() {
            return Err(Error::new("--invert makes no sense for thin walls"));
        }
        let found = self.lift_marks(options.invert);
        let (starts, mut goals) = found.ends();
        let has_goals = !goals.is_empty();
        if let Some(pos) = found.first_unused(&starts, &goals) {
            note(&format!(
                "the mark at {pos} is neither a wall nor an end, so it and any like it are floor"
            ));
        }
        let is_told = options.start.is_some() || options.goal.is_some() || !starts.is_empty();
        if let Some(line) = self.unread_ends.filter(|_| !is_told) {
            note(&format!(
                "line {line} seems to give an end, and is not read; use --start and --goal, as column,row from 1"
            ));
        }
        let gaps = self.gaps();
        if self.gaps_are_ends && gaps.len() != 2 && !is_told {
            note(&format!(
                "a picture is read at one pixel a cell, and this one's edge has {} open pixels, not 2",
                gaps.len()
            ));
        }
        if let (None, [first, second, ..]) = (options.start, starts.as_slice()) {
            let cause = format!(
                "there are start marks at {first} and at {second}; remove one, or choose with --start"
            );
            return Err(self.located(Error::new(cause), *second));
        }
        let gaps = outermost(&gaps).filter(|_| self.gaps_are_ends);
        let (top_left, bottom_right) =
            (Pos::new(1, 1), Pos::new(self.maze.width, self.maze.height));
        let (usual_start, usual_goal) = gaps.unwrap_or((top_left, bottom_right));
        let start = options
            .start
            .or(starts.first().copied())
            .unwrap_or(usual_start);
        if options.goal.is_some() || goals.is_empty() {
            goals = vec![options.goal.unwrap_or(usual_goal)];
        }
        self.check(start, goals[0])?;
        self.maze.place_ends(start, goals);
        let usual = gaps.map_or(EndSource::Corner, |_| EndSource::Gap);
        let source = |given: Option<Pos>, marked: bool| match (given, marked) {
            (Some(_), _) => EndSource::Given,
            (None, true) => EndSource::Mark,
            (None, false) => usual,
        };
        Ok(MazeFile {
            maze: self.maze,
            walls: "as is the format's custom".to_owned(),
            ends: [
                source(options.start, !starts.is_empty()),
                source(options.goal, has_goals),
            ],
            picture: None,
            notes,
        })
    }

    /// Leaves nothing but walls and floor.
    fn lift_marks(&mut self, invert: bool) -> Found {
        let mut found = Found::default();
        let (stride, rows) = (self.maze.stride(), 1..=self.maze.height);
        for (cells, row) in self.maze.cells.chunks_mut(stride).skip(1).zip(rows) {
            for (cell, column) in cells[1..stride - 1].iter_mut().zip(1..) {
                if let Some(mark) = cell.checked_sub(FIRST_MARK) {
                    found.known[usize::from(mark)].push(Pos::new(column, row));
                } else if *cell == MARKED {
                    found.first_unknown.get_or_insert(Pos::new(column, row));
                }
                *cell = if *cell < MARKED {
                    *cell ^ u8::from(invert)
                } else {
                    FLOOR
                };
            }
        }
        found
    }

    /// The gaps in the outer wall, from top to bottom. A gap in a corner is no more than a
    /// missing side, unless its row has no other.
    fn gaps(&self) -> Vec<Pos> {
        let (width, height) = (self.maze.width, self.maze.height);
        let is_open = |pos: &Pos| !self.maze.is_wall(*pos);
        let across = |row: u32| {
            let open: Vec<Pos> = (1..=width)
                .map(|column| Pos::new(column, row))
                .filter(is_open)
                .collect();
            let inner: Vec<Pos> = open
                .iter()
                .copied()
                .filter(|pos| pos.column != 1 && pos.column != width)
                .collect();
            if inner.len() == 1 && open.len() < width as usize {
                inner
            } else {
                open
            }
        };
        let down = |column: u32| {
            (2..height)
                .map(move |row| Pos::new(column, row))
                .filter(is_open)
        };
        across(1)
            .into_iter()
            .chain(down(1))
            .chain(down(width))
            .chain(across(height))
            .collect()
    }

    fn check(&self, start: Pos, goal: Pos) -> Result<()> {
        let maze = &self.maze;
        maze.check_on_board("start", start)?;
        maze.check_on_board("goal", goal)?;
        let (cause, at) = match (maze.is_wall(start), maze.is_wall(goal)) {
            (false, false) => return Ok(()),
            (true, false) => (
                format!("the start {start} is a wall; choose another with --start"),
                start,
            ),
            (false, true) => (
                format!("the goal {goal} is a wall; choose another with --goal"),
                goal,
            ),
            (true, true) => {
                let inside = (Pos::new(2, 2), Pos::new(maze.width - 1, maze.height - 1));
                let inside = Some(inside)
                    .filter(|&(start, goal)| !maze.is_wall(start) && !maze.is_wall(goal));
                let ends = match outermost(&self.gaps()).or(inside) {
                    Some((start, goal)) => format!("--start {start} --goal {goal}"),
                    None => "--start and --goal".to_owned(),
                };
                let cure = match maze.moves {
                    Moves::Eight => format!(
                        "If 1 is the floor here, use --invert; or else name the ends, as with {ends}"
                    ),
                    _ => format!(
                        "Name the ends, as with {ends}; or use --invert if walls and floor are the wrong way round"
                    ),
                };
                (
                    format!("the start {start} and the goal {goal} are both walls. {cure}"),
                    start,
                )
            }
        };
        Err(self.located(Error::new(cause), at))
    }

    fn located(&self, error: Error, pos: Pos) -> Error {
        match self.lines[pos.row as usize - 1] {
            0 => error,
            line => error.at_line(line),
        }
    }
}

fn outermost(gaps: &[Pos]) -> Option<(Pos, Pos)> {
    match *gaps {
        [first, .., last] => Some((first, last)),
        _ => None,
    }
}

impl Found {
    fn first_unused(&self, starts: &[Pos], goals: &[Pos]) -> Option<Pos> {
        let is_unused = |pos: &Pos| !starts.contains(pos) && !goals.contains(pos);
        let firsts = self
            .known
            .iter()
            .filter_map(|places| places.first().copied());
        firsts
            .filter(is_unused)
            .chain(self.first_unknown)
            .min_by_key(|pos| (pos.row, pos.column))
    }

    fn at(&self, mark: &str) -> &[Pos] {
        &self.known[usize::from(marked(mark) - FIRST_MARK)]
    }

    fn first_used(&self, marks: &[&str]) -> Vec<Pos> {
        marks
            .iter()
            .map(|mark| self.at(mark))
            .find(|places| !places.is_empty())
            .unwrap_or_default()
            .to_vec()
    }

    /// The starts and the goals. `SG` is both.
    fn ends(&self) -> (Vec<Pos>, Vec<Pos>) {
        let (starts, mut goals) = (self.first_used(&STARTS), self.first_used(&GOALS));
        goals.extend(self.at("sg"));
        goals.sort_by_key(|goal| (goal.row, goal.column));
        let agrees =
            |places: &[Pos], sure: &[Pos]| places.len() == 1 && (sure.is_empty() || sure == places);
        let mut pairs = PAIRS
            .into_iter()
            .map(|(start, goal)| (self.at(start), self.at(goal)));
        match pairs.find(|(start, goal)| agrees(start, &starts) && agrees(goal, &goals)) {
            Some((start, goal)) => (start.to_vec(), goal.to_vec()),
            None => (starts, goals),
        }
    }
}

const _: () = assert!(FLOOR ^ 1 == WALL, "inverting flips the low bit");
