//! Magic squares, most of them spoilt in some way that breaks one rule and keeps the others.

use super::{Dice, Recipe, SLOW_TEXT, line};
use crate::contest::Problem;

const LONGEST_SIDE: usize = 1_024;
const SEARCHING: &str =
    "Searching the square for each of its numbers is quadratic: tick them off in an array.";
/// Esoteric squares whose opposite cells do not add up alike, so that no cell of a group can stand
/// for another. A search found them.
const LOPSIDED: [&str; 4] = [
    "4 11 5 14 16 7 9 2 13 10 8 3 1 6 12 15",
    "17 22 1 21 4 18 7 11 19 10 15 5 13 20 12 9 23 16 3 14 6 8 24 2 25",
    "22 5 34 28 21 1 25 9 15 16 36 10 2 24 29 8 17 31 4 27 23 14 13 30 26 11 3 33 18 20 32 35 \
     7 12 6 19",
    "2 23 13 43 34 19 41 44 30 15 31 32 16 7 48 3 45 4 33 18 24 36 22 14 25 26 40 12 8 49 39 \
     17 21 35 6 27 11 20 46 28 5 38 10 37 29 9 1 42 47",
];

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("only-rows-fail", 1, |_, _| {
        "3\n1 2 1 1 1 1 2 1 2\n".to_owned()
    }),
    Recipe::new("only-columns-fail", 1, |_, _| {
        "3\n1 1 2 2 1 1 1 1 2\n".to_owned()
    }),
    Recipe::new("lopsided-esoteric", LOPSIDED.len(), |_, turn| {
        Square::parse(LOPSIDED[turn]).text()
    }),
    Recipe::new("one-rule-fails-the-other-way", 6, counted_backwards),
    Recipe::new("random-few", 5, |dice, _| random(dice, 3)),
    Recipe::new("limit-side-two", 16, |_, turn| {
        Square::new(2, |row, column| 1 + (turn >> (2 * row + column) & 1)).text()
    }),
    Recipe::new("random-small", 30, |dice, turn| random(dice, 3 + turn % 3)),
    Recipe::new("random-many", 360, |dice, turn| {
        random(dice, [4, 5, 5, 6, 7, 8, 9, 12][turn % 8])
    }),
    // Published solutions take a 0 for one of the numbers from 1 to n squared.
    Recipe::new("counted-from-zero", 3, |_, turn| {
        Square::classic(3 + turn).plus(-1).text()
    })
    .stricter(),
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

    fn parse(cells: &str) -> Self {
        let cells = Vec::from_iter(cells.split(' ').flat_map(str::parse));
        Self(cells.chunks(cells.len().isqrt()).map(Vec::from).collect())
    }

    /// Opposite cells add up to the same, which meets every rule, since corners, side middles and
    /// centre all come in opposite pairs. A side of 2, 6, 10... gets one number throughout.
    fn classic(side: usize) -> Self {
        match side % 4 {
            // Count from 1, but backwards on the diagonals of each 4x4 block.
            0 => Self::new(side, |row, column| {
                if row % 4 == column % 4 || row % 4 + column % 4 == 3 {
                    side * side - (row * side + column)
                } else {
                    row * side + column + 1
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

/// A stored square that breaks just one rule, with its numbers counted from the other end: the sum
/// that was too high is now too low.
fn counted_backwards(_: &mut Dice, turn: usize) -> String {
    let problem = Problem::find("magic-squares").expect("it is in the table");
    let stored = problem
        .stored_cases()
        .filter(|case| case.name.starts_with("only-"));
    let inputs: String = stored.map(|case| case.input).collect();
    let squares = Vec::from_iter(inputs.lines().filter(|line| line.contains(' ')));
    let Square(cells) = Square::parse(squares[turn]);
    let side = cells.len();
    Square::new(side, |row, column| {
        side * side + 1 - cells[row][column] as usize
    })
    .text()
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
