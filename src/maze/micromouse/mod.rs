//! A mouse that sees only the walls beside it, under the rules of the simulator mms.
//!
//! Where mms's manual and its source differ, this follows the source. It adds block mazes, in which
//! a mouse may also go diagonally from cell to cell if the maze's rule allows it.

mod chart;
mod command;
mod rival;
mod simulator;
mod spot;
mod stats;

pub(crate) use self::chart::Chart;
pub(crate) use self::command::Command;
pub(crate) use self::rival::{Method, Rival};
pub(crate) use self::simulator::{Limit, Simulator};
pub(crate) use self::spot::Spot;
pub(crate) use self::stats::NO_SCORE;
use super::Maze;
use crate::{Error, Result};

/// Every limit on a mouse grows with the number of cells.
const LONGEST_SIDE: u32 = 128;

/// Refuses a maze that is too large for a mouse.
pub(crate) fn check(maze: &Maze) -> Result<()> {
    if maze.width().max(maze.height()) > LONGEST_SIDE {
        let cause = format!("the maze is past a mouse's limit of {LONGEST_SIDE} cells a side");
        return Err(Error::new(cause));
    }
    Ok(())
}

#[cfg(test)]
mod tests;
