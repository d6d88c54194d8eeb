//! Scan the board, and flood each component from the first cell of it that turns up. The flood
//! keeps its own queue, because recursion would go a million calls deep.

use super::LONGEST_SIDE;
use crate::contest::Scanner;
use crate::contest::fault::Result;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Part {
    Resistor,
    Capacitor,
}

pub(crate) struct Circuit {
    pub(crate) columns: usize,
    /// Row by row.
    pub(crate) cells: Vec<Option<Part>>,
}

pub(crate) struct Component {
    pub(crate) part: Part,
    /// Indices of its cells, in the order in which the flood reached them.
    pub(crate) cells: Vec<usize>,
}

impl Circuit {
    pub(crate) fn read(input: &mut Scanner) -> Result<Self> {
        let rows = input.number("the number of rows", 1..=LONGEST_SIDE)?;
        let columns = input.number("the number of columns", 1..=LONGEST_SIDE)?;
        let cell = |byte| match byte {
            b'R' | b'r' => Some(Some(Part::Resistor)),
            b'C' | b'c' => Some(Some(Part::Capacitor)),
            b'.' => Some(None),
            _ => None,
        };
        let what = ("a row of {} from `R`, `C` and `.`", columns);
        let rows: Vec<Vec<_>> = input.many(rows, |input| {
            input.parse(what, |row| {
                (row.len() == columns).then(|| row.bytes().map(cell).collect())?
            })
        })?;
        let cells = rows.concat();
        Ok(Self { columns, cells })
    }

    pub(crate) fn components(&self) -> impl Iterator<Item = Component> {
        let mut dry = self.cells.clone();
        (0..dry.len()).filter_map(move |start| {
            let part = dry[start].take()?;
            let mut cells = vec![start];
            let mut done = 0;
            while let Some(&cell) = cells.get(done) {
                let joins = |&next: &usize| dry[next].take_if(|other| *other == part).is_some();
                cells.extend(self.neighbours(cell).filter(joins));
                done += 1;
            }
            Some(Component { part, cells })
        })
    }

    fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> {
        let column = cell % self.columns;
        let up = cell.checked_sub(self.columns);
        let down = Some(cell + self.columns).filter(|&below| below < self.cells.len());
        let left = (column > 0).then(|| cell - 1);
        let right = (column + 1 < self.columns).then_some(cell + 1);
        [up, left, right, down].into_iter().flatten()
    }

    pub(crate) fn answer(&self) -> String {
        let (mut resistors, mut capacitors) = (0, 0);
        for component in self.components() {
            match component.part {
                Part::Resistor => resistors += 1,
                Part::Capacitor => capacitors += 1,
            }
        }
        format!("{resistors} {capacitors}")
    }
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    Ok(Circuit::read(input)?.answer())
}
