//! The smallest codes are shared by two, three or four people, who come in any order.

use std::cmp::Ordering;

use super::{Dice, Recipe, counted_lines, name};

const MOST_PEOPLE: i64 = 10_000;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::series(14, |dice, turn| {
        let (mut code, mut codes) = ((turn % 2) as i64, Vec::new());
        let (shared, others) = (turn / 2 + 1, turn % 4);
        for rank in 0..shared + others {
            let people = match rank.cmp(&shared) {
                Ordering::Less => dice.within(2..=4),
                Ordering::Equal => 1,
                Ordering::Greater => dice.within(1..=2),
            };
            codes.extend(vec![code; people]);
            code += dice.within(1..=[3, 40, 9_000][turn % 3]) as i64;
        }
        entries(dice.shuffled(codes), dice)
    }),
    Recipe::new("winner-first", 1, |dice, _| entries([0, 2, 1, 2], dice)),
    Recipe::new("winner-last", 1, |dice, _| entries([3, 1, 4, 1, 2], dice)),
    Recipe::new("long-codes", 1, |dice, _| {
        entries([999_999_998, 2_000_000_000, 999_999_999, 999_999_998], dice)
    }),
    // The statement does not bound the codes, but its sample hints at none below 1.
    Recipe::new("negative-codes", 1, |dice, _| {
        entries([4, -7, -1, -7, -2, 2], dice)
    })
    .stricter(),
    Recipe::new("large-nearly-all-shared", 1, |dice, _| {
        let pairs = dice.shuffled((2..MOST_PEOPLE).map(|person| person / 2));
        entries(
            pairs.into_iter().chain([MOST_PEOPLE + 1, MOST_PEOPLE]),
            dice,
        )
    })
    .trap("Counting each code by a pass over all the others is quadratic: sort, or use a map."),
];

fn entries(codes: impl IntoIterator<Item = i64>, dice: &mut Dice) -> String {
    let entry = |(person, code)| format!("{code} {}{}\n", dice.name(1..=3), name(person));
    counted_lines(&Vec::from_iter(codes.into_iter().enumerate().map(entry)))
}
