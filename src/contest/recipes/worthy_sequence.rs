//! Sequences that are worthy, or would be but for one step.

use super::{Dice, Recipe, SLOW_TEXT, counted_line};

/// The most cases, the most terms, and the largest size of a term.
const MOST: usize = 100_000;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 6, |dice, _| random(dice, 3, 3)),
    Recipe::new("random-small", 40, |dice, _| random(dice, 5, 4)),
    Recipe::new("random-many", 400, |dice, turn| {
        random(dice, 24, [5, 300, MOST][turn % 3])
    }),
    Recipe::new("large-long-sequences", 3, |dice, turn| {
        let fault = [Some(1), None, Some(MOST - 1)][turn];
        sequence(dice, MOST, [9, MOST, 9][turn], fault)
    })
    .trap(
        "Each term needs only the one before it: going over the earlier ones again is quadratic.",
    ),
    Recipe::new("large-many-cases", MOST, |dice, _| random(dice, 2, 3)).trap(SLOW_TEXT),
];

fn random(dice: &mut Dice, longest: usize, largest: usize) -> String {
    let length = dice.within(1..=longest);
    let fault = (length > 1 && dice.chance(55)).then(|| dice.edgy(1..=length - 1));
    sequence(dice, length, largest, fault)
}

/// Only the step to the term at `fault` breaks the rule.
fn sequence(dice: &mut Dice, length: usize, largest: usize, fault: Option<usize>) -> String {
    let (mut sign, mut size) = (dice.pick(&[1, -1]), dice.edgy(1..=largest));
    let term = |place| {
        let before = size;
        if dice.chance(75) {
            size = dice.edgy(1..=largest);
        }
        if (size > before) != (fault == Some(place)) {
            sign = -sign;
        }
        sign * size as i32
    };
    counted_line(&Vec::from_iter((0..length).map(term)))
}
