//! Our own two mice. They are told the maze's size, rule and ends, and learn its walls only through
//! the protocol, as any other mouse does.

use std::collections::VecDeque;

use super::command::sensor;
use crate::maze::{Heading, Maze, Moves, Pos};

const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Method {
    /// The article's: the first way to a new cell, or else back.
    DepthFirst,
    /// Always the shortest way, supposing that there is no wall but those it has seen.
    FloodFill,
}

impl Method {
    pub(crate) const ALL: [Self; 2] = [Self::FloodFill, Self::DepthFirst];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::DepthFirst => "depth-first",
            Self::FloodFill => "flood-fill",
        }
    }
}

pub(crate) struct Rival {
    method: Method,
    /// Of the maze's size, with no walls.
    floor: Maze,
    goals: Vec<Pos>,
    ways: Vec<Heading>,
    at: Pos,
    heading: Heading,
    /// For each cell, the ways that are known to be shut.
    shut: Vec<u8>,
    is_visited: Vec<bool>,
    distances: Vec<u32>,
    /// The article's stack.
    trail: Vec<Pos>,
    /// The lines that it has yet to say, each with the way that it asks about.
    lines: VecDeque<(String, Option<Heading>)>,
    asked: Option<Heading>,
}

impl Rival {
    pub(crate) fn new(method: Method, maze: &Maze) -> Self {
        let floor = Maze::new(maze.width(), maze.height()).expect("a maze has this size");
        let is_way = |it: &Heading| maze.rule() != Moves::Four || !it.is_diagonal();
        let cells = floor.cells.len();
        Self {
            method,
            floor,
            goals: maze.goals().to_vec(),
            ways: Heading::ALL.into_iter().filter(is_way).collect(),
            at: maze.start(),
            heading: Heading::North,
            shut: vec![0; cells],
            is_visited: vec![false; cells],
            distances: vec![UNREACHED; cells],
            trail: Vec::new(),
            lines: VecDeque::new(),
            asked: None,
        }
    }

    /// Its next command. There is none once it is on a goal, or knows that it can reach none.
    pub(crate) fn line(&mut self) -> Option<String> {
        if self.lines.is_empty() && !self.goals.contains(&self.at) {
            self.plan();
        }
        let (line, asked) = self.lines.pop_front()?;
        self.asked = asked;
        Some(line)
    }

    pub(crate) fn hear(&mut self, reply: &str) {
        if let Some(way) = self.asked.take().filter(|_| reply == "true") {
            self.shut[self.floor.index(self.at)] |= way.bit();
            self.shut[self.floor.index(self.at.step(way))] |= way.opposite().bit();
        }
    }

    fn plan(&mut self) {
        let here = self.floor.index(self.at);
        if !std::mem::replace(&mut self.is_visited[here], true) {
            let ask = |&way: &Heading| (sensor(way as i32 - self.heading as i32).into(), Some(way));
            self.lines.extend(self.ways.iter().map(ask));
            return self.paint('B');
        }
        let next = match self.method {
            Method::DepthFirst => self.deeper(),
            Method::FloodFill => self.downhill().or_else(|| self.flood()),
        };
        if let Some(way) = next.and_then(|cell| Heading::between(self.at, cell)) {
            self.go(way);
        }
    }

    fn neighbours(&self, cell: Pos) -> impl Iterator<Item = Pos> {
        let shut = self.shut[self.floor.index(cell)];
        let open = self.ways.iter().filter(move |way| shut & way.bit() == 0);
        (open.map(move |&way| cell.step(way))).filter(|&next| self.floor.contains(next))
    }

    fn deeper(&mut self) -> Option<Pos> {
        let new = (self.neighbours(self.at)).find(|&it| !self.is_visited[self.floor.index(it)]);
        match new {
            Some(_) => self.trail.push(self.at),
            None if self.trail.is_empty() => {}
            None => self.paint('V'),
        }
        new.or_else(|| self.trail.pop())
    }

    /// A new wall only lengthens a way, so the distances are good enough while one leads down.
    fn downhill(&self) -> Option<Pos> {
        let distance = |cell: Pos| self.distances[self.floor.index(cell)];
        let lower = self
            .neighbours(self.at)
            .filter(|&it| distance(it) < distance(self.at));
        lower.min_by_key(|&it| it != self.at.step(self.heading))
    }

    fn flood(&mut self) -> Option<Pos> {
        let mut distances = vec![UNREACHED; self.distances.len()];
        let mut queue = VecDeque::from_iter(self.goals.iter().map(|&goal| (goal, 0)));
        while let Some((cell, distance)) = queue.pop_front() {
            if distances[self.floor.index(cell)] == UNREACHED {
                distances[self.floor.index(cell)] = distance;
                queue.extend(self.neighbours(cell).map(|next| (next, distance + 1)));
            }
        }
        self.distances = distances;
        self.downhill()
    }

    fn go(&mut self, way: Heading) {
        let angle = (way as i32 - self.heading as i32 + 3).rem_euclid(8) - 3;
        let turn = if angle < 0 { "turnLeft" } else { "turnRight" };
        (0..angle.abs() / 2).for_each(|_| self.say(turn.into()));
        (0..angle.abs() % 2).for_each(|_| self.say(format!("{turn}45")));
        self.say("moveForward".into());
        (self.at, self.heading) = (self.at.step(way), way);
    }

    fn paint(&mut self, color: char) {
        let (x, y) = (self.at.column - 1, self.floor.height() - self.at.row);
        self.say(format!("setColor {x} {y} {color}"));
    }

    fn say(&mut self, line: String) {
        self.lines.push_back((line, None));
    }
}
