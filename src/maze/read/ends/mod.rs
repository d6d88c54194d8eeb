//! Choosing the ends among all that could be one: marks, stated numbers, gaps and custom.

mod certain;
mod ways;

use std::collections::BTreeMap;
use std::ops::Range;

use super::notes::Notes;
use super::sentence::Role;
use crate::maze::doubt::{Board, Ends};
use crate::maze::{End, EndSource, Heading, Maze, MazeFile, Pos, ReadOptions};
use crate::{Error, Reason, Result, text};

const ROLES: [Role; 2] = [Role::Start, Role::Goal];
/// The ways of reading two numbers as a cell: from 0 or 1, and rows or columns first.
const COUNTINGS: Range<usize> = 0..4;
/// Marks that say which end they are, if they are an end at all.
const HINTS: [&str; 2] = [
    "a m p r i o @ salida sortida",
    "b z c q t d x $ meta arribada",
];

pub(super) fn is_end(name: &str) -> bool {
    ROLES.iter().any(|role| role.is(name))
}

/// A maze that has its walls, and all that could decide its ends.
pub(super) struct Layout {
    pub(super) maze: Maze,
    pub(super) walls: String,
    /// Where each sign stands that is neither wall nor floor.
    pub(super) marks: BTreeMap<String, Vec<Pos>>,
    /// The ends, in a format that says how it counts.
    pub(super) numbered: Vec<Pos>,
    /// The cells of each gap in the outer wall.
    pub(super) gaps: Vec<Vec<Pos>>,
    pub(super) custom: EndSource,
    /// A matrix with open corners runs between them, whatever its edge looks like.
    pub(super) is_matrix: bool,
    /// The line that each row came from.
    pub(super) lines: Vec<usize>,
}

/// What an end may be. Only a goal has several cells, and an end that is not known has none.
#[derive(Clone)]
struct Spot {
    cells: Vec<Pos>,
    source: EndSource,
    /// Its sign, if it is a mark.
    name: String,
}

/// A layout whose maze has its likeliest ends.
pub(super) struct Reading {
    pub(super) layout: Layout,
    pub(super) options: ReadOptions,
    pub(super) evidence: String,
    pub(super) doubt: Option<Error>,
    pub(super) sources: [EndSource; 2],
    pub(super) notes: Vec<String>,
    ways: Option<Vec<Ends>>,
}

impl Reading {
    pub(super) fn into_file(self) -> MazeFile {
        let mut file = MazeFile::new(self.layout.maze, self.layout.walls, self.sources);
        file.notes = self.notes;
        file
    }

    pub(super) fn into_board(self) -> Board {
        let (mut marks, mut evidence) = (Vec::new(), self.evidence);
        for (name, places) in &self.layout.marks {
            marks.extend(places.iter().copied().zip(name.chars().take(1).cycle()));
        }
        if let Some((first, last)) = self.options.lines {
            evidence = format!("the maze is lines {first} to {last}, and {evidence}");
        }
        Board {
            options: self.options,
            evidence: evidence.trim_end_matches(", and ").to_owned(),
            maze: Some(self.layout.maze),
            marks,
            ends: self.ways,
        }
    }
}

/// `S` and `E` are also the salida and the entrada of other languages.
fn may_be_reversed([start, goal]: &[Spot; 2], notes: &Notes) -> bool {
    let is_told =
        notes.explains(&start.name) || notes.explains(&goal.name) || notes.states_an_end();
    start.is("s") && goal.is("e") && goal.cells.len() == 1 && !is_told
}

/// The runs of open cells on the edge that lead somewhere: those at the top and the left first.
pub(super) fn gaps(maze: &Maze, is_open: impl Fn(Pos) -> bool) -> Vec<Vec<Pos>> {
    let mut edge: Vec<Pos> = Pos::edge(maze.width, maze.height).collect();
    let first_wall = edge.iter().position(|&pos| !is_open(pos)).unwrap_or(0);
    edge.rotate_left(first_wall);
    let (columns, rows) = (2..maze.width, 2..maze.height);
    let is_inner = |pos: Pos| columns.contains(&pos.column) && rows.contains(&pos.row);
    let is_way_in = |pos: Pos| maze.has_thin_walls() || is_inner(pos) && !maze.is_wall(pos);
    let leads_in = |pos: &Pos| Heading::each(Heading::STRAIGHT).any(|way| is_way_in(pos.step(way)));
    let mut gaps: Vec<Vec<Pos>> = edge.split(|&pos| !is_open(pos)).map(Vec::from).collect();
    gaps.retain(|gap| gap.iter().any(leads_in));
    gaps.sort_by_key(|gap| (gap[0].row.min(gap[0].column) > 1, gap[0].row, gap[0].column));
    gaps
}

impl Spot {
    fn new(cells: impl IntoIterator<Item = Pos>, source: EndSource, name: &str) -> Self {
        let (cells, name) = (Vec::from_iter(cells), name.to_owned());
        Self {
            cells,
            source,
            name,
        }
    }

    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// Below 0 if it looks like a start, and above if it looks like a goal.
    fn lean(&self) -> i8 {
        let is_hint = |end: usize| HINTS[end].split(' ').any(|it| self.is(it));
        let [start, goal] =
            [0, 1].map(|end| i8::from(ROLES[end].is(&self.name)) + 2 * i8::from(is_hint(end)));
        goal - start
    }

    /// Whether the signs show that this is the start and the other the goal. Numbers count up.
    fn precedes(&self, other: &Self) -> bool {
        match (self.name.parse::<u8>(), other.name.parse::<u8>()) {
            (Ok(this), Ok(other)) => this < other,
            // In French, `d` is the départ and `a` the arrivée.
            _ if self.is("a") && other.is("d") => false,
            _ => self.lean().signum() < other.lean().signum(),
        }
    }

    fn described(&self) -> String {
        let what = match self.source {
            EndSource::Mark if self.cells.len() > 1 => {
                return format!("any {}", text::quoted(&self.name));
            }
            EndSource::Mark => &format!("the {} at", text::quoted(&self.name)),
            EndSource::Gap => "the gap at",
            EndSource::Corner => "the corner",
            _ => "the cell",
        };
        format!("{what} {}", self.cells[0])
    }
}

impl Layout {
    pub(super) fn new(maze: Maze, walls: String) -> Self {
        Self {
            maze,
            walls,
            marks: BTreeMap::new(),
            numbered: Vec::new(),
            gaps: Vec::new(),
            custom: EndSource::Corner,
            is_matrix: false,
            lines: Vec::new(),
        }
    }

    pub(super) fn with_ends(mut self, notes: &Notes, options: ReadOptions) -> Result<Reading> {
        if options.invert && self.maze.has_thin_walls() {
            return Err(Error::new("thin walls cannot be inverted").because(Reason::ThinWalls));
        }
        let given = [options.start, options.goal];
        for (end, pos) in [End::Start, End::Goal].into_iter().zip(given) {
            pos.map_or(Ok(()), |pos| self.maze.check_end(end, pos))?;
        }
        let overruled = |mut ends: [Spot; 2]| {
            for (end, pos) in ends.iter_mut().zip(given).filter(|it| it.1.is_some()) {
                *end = Spot::new(pos, EndSource::Given, "");
            }
            ends
        };
        let mut marked = self.marked(notes);
        // To start on the `E`, or to end on the `S`, says which is which.
        let is_opposite = |end: usize| given[end].is_some_and(|it| marked[1 - end].cells == [it]);
        if may_be_reversed(&marked, notes) && (0..2).any(is_opposite) {
            marked.reverse();
        }
        // An end that was given may be one of the file's own two, or somewhere else altogether.
        let own = |error| {
            self.certain(marked.clone(), &marked, notes)
                .map(overruled)
                .or(Err(error))
        };
        let known = overruled(marked.clone());
        let (ways, doubt) = match self.certain(known.clone(), &marked, notes).or_else(own) {
            Ok(ends) => (vec![ends], None),
            Err(doubt) => (self.ways(&known, notes), Some(doubt)),
        };
        // Ends that nothing speaks for must not make holes in the walls.
        let any = || {
            let mut floor = self.maze.positions().filter(|&pos| !self.maze.is_wall(pos));
            let first = floor.next().unwrap_or(Pos::new(1, 1));
            [first, floor.last().unwrap_or(first)].map(|pos| Spot::new([pos], self.custom, ""))
        };
        let ends = ways.first().cloned().unwrap_or_else(any);
        let reversal = may_be_reversed(&ends, notes).then(|| {
            let [s, e] = ends.each_ref().map(|end| end.cells[0]);
            format!(
                "S is the start and E the end; if E is the entrance, add --start {e} --goal {s}"
            )
        });
        let [start, goal] = ends;
        let mut goals = goal.cells;
        goals.sort_unstable();
        self.maze.place_ends(start.cells[0], goals);
        self.maze.set_rule(notes.moves.unwrap_or(self.maze.moves));
        self.maze.remarks = notes.remarks.clone();
        let offered = |[start, goal]: &[Spot; 2]| Ends {
            start: start.cells[0],
            goal: Some(goal.cells[0]).filter(|_| goal.cells.len() == 1),
            evidence: format!("from {} to {}", start.described(), goal.described()),
        };
        Ok(Reading {
            layout: self,
            options,
            evidence: String::new(),
            sources: [start.source, goal.source],
            notes: Vec::from_iter(reversal),
            ways: doubt.as_ref().map(|_| ways.iter().map(offered).collect()),
            doubt,
        })
    }

    /// The ends that the format, the legend or a name such as `S` declares.
    fn marked(&self, notes: &Notes) -> [Spot; 2] {
        if let [start, goal] = self.numbered[..] {
            return [start, goal].map(|pos| Spot::new([pos], EndSource::Numbers, ""));
        }
        // `salida` is an exit, but beside `meta` it is where a race sets off.
        let is_race = self.marks.keys().all(|name| !Role::Start.is(name))
            && self
                .marks
                .keys()
                .filter(|name| name.len() > 3 && is_end(name))
                .count()
                == 2;
        ROLES.map(|role| {
            let has_legend = notes.signs(role).next().is_some();
            let is_it = |name: &str| {
                notes.signs(role).any(|sign| sign == name)
                    || role.is(name) && !has_legend && !notes.explains(name) && !is_race
            };
            let marks = || self.marks.iter().filter(|mark| is_it(mark.0));
            let name = marks().next().map_or("", |mark| mark.0);
            Spot::new(
                marks().flat_map(|mark| mark.1).copied(),
                EndSource::Mark,
                name,
            )
        })
    }

    /// The marks that are few enough to be ends, and then the gaps, but for those that are taken.
    /// A gap with a mark in it, or just inside it, is that mark's.
    fn spare(&self, taken: &[Pos]) -> [Vec<Spot>; 2] {
        let few = self.marks.iter().filter(|(_, places)| places.len() <= 2);
        let each = few.flat_map(|(name, at)| {
            at.iter()
                .map(|&pos| Spot::new([pos], EndSource::Mark, name))
        });
        let mut marks: Vec<Spot> = each
            .filter(|mark| !taken.contains(&mark.cells[0]))
            .collect();
        marks.sort_by_key(|mark| mark.cells[0]);
        let reach = u32::from(!self.maze.has_thin_walls());
        let is_near =
            |a: &Pos, b: &Pos| a.column.abs_diff(b.column).max(a.row.abs_diff(b.row)) <= reach;
        let taken = || taken.iter().chain(marks.iter().map(|mark| &mark.cells[0]));
        let gaps = self
            .gaps
            .iter()
            .filter(|gap| !gap.iter().any(|a| taken().any(|b| is_near(a, b))));
        let corners = [Pos::new(1, 1), Pos::new(self.maze.width, self.maze.height)];
        let middle = |gap: &Vec<Pos>| {
            corners
                .into_iter()
                .find(|it| gap.contains(it))
                .unwrap_or(gap[gap.len() / 2])
        };
        let gaps = gaps
            .map(|gap| Spot::new([middle(gap)], EndSource::Gap, ""))
            .collect();
        [marks, gaps]
    }

    fn customary(&self) -> [Spot; 2] {
        let (width, height) = (self.maze.width, self.maze.height);
        let middle = |side: u32| side.div_ceil(2)..=side / 2 + 1;
        let centre = middle(height).flat_map(|y| middle(width).map(move |x| Pos::new(x, y)));
        let ends = match self.custom {
            EndSource::Contest => [vec![Pos::new(1, height)], centre.collect()],
            _ => [vec![Pos::new(1, 1)], vec![Pos::new(width, height)]],
        };
        ends.map(|cells| Spot::new(cells, self.custom, ""))
    }

    /// The floor that two numbers name in one of the [`COUNTINGS`].
    fn cell(&self, pair: [usize; 2], way: usize) -> Option<Pos> {
        let [a, b] = pair.map(|number| number.min(1 << 30) as u32 + u32::from(way < 2));
        Some([Pos::new(b, a), Pos::new(a, b)][way % 2]).filter(|&pos| !self.maze.is_wall(pos))
    }

    /// The ways of reading the stated ends that put each of them on the floor.
    fn stated(&self, notes: &Notes) -> Vec<[Option<Pos>; 2]> {
        let pairs = notes
            .ends
            .each_ref()
            .map(|numbers| numbers.first_chunk().copied());
        let ways = COUNTINGS.map(|way| pairs.map(|pair| self.cell(pair?, way)));
        let is_whole =
            |way: &[Option<Pos>; 2]| way.map(|it| it.is_some()) == pairs.map(|it| it.is_some());
        let mut ways: Vec<[Option<Pos>; 2]> = ways.filter(is_whole).collect();
        ways.dedup();
        ways
    }
}
