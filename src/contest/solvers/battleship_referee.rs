//! The battleship engine is this problem's referee, so all that is left is to read and to spell.

use super::MOST_NUMBERS;
use crate::battleship::{CellState, Coord, Sea};
use crate::contest::Scanner;
use crate::contest::fault::{Found, Result};

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let mut sea = sea(input)?;
    let last = Coord::new(sea.rows() - 1, sea.columns() - 1);
    let mut answer = String::new();
    for fired in 0.. {
        if input.is_finished()? {
            break;
        } else if fired == MOST_NUMBERS {
            return Err(input.fault(("at most {} shots", MOST_NUMBERS), Found::Unsaid));
        }
        let shot = input.parse(("a shot from a0 to {}", last), |word| {
            word.parse().ok().filter(|&shot| sea.contains(shot))
        })?;
        answer += &format!("{shot}: {}\n", sea.fire(shot));
    }
    for row in 0..sea.rows() {
        let letter = |column| match sea.state(Coord::new(row, column)) {
            CellState::Intact => 'V',
            CellState::Hit => 'T',
            CellState::Water | CellState::Miss | CellState::Sunk => '.',
        };
        answer.push('\n');
        answer.extend((0..sea.columns()).map(letter));
    }
    Ok(answer)
}

fn sea(input: &mut Scanner) -> Result<Sea> {
    let rows = input.number("the number of rows", 1..=Coord::MAX_ROWS)?;
    let columns = input.number("the number of columns", 1..=Coord::MAX_COLUMNS)?;
    let mut grid = format!("{rows} {columns}\n");
    for _ in 0..rows {
        input.parse(("a row of {} from `V` and `.`", columns), |row| {
            let is_row = row.len() == columns && row.bytes().all(|cell| b".Vv".contains(&cell));
            is_row.then(|| grid.extend([row, "\n"]))
        })?;
    }
    let bent = |_| input.fault("a grid of straight ships", Found::Unsaid);
    grid.parse().map_err(bent)
}
