//! Magic squares, most of them spoilt in some way that breaks one rule and keeps the others.

use super::{Dice, Recipe, SLOW_TEXT, line};

const LONGEST_SIDE: usize = 1_024;
const SEARCHING: &str =
    "Searching the square for each of its numbers is quadratic: tick them off in an array.";

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("only-rows-fail", 1, |_, _| {
        "3\n1 2 1 1 1 1 2 1 2\n".to_owned()
    }),
    Recipe::new("only-columns-fail", 1, |_, _| {
        "3\n1 1 2 2 1 1 1 1 2\n".to_owned()
    }),
    Recipe::new("random-few", 5, |dice, _| random(dice, 3)),
    Recipe::new("limit-side-two", 16, |_, turn| {
        Square::new(2, |row, column| 1 + (turn >> (2 * row + column) & 1)).text()
    }),
    Recipe::new("random-small", 30, |dice, turn| random(dice, 3 + turn % 3)),
    Recipe::new("random-many", 360, |dice, turn| {
        random(dice, [4, 5, 5, 6, 7, 8, 9, 12][turn % 8])
    }),
    Recipe::new("counted-from-zero", 3, |_, turn| {
        Square::classic(3 + turn).plus(-1).text()
    }),
    Recipe::new("large-esoteric", 2, |_, turn| {
        Square::classic(400 - 99 * turn).text()
    })
    .trap(SEARCHING),
    Recipe::new("large-longest-side", 1, |_, _| {
        Square::new(LONGEST_SIDE, |_, _| 7).text()
    })
    .trap(SLOW_TEXT),
    // Four times its constant overflows 32 bits, which accepted solutions get away with.
    Recipe::new("large-overflow", 1, |_, _| {
        Square::classic(LONGEST_SIDE).text()
    })
    .trap(SEARCHING)
    .stricter(),
];

struct Square(Vec<Vec<i64>>);

impl Square {
    fn new(side: usize, cell: impl Fn(usize, usize) -> usize) -> Self {
        let row = |row| (0..side).map(|column| cell(row, column) as i64).collect();
        Self((0..side).map(row).collect())
    }

    /// Opposite cells add up to the same, which meets every rule, since corners, side middles and
    /// centre all come in opposite pairs. A side of 2, 6, 10... gets one number throughout.
    fn classic(side: usize) -> Self {
        match side % 4 {
            // Count from 1, but backwards on the diagonals of each 4x4 block.
            0 => Self::new(side, |row, column| {
                match row % 4 == column % 4 || row % 4 + column % 4 == 3 {
                    true => side * side - (row * side + column),
                    false => row * side + column + 1,
                }
            }),
            2 => Self::new(side, |_, _| side),
            _ => Self::siamese(&Vec::from_iter(0..side)),
        }
    }

    /// The Siamese method, with each cell written as two of these digits. Any order of them that
    /// keeps the middle one leaves rows and columns magic, but seldom the corners right.
    fn siamese(digits: &[usize]) -> Self {
        let side = digits.len();
        Self::new(side, |row, column| {
            let (high, low) = (row + column + side / 2 + 1, row + 2 * column + 1);
            digits[high % side] * side + digits[low % side] + 1
        })
    }

    fn plus(mut self, amount: i64) -> Self {
        self.0.iter_mut().flatten().for_each(|cell| *cell += amount);
        self
    }

    /// Moves 1 round a rectangle, which changes the sum of no row or column.
    fn twist(&mut self, rows: [usize; 2], columns: [usize; 2]) {
        for (row, column, change) in [(0, 0, -1), (0, 1, 1), (1, 0, 1), (1, 1, -1)] {
            self.0[rows[row]][columns[column]] += change;
        }
    }

    fn text(&self) -> String {
        format!("{}\n{}", self.0.len(), line(self.0.iter().flatten()))
    }
}

fn random(dice: &mut Dice, side: usize) -> String {
    let mut square = Square::classic(side);
    if side % 2 == 1 && dice.chance(40) {
        let mut digits = dice.shuffled((0..side).filter(|&digit| digit != side / 2));
        digits.insert(side / 2, side / 2);
        square = Square::siamese(&digits);
    }
    let [rows, columns] = [0; 2].map(|_| dice.shuffled(0..side));
    let cells = &mut square.0;
    match dice.below(9) {
        0 => cells[rows[0]].swap(columns[0], columns[1]),
        1 => cells[rows[0]][columns[0]] += 1,
        // Rows and columns stay level, and each diagonal may or may not.
        2 => (0..side).for_each(|row| cells[row][columns[row]] += 1),
        3 => cells.swap(rows[0], rows[1]),
        4 if cells[rows[0]][columns[0]].min(cells[rows[1]][columns[1]]) > 1 => {
            square.twist([rows[0], rows[1]], [columns[0], columns[1]]);
        }
        // Only a corner's own row and column are wrong.
        5 if side > 4 => {
            cells[side - 1][side - 1] += 1;
            square.twist([1, 0], [1, 2]);
            square = square.plus(1);
        }
        6 => square = square.plus(dice.pick(&[1, 1, 1_000])),
        _ => {}
    }
    let (flips, transposes) = ([0; 2].map(|_| dice.chance(50)), dice.chance(50));
    let flipped = |axis: usize, at: usize| if flips[axis] { side - 1 - at } else { at };
    Square::new(side, |row, column| {
        let (row, column) = if transposes {
            (column, row)
        } else {
            (row, column)
        };
        square.0[flipped(0, row)][flipped(1, column)] as usize
    })
    .text()
}
