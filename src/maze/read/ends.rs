//! Choosing the ends: from the options, the marks, stated numbers, the gaps, or else by custom.

use std::collections::BTreeMap;

use crate::maze::{End, EndSource, Heading, Maze, MazeFile, Pos, ReadOptions, unclear_ends};
use crate::{Error, Reason, Result, text};

pub(super) const START: usize = 0;
pub(super) const GOAL: usize = 1;
const NAMES: [&str; 2] = [
    "s sg start begin entry entrance inici inicio entrada origen",
    "g sg f e goal end exit finish target meta fi fin final sortida salida arribada llegada destino",
];
/// Other signs are ends only if they stand once. These go in pairs, the start first.
const PAIRS: &str = "a/b r/e 200/201 1/2 2/3 i/m @/$ #/$ salida/meta sortida/meta sortida/arribada";

pub(super) fn is_named(end: usize, name: &str) -> bool {
    let mut names = NAMES[end].split(' ');
    names.any(|known| known.eq_ignore_ascii_case(name))
}

pub(super) fn is_end(name: &str) -> bool {
    is_named(START, name) || is_named(GOAL, name)
}

/// A maze that has its walls, and all that could decide its ends.
pub(super) struct Layout {
    pub(super) maze: Maze,
    walls: String,
    /// Where each sign stands that is neither wall nor floor.
    pub(super) marks: BTreeMap<String, Vec<Pos>>,
    /// The ends, in a format that says how it counts.
    pub(super) numbered: Vec<Pos>,
    /// A line, and its numbers for the ends, in a format that does not.
    pub(super) stated: (usize, Vec<usize>),
    /// The cells of each gap in the outer wall.
    pub(super) gaps: Vec<Vec<Pos>>,
    pub(super) custom: EndSource,
    /// A matrix with open corners runs between them, whatever its edge looks like.
    pub(super) is_matrix: bool,
    /// The line that each row came from.
    pub(super) lines: Vec<usize>,
}

/// The cells of the start and of the goal, which are none while it is not known.
type Ends = [(Vec<Pos>, EndSource); 2];

/// The cells on the edge, clockwise from the top left.
pub(super) fn edge(width: u32, height: u32) -> impl Iterator<Item = Pos> {
    let top = (1..=width).map(|x| Pos::new(x, 1));
    let right = (2..=height).map(move |y| Pos::new(width, y));
    let bottom = (1..width).rev().map(move |x| Pos::new(x, height));
    let left = (2..height).rev().map(|y| Pos::new(1, y));
    let all = top.chain(right).chain(bottom).chain(left);
    all.take(width as usize * height as usize)
}

/// The runs of open cells on the edge that lead somewhere: those at the top and the left first.
pub(super) fn gaps(maze: &Maze, is_open: impl Fn(Pos) -> bool) -> Vec<Vec<Pos>> {
    let mut edge: Vec<Pos> = edge(maze.width, maze.height).collect();
    let first_wall = edge.iter().position(|&pos| !is_open(pos)).unwrap_or(0);
    edge.rotate_left(first_wall);
    let (columns, rows) = (2..maze.width, 2..maze.height);
    let is_inner = |pos: Pos| columns.contains(&pos.column) && rows.contains(&pos.row);
    let is_way_in = |pos: Pos| maze.has_thin_walls() || is_inner(pos) && !maze.is_wall(pos);
    let ways = Heading::ALL.into_iter().filter(|way| !way.is_diagonal());
    let leads_in = |pos: &Pos| ways.clone().any(|way| is_way_in(pos.step(way)));
    let mut gaps: Vec<Vec<Pos>> = edge.split(|&pos| !is_open(pos)).map(Vec::from).collect();
    gaps.retain(|gap| gap.iter().any(leads_in));
    gaps.sort_by_key(|gap| (gap[0].row.min(gap[0].column) > 1, gap[0].row, gap[0].column));
    gaps
}

impl Layout {
    pub(super) fn new(maze: Maze, walls: String) -> Self {
        Self {
            maze,
            walls,
            marks: BTreeMap::new(),
            numbered: Vec::new(),
            stated: (0, Vec::new()),
            gaps: Vec::new(),
            custom: EndSource::Corner,
            is_matrix: false,
            lines: Vec::new(),
        }
    }

    pub(super) fn with_ends(mut self, options: ReadOptions) -> Result<MazeFile> {
        if options.invert && self.maze.has_thin_walls() {
            return Err(Error::new("thin walls cannot be inverted").because(Reason::ThinWalls));
        }
        let overruled = |mut ends: Ends| {
            for (end, pos) in ends.iter_mut().zip([options.start, options.goal]) {
                pos.inspect(|&pos| *end = (vec![pos], EndSource::Given));
            }
            ends
        };
        // An end that was given may be one of the file's own two, or somewhere else altogether.
        let own = |error: Error| self.completed(self.marked()).map(overruled).or(Err(error));
        let ends = self.completed(overruled(self.marked())).or_else(own)?;
        let [(starts, start_from), (mut goals, goal_from)] = ends;
        goals.sort_by_key(|goal| (goal.row, goal.column));
        goals.dedup();
        self.check(&starts, goals[0])?;
        let spare = self.lone_marks(&[&starts[..], &goals].concat());
        let note = |(_, pos)| format!("the mark at {pos} is no wall and no end, so it is floor");
        let notes = spare.into_iter().map(note).collect();
        self.maze.place_ends(starts[0], goals);
        Ok(MazeFile {
            maze: self.maze,
            walls: self.walls,
            ends: [start_from, goal_from],
            picture: None,
            notes,
        })
    }

    fn places(&self, is_wanted: impl Fn(&str) -> bool) -> Vec<Pos> {
        let marks = self.marks.iter().filter(|(name, _)| is_wanted(name));
        marks.flat_map(|(_, places)| places).copied().collect()
    }

    fn marked(&self) -> Ends {
        if let [start, goal, ..] = self.numbered[..] {
            return [start, goal].map(|pos| (vec![pos], EndSource::Numbers));
        }
        let named = [START, GOAL].map(|end| self.places(|name| is_named(end, name)));
        let places = |wanted: &str| self.places(|name| name.eq_ignore_ascii_case(wanted));
        let pairs = PAIRS.split(' ').filter_map(|pair| pair.split_once('/'));
        let is_whole = |pair: &[Vec<Pos>; 2]| {
            let covers = named.concat().iter().all(|pos| pair.concat().contains(pos));
            covers && pair.iter().all(|places| places.len() == 1)
        };
        let pair = pairs.map(|(a, b)| [places(a), places(b)]).find(is_whole);
        pair.unwrap_or(named).map(|it| (it, EndSource::Mark))
    }

    /// The signs that stand once, in reading order, but for those at the ends.
    fn lone_marks(&self, ends: &[Pos]) -> Vec<(&str, Pos)> {
        let lone = self.marks.iter().filter(|(_, places)| places.len() == 1);
        let mut lone: Vec<(&str, Pos)> = lone.map(|(name, at)| (name.as_str(), at[0])).collect();
        lone.retain(|(name, pos)| !is_end(name) && !ends.contains(pos));
        lone.sort_by_key(|(_, pos)| (pos.row, pos.column));
        lone
    }

    /// Fills in the ends that are missing, if there are just as many things that they could be.
    fn completed(&self, mut ends: Ends) -> Result<Ends> {
        let missing: Vec<usize> = (0..2).filter(|&end| ends[end].0.is_empty()).collect();
        if missing.is_empty() {
            return Ok(ends);
        }
        let mut taken = [&ends[START].0[..], &ends[GOAL].0].concat();
        let (mut lone, custom) = (self.lone_marks(&taken), self.customary());
        let usual: Vec<Pos> = missing.iter().map(|&end| custom[end][0]).collect();
        // Marks that stand where the custom puts the ends only confirm it.
        if self.gaps.is_empty() && lone.iter().all(|(_, pos)| usual.contains(pos)) {
            lone.clear();
        }
        taken.extend(lone.iter().map(|&(_, pos)| pos));
        // A gap with a mark in it, or just inside it, is that mark's.
        let is_thin = self.maze.has_thin_walls();
        let is_near = |a: &Pos, b: &Pos| {
            a == b || !is_thin && a.column.abs_diff(b.column).max(a.row.abs_diff(b.row)) == 1
        };
        let mut gaps = self.gaps.clone();
        gaps.retain(|gap| !gap.iter().any(|a| taken.iter().any(|b| is_near(a, b))));
        let is_open = usual.iter().all(|&pos| !self.maze.is_wall(pos));
        let is_custom = lone.is_empty() && self.is_matrix && is_open;

        for (nth, &end) in missing.iter().enumerate() {
            ends[end] = if !self.stated.1.is_empty() {
                (vec![self.stated_ends(&custom)?[end]], EndSource::Numbers)
            } else if lone.len() + gaps.len() == missing.len() && !is_custom {
                let gap = || (end_in(&gaps[nth - lone.len()], usual[nth]), EndSource::Gap);
                let mark = lone.get(nth).map(|&(_, pos)| (vec![pos], EndSource::Mark));
                mark.unwrap_or_else(gap)
            } else if let Some(&(name, pos)) = lone.first() {
                let name = text::quoted(name);
                let cause = format!("the {name} at {pos} may or may not be an end");
                return Err(self.placed(pos, unclear_ends(cause)));
            } else if gaps.is_empty() || self.custom == EndSource::Contest || is_open && !is_thin {
                (custom[end].clone(), self.custom)
            } else {
                let (count, first) = (gaps.len(), gaps[0][0]);
                let cause = format!("the ends are unclear: gaps number {count}, from {first} on");
                return Err(self.placed(first, unclear_ends(cause)));
            };
        }
        Ok(ends)
    }

    fn customary(&self) -> [Vec<Pos>; 2] {
        let (width, height) = (self.maze.width, self.maze.height);
        let middle = |side: u32| side.div_ceil(2)..=side / 2 + 1;
        let centre = middle(height).flat_map(|y| middle(width).map(move |x| Pos::new(x, y)));
        match self.custom {
            EndSource::Contest => [vec![Pos::new(1, height)], centre.collect()],
            _ => [vec![Pos::new(1, 1)], vec![Pos::new(width, height)]],
        }
    }

    /// Numbers may count from 0 or 1, and give the row or the column first. They are read only if
    /// one way makes them the customary ends, or if just one way puts both on the floor.
    fn stated_ends(&self, custom: &[Vec<Pos>; 2]) -> Result<[Pos; 2]> {
        let (line, numbers) = &self.stated;
        let doubt =
            || unclear_ends("these numbers can be read in more ways than one").at_line(*line);
        let numbers = <[usize; 4]>::try_from(&numbers[..]).map_err(|_| doubt())?;
        let mut ways = Vec::new();
        for add in [0, 1] {
            let [a, b, c, d] = numbers.map(|number| number.min(1 << 30) as u32 + add);
            ways.push([Pos::new(a, b), Pos::new(c, d)]);
            ways.push([Pos::new(b, a), Pos::new(d, c)]);
        }
        ways.dedup();
        ways.retain(|ends| ends.iter().all(|&pos| !self.maze.is_wall(pos)));
        let corners = [custom[START][0], custom[GOAL][0]];
        let customary = ways.iter().find(|ends| **ends == corners);
        let only = ways.first().filter(|_| ways.len() == 1);
        customary.or(only).copied().ok_or_else(doubt)
    }

    fn check(&self, starts: &[Pos], goal: Pos) -> Result<()> {
        let (maze, start) = (&self.maze, starts[0]);
        maze.check_on_board("start", start)?;
        maze.check_on_board("goal", goal)?;
        let (at, cause, reason) = match (starts.get(1), maze.is_wall(start), maze.is_wall(goal)) {
            (Some(&other), ..) => {
                let cause = format!("there are start marks at {start} and at {other}");
                (other, cause, Reason::SeveralStarts)
            }
            (None, true, true) => {
                let cause = format!("the start {start} and the goal {goal} are both walls");
                let inside = self.inside_corners([start, goal]);
                (start, cause, Reason::EndsOnWalls { inside })
            }
            (None, ..) => {
                let check = |end, pos| maze.check_end(end, pos).map_err(|e| self.placed(pos, e));
                return check(End::Start, start).and(check(End::Goal, goal));
            }
        };
        Err(self.placed(at, Error::new(cause).because(reason)))
    }

    /// The likely ends of a maze whose outer wall has no gaps.
    fn inside_corners(&self, ends: [Pos; 2]) -> Option<[(u32, u32); 2]> {
        let (width, height) = (self.maze.width, self.maze.height);
        let inside = [(2, 2), (width - 1, height - 1)];
        let is_open = |&(column, row): &(u32, u32)| !self.maze.is_wall(Pos::new(column, row));
        let are_corners = ends == [Pos::new(1, 1), Pos::new(width, height)];
        (are_corners && width.min(height) > 2 && inside.iter().all(is_open)).then_some(inside)
    }

    fn placed(&self, pos: Pos, error: Error) -> Error {
        let line = self.lines.get(pos.row as usize - 1).into_iter();
        line.fold(error, |error, &line| error.at_line(line))
    }
}

/// A wide gap's end is its middle, unless it holds the customary one.
fn end_in(gap: &[Pos], custom: Pos) -> Vec<Pos> {
    let corner = gap.iter().find(|&&cell| cell == custom);
    vec![*corner.unwrap_or(&gap[gap.len() / 2])]
}
