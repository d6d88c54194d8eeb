//! The island is a maze, so the maze engine searches it: breadth first, with no diagonal steps.

use super::MOST_NUMBERS;
use crate::contest::Scanner;
use crate::contest::fault::{Found, Result};
use crate::maze::{Algorithm, Maze, Moves, Pos, Search};

/// An island costs its whole area however short its input is, so its bound is a tight one.
const LONGEST_SIDE: u32 = 256;

pub(crate) struct Island(pub(crate) Maze);

impl Island {
    pub(crate) fn read(input: &mut Scanner) -> Result<Self> {
        let width = input.number("the width of the island", 1..=LONGEST_SIDE)?;
        let height = input.number("the height of the island", 1..=LONGEST_SIDE)?;
        let place = |input: &mut Scanner, [x, y]: [&'static str; 2]| -> Result<Pos> {
            let column = input.number(x, 1..=width)?;
            Ok(Pos::new(column, input.number(y, 1..=height)?))
        };
        let mut maze = Maze::new(width, height)?;
        maze.set_start(place(input, ["the robot's x", "the robot's y"])?)?;
        maze.set_goal(place(input, ["the treasure's x", "the treasure's y"])?)?;
        for _ in 0..input.number("the number of blocked cells", 0..=MOST_NUMBERS)? {
            let cell = place(input, ["a blocked cell's x", "a blocked cell's y"])?;
            maze.set_wall(cell, true).map_err(|_| {
                input.fault(
                    "a blocked cell",
                    Found::Thing("the robot's or the treasure's"),
                )
            })?;
        }
        Ok(Self(maze))
    }

    /// A search that has yet to take a step.
    pub(crate) fn search(&self) -> Search {
        Search::new(&self.0, Algorithm::Bfs, Moves::Four)
    }

    pub(crate) fn answer(&self) -> &'static str {
        let mut search = self.search();
        search.step(u64::MAX);
        search.path().map_or("IMPOSIBLE", |_| "TESORO")
    }
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    Ok(Island::read(input)?.answer().to_owned())
}
