//! Readings in a narrow band, so that both extremes repeat, wherever on the scale that band is.

use super::{Dice, Recipe, counted_line};

const MOST_READINGS: usize = 200_000;
const COLDEST: i32 = -50;
const HOTTEST: i32 = 300;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 5, |dice, _| readings(dice, 5)),
    Recipe::new("random-small", 30, |dice, _| readings(dice, 9)),
    Recipe::new("random-many", 500, |dice, _| readings(dice, 40)),
    Recipe::new("large-far-apart", 2, |dice, turn| {
        let (first, last) = [(HOTTEST, COLDEST), (COLDEST, HOTTEST)][turn];
        let mild = (2..MOST_READINGS).map(|_| dice.below(10) as i32);
        counted_line(&Vec::from_iter(
            [first].into_iter().chain(mild).chain([last]),
        ))
    })
    .trap("Searching onwards from every reading is quadratic: one pass is enough."),
    // A long frost, two mild readings, and a long heat wave.
    Recipe::new("large-many-pairs", 4, |_, _| {
        let [frost, heat] = ["-50 ", " 300"].map(|reading| reading.repeat(MOST_READINGS / 2 - 1));
        format!("{MOST_READINGS}\n{frost}20 20{heat}\n")
    })
    .trap("Comparing every minimum with every maximum is quadratic: keep only the latest of each."),
];

fn readings(dice: &mut Dice, most: usize) -> String {
    let scale = (HOTTEST - COLDEST) as usize;
    let band = dice.pick(&[0, 1, 2, 3, 5, 9, scale]);
    let anywhere = dice.edgy(0..=scale - band);
    let near_zero = (COLDEST.unsigned_abs() as usize - dice.below(4)).min(scale - band);
    let least = COLDEST + dice.pick(&[anywhere, anywhere, near_zero]) as i32;
    let count = dice.within(1..=most);
    counted_line(&Vec::from_iter(
        (0..count).map(|_| least + dice.within(0..=band) as i32),
    ))
}
