//! Every short string, and long ones that miss by a bit, if at all.

use super::{Dice, Recipe, SLOW_TEXT};

/// The most cases, and the most bits.
const MOST: usize = 100_000;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("one-end-differs", 2, |_, turn| {
        ["011100\n", "010011\n"][turn].to_owned()
    }),
    Recipe::new("limit-four-bits", 16, |_, turn| format!("{turn:04b}\n")),
    // Without their leading 1, the numbers from 32 to 511 are all the strings of 5 to 8 bits.
    Recipe::new("every-short-string", 480, |_, turn| {
        format!("{:b}\n", turn + 32).split_off(1)
    }),
    Recipe::new("random-many", 300, |dice, _| {
        let length = 2 * dice.within(5..=75) + usize::from(dice.chance(20));
        let ones = length / 2 + dice.pick(&[0, 1, 1, 1, 2]) - 1;
        let [start, other] = [0; 2].map(|_| dice.text("01", 2));
        let end = dice.pick(&[&start, &other]);
        bits(dice, length, ones, [&start, end])
    }),
    Recipe::new("large-long-strings", 5, |dice, turn| {
        // The last is balanced to a counter of 16 bits.
        let ones = MOST / 2 + [0, 0, 0, 1, 1 << 15][turn];
        bits(
            dice,
            MOST,
            ones,
            ["10", ["10", "11", "00", "10", "10"][turn]],
        )
    })
    .trap(
        "Copying the string, or measuring it, at each character is quadratic: count in one pass.",
    ),
    Recipe::new("large-many-cases", MOST, |dice, _| {
        dice.text("01", 4) + "\n"
    })
    .trap(SLOW_TEXT),
];

fn bits(dice: &mut Dice, length: usize, ones: usize, [start, end]: [&str; 2]) -> String {
    let ones = ones.saturating_sub(start.matches('1').count() + end.matches('1').count());
    let middle = dice.shuffled((0..length - 4).map(|bit| if bit < ones { '1' } else { '0' }));
    format!("{start}{}{end}\n", String::from_iter(middle))
}
