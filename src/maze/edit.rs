//! A maze being edited, with every change ready to be undone.

use super::{FLOOR, Heading, Maze, Moves, Pos, WALL};
use crate::{Error, Result};

pub(crate) struct EditedMaze {
    maze: Maze,
    /// Each change, with the version that it was made to.
    history: Vec<(Undo, u64)>,
    version: u64,
    /// The highest that there has been.
    latest: u64,
}

/// What it takes to go back. Only a change to all of it keeps a whole maze.
enum Undo {
    Wall(Pos, u8),
    Fences(Pos, [bool; 2]),
    Ends(Pos, Vec<Pos>),
    Whole(Maze),
    Stroke(Vec<Undo>),
}

/// The history forgets its oldest changes past this, which is room for one of the largest mazes.
const MOST_CELLS_KEPT: usize = 300_000_000;

/// Each thin wall is the east or the south side of exactly one cell.
const OWN_SIDES: [Heading; 2] = [Heading::East, Heading::South];

impl EditedMaze {
    pub(crate) fn new(maze: Maze) -> Self {
        Self {
            maze,
            history: Vec::new(),
            version: 0,
            latest: 0,
        }
    }

    /// Each change makes a new one, and undoing brings the old one back.
    pub(crate) fn version(&self) -> u64 {
        self.version
    }

    pub(crate) fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Sets the rule that it will be saved with. That is no edit, and is not undone.
    pub(crate) fn set_rule(&mut self, moves: Moves) {
        self.maze.set_rule(moves);
    }

    /// The maze as it was then, if undoing leads there.
    pub(crate) fn into_version(mut self, version: u64) -> Option<Maze> {
        while self.version != version {
            self.undo().ok()?;
        }
        Some(self.maze)
    }

    /// Builds or clears a wall. Among thin walls, it goes through none, east, south and both.
    pub(crate) fn toggle(&mut self, pos: Pos) -> Result<()> {
        if self.maze.has_thin_walls() {
            let [east, south] = OWN_SIDES.map(|side| self.maze.is_fenced(pos, side));
            let has_east = self.maze.contains(pos.step(Heading::East));
            self.set_fences(pos, [!east, south != (east || !has_east)]);
            self.remember(Undo::Fences(pos, [east, south]));
        } else {
            self.maze.set_wall(pos, !self.maze.is_wall(pos))?;
            let was = if self.maze.is_wall(pos) { FLOOR } else { WALL };
            self.remember(Undo::Wall(pos, was));
        }
        Ok(())
    }

    /// Gives a cell the walls of `model`, as a part of the last change. An end stays as it is.
    pub(crate) fn spread(&mut self, model: Pos, pos: Pos) {
        let fences = |pos| OWN_SIDES.map(|side| self.maze.is_fenced(pos, side));
        let (had, wanted, is_wall) = (fences(pos), fences(model), self.maze.is_wall(model));
        let undo = if had != wanted {
            self.set_fences(pos, wanted);
            Undo::Fences(pos, had)
        } else if is_wall != self.maze.is_wall(pos) && self.maze.set_wall(pos, is_wall).is_ok() {
            Undo::Wall(pos, if is_wall { FLOOR } else { WALL })
        } else {
            return;
        };
        let (first, before) = self.history.pop().unzip();
        let mut stroke = match first {
            Some(Undo::Stroke(stroke)) => stroke,
            first => Vec::from_iter(first),
        };
        stroke.push(undo);
        self.version = before.unwrap_or(self.version);
        self.remember(Undo::Stroke(stroke));
    }

    pub(crate) fn move_start(&mut self, pos: Pos) -> Result<()> {
        self.move_end(pos, Maze::set_start)
    }

    pub(crate) fn move_goal(&mut self, pos: Pos) -> Result<()> {
        self.move_end(pos, Maze::set_goal)
    }

    fn move_end(&mut self, pos: Pos, place: fn(&mut Maze, Pos) -> Result<()>) -> Result<()> {
        if pos == self.maze.start || self.maze.is_goal(pos) {
            return Err(Error::new("an end is here already"));
        }
        let undo = Undo::Ends(self.maze.start, self.maze.goals.clone());
        place(&mut self.maze, pos)?;
        self.remember(undo);
        Ok(())
    }

    /// Keeps the top left. An end that falls off goes to its corner, and a goal in the corner
    /// stays in the corner.
    pub(crate) fn resize(&mut self, width: u32, height: u32) -> Result<()> {
        let (old, mut new) = (&self.maze, self.blank(width, height)?);
        let corner = Pos::new(width, height);
        new.set(corner, FLOOR);
        let kept = width.min(old.width) as usize;
        for first in (1..=height.min(old.height)).map(|row| Pos::new(1, row)) {
            let (from, to) = (old.index(first), new.index(first));
            new.cells[to..][..kept].copy_from_slice(&old.cells[from..][..kept]);
        }
        new.goals = old
            .goals
            .iter()
            .copied()
            .filter(|&goal| new.contains(goal))
            .collect();
        if old.has_thin_walls() {
            for pos in new.positions().filter(|&pos| old.contains(pos)) {
                OWN_SIDES
                    .into_iter()
                    .for_each(|side| new.set_fence(pos, side, old.is_fenced(pos, side)));
            }
        }
        let start = if new.contains(old.start) {
            old.start
        } else {
            Pos::new(1, 1)
        };
        let mut goals = new.goals.clone();
        if goals.is_empty() || old.goals == [Pos::new(old.width, old.height)] {
            goals = vec![corner];
        }
        new.place_ends(start, goals);
        self.replace(new);
        Ok(())
    }

    /// Takes down every wall, and leaves the ends.
    pub(crate) fn clear(&mut self) -> Result<()> {
        let mut bare = self.blank(self.maze.width, self.maze.height)?;
        bare.place_ends(self.maze.start, self.maze.goals.clone());
        self.replace(bare);
        Ok(())
    }

    /// An open floor of the same kind as this maze.
    fn blank(&self, width: u32, height: u32) -> Result<Maze> {
        let mut blank = Maze::new(width, height)?;
        (blank.moves, blank.remarks) = (self.maze.moves, self.maze.remarks.clone());
        if self.maze.has_thin_walls() {
            blank.make_thin()?;
        }
        Ok(blank)
    }

    pub(crate) fn replace(&mut self, maze: Maze) {
        if maze == self.maze {
            return;
        }
        let old = std::mem::replace(&mut self.maze, maze);
        self.remember(Undo::Whole(old));

        let mut kept = 0;
        let is_too_much = |(undo, _): &(Undo, u64)| {
            if let Undo::Whole(maze) = undo {
                kept += maze.cells.len();
            }
            kept > MOST_CELLS_KEPT
        };
        let forgotten = self
            .history
            .iter()
            .rposition(is_too_much)
            .map_or(0, |last| last + 1);
        self.history.drain(..forgotten);
    }

    pub(crate) fn undo(&mut self) -> Result<()> {
        let (undo, version) = (self.history.pop()).ok_or_else(|| Error::new("Nothing to undo"))?;
        let rule = self.maze.rule();
        self.revert(undo);
        self.maze.set_rule(rule);
        self.version = version;
        Ok(())
    }

    fn revert(&mut self, undo: Undo) {
        match undo {
            Undo::Wall(pos, cell) => self.maze.set(pos, cell),
            Undo::Fences(pos, fences) => self.set_fences(pos, fences),
            Undo::Ends(start, goals) => self.maze.place_ends(start, goals),
            Undo::Whole(maze) => self.maze = maze,
            Undo::Stroke(parts) => parts.into_iter().rev().for_each(|part| self.revert(part)),
        }
    }

    fn set_fences(&mut self, pos: Pos, fences: [bool; 2]) {
        for (side, up) in OWN_SIDES.into_iter().zip(fences) {
            self.maze.set_fence(pos, side, up);
        }
    }

    fn remember(&mut self, undo: Undo) {
        self.history.push((undo, self.version));
        self.latest += 1;
        self.version = self.latest;
    }
}
