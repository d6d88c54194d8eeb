//! Seas where most shots land on or beside a ship, so that cells are hit twice and wrecks are shot
//! at.

use super::{Dice, Recipe};
use crate::battleship::Coord;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::series(12, |dice, turn| {
        game(dice, 3 + turn, 5 + 3 * turn, 3 + turn)
    }),
    Recipe::new("limit-smallest", 1, |_, _| {
        "3 3\n...\n.V.\n...\nb1\n".to_owned()
    }),
    Recipe::new("no-ships", 1, |_, _| {
        "3 3\n...\n...\n...\nc2\na0\n".to_owned()
    }),
    Recipe::new("limit-rows", 1, |dice, _| {
        game(dice, 26, 110, 6) + "z0\nz109\n"
    }),
    Recipe::new("four-digit-columns", 1, |dice, _| game(dice, 3, 1_300, 40)),
    // The statement does not bound the columns, but the real judge passes slow programs.
    Recipe::new("large-long-ship", 1, |_, _| {
        const LENGTH: usize = 200_000;
        let (water, ship) = (".".repeat(LENGTH + 2), "V".repeat(LENGTH));
        let shots: String = (1..=LENGTH).map(|column| format!("b{column}\n")).collect();
        format!("3 {}\n{water}\n.{ship}.\n{water}\n{shots}", LENGTH + 2)
    })
    .trap("Walking along the ship at each hit is quadratic: count each ship's intact cells.")
    .stricter(),
];

fn game(dice: &mut Dice, rows: usize, columns: usize, longest: usize) -> String {
    let mut grid = vec![vec!['.'; columns]; rows];
    let mut shots = vec![Coord::new(0, 0), Coord::new(rows - 1, columns - 1)];
    for _ in 0..rows * columns / 4 {
        let (row, first) = (dice.edgy(1..=rows - 2), dice.edgy(1..=columns - 2));
        let last = (first + dice.below(longest)).min(columns - 2);
        let mut around = grid[row - 1..=row + 1].iter();
        if around.any(|cells| cells[first - 1..=last + 1].contains(&'V')) {
            continue;
        }
        grid[row][first..=last].fill('V');
        // Half of the ships stay afloat by one cell.
        let spared = dice.chance(50).then(|| dice.edgy(first..=last));
        for column in (first - 1..=last + 1).filter(|&column| Some(column) != spared) {
            let times = dice.pick(&[1, 1, 1, 2, 3]);
            shots.extend(vec![Coord::new(row, column); times]);
        }
    }
    let shots = dice.shuffled(shots.iter().map(Coord::to_string));
    let grid: String = grid
        .iter()
        .flat_map(|row| row.iter().chain(&['\n']))
        .collect();
    format!("{rows} {columns}\n{grid}{}", dice.ragged_lines(&shots, 3))
}
