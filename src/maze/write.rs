//! A maze as text that reads back equal: a 0/1 matrix, or micromouse text for thin walls.

use std::fmt::{self, Formatter};

use super::read::MOVES_LINE;
use super::{Heading, Maze, Moves, Pos};

impl fmt::Display for Maze {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.has_thin_walls() {
            self.write_thin(f)
        } else {
            self.write_matrix(f)
        }
    }
}

impl Maze {
    fn write_matrix(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.moves != Moves::Eight {
            writeln!(f, "{MOVES_LINE} {}", self.moves.name())?;
        }
        let usual_ends =
            self.start == Pos::new(1, 1) && self.goals == [Pos::new(self.width, self.height)];
        let mut line = String::new();
        for row in 1..=self.height {
            line.clear();
            for pos in (1..=self.width).map(|column| Pos::new(column, row)) {
                let bit = if self.is_wall(pos) { "1" } else { "0" };
                line += if usual_ends {
                    bit
                } else {
                    self.end_mark(pos).unwrap_or(bit)
                };
                line.push(' ');
            }
            // With no separator at all, a lone `SG` would be read as two packed cells.
            writeln!(
                f,
                "{}{}",
                line.trim_end(),
                if line == "SG " { "," } else { "" }
            )?;
        }
        Ok(())
    }

    fn write_thin(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let walled =
            |pos: Pos, side: Heading| !self.contains(pos.step(side)) || self.is_fenced(pos, side);
        writeln!(f, "{}o", "o---".repeat(self.width as usize))?;
        for row in 1..=self.height {
            let cells = (1..=self.width).map(|column| Pos::new(column, row));
            for pos in cells.clone() {
                let wall = if walled(pos, Heading::West) { '|' } else { ' ' };
                write!(f, "{wall} {:2}", self.end_mark(pos).unwrap_or(""))?;
            }
            writeln!(f, "|")?;
            for pos in cells {
                f.write_str(if walled(pos, Heading::South) {
                    "o---"
                } else {
                    "o   "
                })?;
            }
            writeln!(f, "o")?;
        }
        Ok(())
    }

    fn end_mark(&self, pos: Pos) -> Option<&'static str> {
        match (pos == self.start, self.is_goal(pos)) {
            (true, true) => Some("SG"),
            (true, false) => Some("S"),
            (false, true) => Some("G"),
            (false, false) => None,
        }
    }
}
