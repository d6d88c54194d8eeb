//! A sea as text: an input for the judge that leaves the sea as it is now.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::{CellState, Coord, Replay, Sea};
use crate::Error;

impl fmt::Display for Sea {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let row = |row| (0..self.columns()).map(move |column| Coord::new(row, column));
        writeln!(f, "{} {}", self.rows(), self.columns())?;
        for cells in (0..self.rows()).map(row) {
            for at in cells {
                let is_water = matches!(self.state(at), CellState::Water | CellState::Miss);
                f.write_char(if is_water { '.' } else { 'V' })?;
            }
            writeln!(f)?;
        }
        let is_fired =
            |&at: &Coord| !matches!(self.state(at), CellState::Water | CellState::Intact);
        let mut shots = (0..self.rows()).flat_map(row).filter(is_fired);
        shots.try_for_each(|at| writeln!(f, "{at}"))
    }
}

impl FromStr for Sea {
    type Err = Error;

    fn from_str(judge_input: &str) -> Result<Self, Error> {
        let Replay { mut sea, shots, .. } = Replay::read(&mut judge_input.as_bytes())?;
        shots.into_iter().for_each(|shot| _ = sea.fire(shot));
        Ok(sea)
    }
}
