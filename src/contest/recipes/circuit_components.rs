//! Boards that are wide, tall, sparse and crowded, so that parts take every shape.

use super::{Dice, Recipe};

const LONGEST_SIDE: usize = 1_000;
/// A letter that fills over half of the cells makes parts that branch and wind.
const MIXES: [&str; 4] = ["RC.", "RRR.C", "CCC.R", "RC"];

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::series(12, |dice, turn| {
        let (short, long) = (2 + turn + turn * turn / 8, 4 + 3 * turn);
        let (rows, columns) = [(short, long), (long, short), (long, long)][turn % 3];
        random(dice, rows, columns, MIXES[turn % MIXES.len()])
    }),
    Recipe::new("one-cell", 1, |dice, _| random(dice, 1, 1, "C")),
    Recipe::new("limit-columns", 1, |dice, _| {
        random(dice, 1, LONGEST_SIDE, "RC.")
    }),
    Recipe::new("limit-rows", 1, |dice, _| {
        random(dice, LONGEST_SIDE, 1, "RC.")
    }),
    Recipe::new("large-many-parts", 1, |_, _| {
        board(400, 400, |row| ["RC", "CR"][row % 2].repeat(200))
    })
    .trap("Starting the scan again, or clearing the marks, for each part is quadratic: scan once."),
    // One resistor covers all but the last cell.
    Recipe::new("large-deep-fill", 1, |_, _| {
        board(LONGEST_SIDE, LONGEST_SIDE, |row| {
            "R".repeat(LONGEST_SIDE - 1) + if row + 1 < LONGEST_SIDE { "R" } else { "C" }
        })
    })
    .trap(
        "A cell that is marked only on leaving the queue enters it many times: mark it on entry.",
    ),
];

fn random(dice: &mut Dice, rows: usize, columns: usize, mix: &str) -> String {
    board(rows, columns, |_| dice.text(mix, columns))
}

fn board(rows: usize, columns: usize, mut row: impl FnMut(usize) -> String) -> String {
    let lines: String = (0..rows).map(|index| row(index) + "\n").collect();
    format!("{rows} {columns}\n{lines}")
}
