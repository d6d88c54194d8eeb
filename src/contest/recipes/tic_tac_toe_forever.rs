//! Boards with every count of marks, and real games, which go on past three in a row.

use std::iter::{repeat, repeat_n};

use super::{Dice, Recipe};
use crate::contest::solvers::tic_tac_toe_forever::CENTRE;

/// The first cell of each row, column and diagonal, and the step to the next.
const LINES: [(usize, usize); 8] = [
    (0, 1),
    (3, 1),
    (6, 1),
    (0, 3),
    (1, 3),
    (2, 3),
    (0, 4),
    (2, 2),
];

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 6, game),
    Recipe::new("every-count-empty-centre", 44, |dice, turn| {
        board(dice, '-', counts(turn + 1))
    }),
    Recipe::new("every-count-taken-centre", 90, |dice, turn| {
        board(dice, ['X', 'O'][turn % 2], counts(turn / 2))
    }),
    Recipe::new("every-three-in-a-row", 4 * LINES.len(), three_in_a_row),
    Recipe::new("limit-cases", 100, game),
];

/// One of the 45 ways to have so many crosses and so many noughts round the centre.
fn counts(index: usize) -> [usize; 2] {
    let all = (0..=8).flat_map(|marks| (0..=marks).map(move |crosses| [crosses, marks - crosses]));
    Vec::from_iter(all)[index]
}

fn game(dice: &mut Dice, _: usize) -> String {
    let moves = dice.within(3..=8);
    let (opener, rival) = (moves / 2, moves.div_ceil(2));
    let (centre, counts) = dice.pick(&[('X', [opener, rival]), ('O', [rival, opener])]);
    board(dice, centre, counts)
}

/// Each line, held by each player, both as the opener and, off the centre, as the rival.
fn three_in_a_row(dice: &mut Dice, turn: usize) -> String {
    let (first, step) = LINES[turn / 4];
    let line = [first, first + step, first + 2 * step];
    let [holder, opener] = [turn % 2, turn / 2 % 2].map(|player| b"XO"[player]);
    loop {
        let board = game(dice, turn);
        let cells = board.replace('\n', "").into_bytes();
        let is_held = line.iter().all(|&cell| cells[cell] == holder);
        if is_held && (line.contains(&CENTRE) || cells[CENTRE] == opener) {
            return board;
        }
    }
}

fn board(dice: &mut Dice, centre: char, [crosses, noughts]: [usize; 2]) -> String {
    let marks = repeat_n('X', crosses).chain(repeat_n('O', noughts));
    let mut cells = dice.shuffled(marks.chain(repeat('-')).take(8));
    cells.insert(CENTRE, centre);
    cells
        .chunks(3)
        .flat_map(|row| row.iter().chain(&['\n']))
        .collect()
}
