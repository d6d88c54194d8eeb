//! What a mouse knows and what it has drawn. Nothing here bears on a reply.

use std::collections::{BTreeMap, BTreeSet};

use super::command::{Command, Place};
use super::simulator::Simulator;
use super::spot::Spot;
use crate::maze::{Heading, Maze, Pos};

#[derive(Default)]
pub(crate) struct Chart {
    /// The walls that it has sensed, hit or drawn.
    walls: BTreeSet<Spot>,
    /// By mms's letters.
    pub(crate) colors: BTreeMap<Pos, char>,
    pub(crate) texts: BTreeMap<Pos, Box<str>>,
}

impl Chart {
    /// Takes note of the command that the simulator has just obeyed.
    pub(crate) fn note(&mut self, command: &Command, simulator: &Simulator, maze: &Maze) {
        if let Some((spot, heading)) = simulator.met {
            let is_past_corner = spot.is_centre() && heading.is_diagonal();
            let wall = spot.step(heading);
            self.walls.insert(if is_past_corner {
                wall.step(heading)
            } else {
                wall
            });
        }
        self.draw(command, maze);
    }

    fn draw(&mut self, command: &Command, maze: &Maze) -> Option<()> {
        let cell = |(x, y): Place| {
            let (column, rise) = u32::try_from(x).ok().zip(u32::try_from(y).ok())?;
            let cell = Pos::new(column + 1, maze.height().checked_sub(rise)?);
            maze.contains(cell).then_some(cell)
        };
        let wall = |place, side| Some(Spot::centre(cell(place)?).step(side));
        match *command {
            Command::Wall(place, side, true) => _ = self.walls.insert(wall(place, side)?),
            Command::Wall(place, side, false) => _ = self.walls.remove(&wall(place, side)?),
            Command::Color(place, Some(color)) => _ = self.colors.insert(cell(place)?, color),
            Command::Color(place, None) => _ = self.colors.remove(&cell(place)?),
            Command::Text(place, ref text) => _ = self.texts.insert(cell(place)?, text.clone()),
            Command::ClearColors => self.colors.clear(),
            Command::ClearTexts => self.texts.clear(),
            _ => {}
        }
        Some(())
    }

    pub(crate) fn has_wall(&self, cell: Pos, side: Heading) -> bool {
        self.walls.contains(&Spot::centre(cell).step(side))
    }

    /// Whether it has met this solid cell, from any side.
    pub(crate) fn has_block(&self, cell: Pos) -> bool {
        let mut sides = Heading::each(Heading::STRAIGHT);
        self.walls.contains(&Spot::centre(cell)) || sides.any(|side| self.has_wall(cell, side))
    }
}
