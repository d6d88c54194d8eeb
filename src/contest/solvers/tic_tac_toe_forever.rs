//! Whoever holds the centre opened, and so has as many marks as the rival or one more. Lines of
//! three mean nothing.

use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(crate) const CENTRE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Mark {
    Cross,
    Nought,
}

pub(crate) struct Board {
    /// Row by row.
    pub(crate) cells: Vec<Option<Mark>>,
}

impl Board {
    pub(crate) fn read(input: &mut Scanner) -> Result<Self> {
        let cell = |c| match c {
            'X' | 'x' => Some(Some(Mark::Cross)),
            'O' | 'o' => Some(Some(Mark::Nought)),
            '-' => Some(None),
            _ => None,
        };
        let rows = input.many(3, |input| {
            input.parse("a row of three from `X`, `O` and `-`", |row| {
                let cells: Vec<_> = row.chars().map(cell).collect::<Option<_>>()?;
                (cells.len() == 3).then_some(cells)
            })
        })?;
        let cells = rows.concat();
        Ok(Self { cells })
    }

    /// How many marks the centre's owner has more than the rival.
    pub(crate) fn lead(&self) -> Option<i32> {
        let owner = self.cells[CENTRE]?;
        let marks = self.cells.iter().flatten();
        Some(marks.map(|&mark| if mark == owner { 1 } else { -1 }).sum())
    }

    /// Who opened, if a game can lead to this board.
    pub(crate) fn opener(&self) -> Option<Mark> {
        self.cells[CENTRE].filter(|_| matches!(self.lead(), Some(0 | 1)))
    }

    pub(crate) fn answer(&self) -> &'static str {
        match self.opener() {
            Some(Mark::Cross) => "CRUZ",
            Some(Mark::Nought) => "CIRCULO",
            None => "IMPOSIBLE",
        }
    }
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    Ok(Board::read(input)?.answer().to_owned())
}
