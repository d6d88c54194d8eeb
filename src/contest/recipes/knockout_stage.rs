//! Cups of every size, with scores of one digit and of two.

use std::ops::RangeInclusive;

use super::{Dice, Recipe, line};

const MOST_GOALS: usize = 20;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("capitals-inside-names", 2, |_, turn| {
        format!("2\nNuevaZelanda EEUU\n{}", line([turn, 1 - turn]))
    }),
    Recipe::new("random-few", 4, |dice, _| cup(dice, 4, 3..=6)),
    Recipe::new("random-small", 12, |dice, turn| {
        cup(dice, 2 << (turn % 3), 1..=6)
    }),
    Recipe::new("random-many", 150, |dice, turn| {
        cup(dice, 2 << (turn % 6), 3..=8)
    }),
    Recipe::new("limit-teams-and-names", 3, |dice, _| cup(dice, 64, 30..=30)),
];

fn cup(dice: &mut Dice, teams: usize, name_lengths: RangeInclusive<usize>) -> String {
    let mut names = Vec::new();
    while names.len() < teams {
        let name = dice.name(name_lengths.clone());
        if !names.contains(&name) {
            names.push(name);
        }
    }
    let results = (1..teams).flat_map(|_| {
        let winner = dice.edgy(1..=MOST_GOALS);
        let loser = dice.edgy(0..=winner - 1);
        dice.shuffled([winner, loser])
    });
    let names: String = names.chunks(8).map(line).collect();
    format!("{teams}\n{names}{}", line(results))
}
