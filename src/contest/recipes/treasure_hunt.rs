//! Islands with a single winding way to the treasure, half of which have one cell of it blocked. An
//! answer is one of two words, so it takes many islands, each a near thing.

use super::{Dice, Recipe, counted_lines, line};

const LONGEST_SIDE: usize = 20;
const MOST_BLOCKED: usize = 300;
const SIZES: [Cell; 12] = [
    [3, 2],
    [2, 4],
    [4, 3],
    [4, 5],
    [6, 4],
    [5, 8],
    [9, 6],
    [2, 20],
    [20, 3],
    [11, 20],
    [20, 12],
    [20, 20],
];

/// x and y, from 1.
type Cell = [usize; 2];

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::series(2 * SIZES.len(), |dice, turn| {
        maze(dice, SIZES[turn / 2], turn % 2 == 1)
    }),
    Recipe::new("next-door", 1, |_, _| {
        island([2, 2], [2, 1], [1, 1], &[[1, 2], [2, 2]])
    }),
    Recipe::new("walled-in-at-the-start", 1, |_, _| {
        island([4, 3], [2, 2], [4, 2], &[[2, 1], [1, 2], [2, 3], [3, 2]])
    }),
    Recipe::new("edges-do-not-wrap", 1, |_, _| {
        island(
            [3, 3],
            [1, 1],
            [3, 3],
            &[[2, 1], [2, 2], [2, 3], [1, 2], [3, 2]],
        )
    }),
    Recipe::new("limit-blocked-open", 1, |dice, _| crowded(dice, false)),
    Recipe::new("limit-blocked-shut", 1, |dice, _| crowded(dice, true)),
    Recipe::new("large-open-ground", 1, |_, _| {
        island([LONGEST_SIDE; 2], [1, 1], [20, 20], &[[19, 20], [20, 19]])
    })
    .trap("Trying every path never ends on open ground: mark each cell once, and never unmark it."),
];

fn island(size: Cell, robot: Cell, treasure: Cell, blocked: &[Cell]) -> String {
    let blocked = Vec::from_iter(blocked.iter().map(line));
    [size, robot, treasure].map(line).concat() + &counted_lines(&blocked)
}

fn cells([width, height]: Cell) -> impl Iterator<Item = Cell> {
    (1..=height).flat_map(move |y| (1..=width).map(move |x| [x, y]))
}

fn neighbours([x, y]: Cell) -> [Cell; 4] {
    [[x - 1, y], [x + 1, y], [x, y - 1], [x, y + 1]]
}

/// Digs only where that makes no loop. The treasure lies as far from the robot as any cell.
fn maze(dice: &mut Dice, size: Cell, is_cut: bool) -> String {
    let robot = size.map(|side| dice.edgy(1..=side));
    let (mut dug, mut trail, mut way) = (vec![robot], vec![robot], Vec::new());
    while let Some(&here) = trail.last() {
        let can_dig = |cell: &Cell| {
            let is_inside = (0..2).all(|axis| (1..=size[axis]).contains(&cell[axis]));
            let openings = || neighbours(*cell).into_iter().filter(|it| dug.contains(it));
            is_inside && !dug.contains(cell) && openings().count() == 1
        };
        match dice.shuffled(neighbours(here)).into_iter().find(can_dig) {
            Some(next) => {
                dug.push(next);
                trail.push(next);
            }
            None if trail.len() > way.len() => way.clone_from(&trail),
            None => _ = trail.pop(),
        }
    }
    let mut blocked = dice.shuffled(cells(size).filter(|cell| !dug.contains(cell)));
    if is_cut {
        // A loop that is one short misses the first blocked cell, or the last.
        let place = dice.pick(&[0, blocked.len()]);
        blocked.insert(place, way[way.len() / 2]);
    }
    island(size, robot, way[way.len() - 1], &blocked)
}

/// The only way is along the shore. The last cell to be listed may block it.
fn crowded(dice: &mut Dice, is_cut: bool) -> String {
    let size = [LONGEST_SIDE; 2];
    let inland = cells(size).filter(|&[x, y]| x < LONGEST_SIDE && y < LONGEST_SIDE);
    let (bank, rest): (Vec<_>, Vec<_>) =
        inland.partition(|cell| cell.contains(&(LONGEST_SIDE - 1)));
    let mut blocked = [bank, dice.shuffled(rest)].concat();
    blocked.truncate(MOST_BLOCKED - usize::from(is_cut));
    blocked.extend(is_cut.then_some(size));
    island(size, [1, LONGEST_SIDE], [LONGEST_SIDE, 1], &blocked)
}
