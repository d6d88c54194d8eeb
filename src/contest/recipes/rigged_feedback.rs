//! Servers so nearly level that a like or two turns the undecided.

use super::{Dice, Recipe, SLOW_TEXT, line};

const MOST_USERS: usize = 500;
const MOST_VOTES: usize = 5_000;

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 5, |dice, _| queue(dice, 4, 5)),
    Recipe::new("random-small", 30, |dice, _| queue(dice, 6, 9)),
    Recipe::new("random-many", 500, |dice, turn| {
        queue(dice, 14, [9, 99, MOST_VOTES][turn % 3])
    }),
    Recipe::new("large-long-queue", 40, |dice, _| {
        queue(dice, MOST_USERS, MOST_VOTES)
    })
    .trap("Trying both servers for each user takes 2^N steps: one server is always the better."),
    Recipe::new("large-many-cases", 100_000, |dice, _| queue(dice, 1, 3)).trap(SLOW_TEXT),
];

fn queue(dice: &mut Dice, most_users: usize, most_votes: usize) -> String {
    let users = dice.edgy(1..=most_users);
    let mut votes = Vec::new();
    for _server in 0..2 {
        let likes = dice.edgy(0..=most_votes);
        let close = (likes + dice.below(users / 2 + 3)).saturating_sub(1);
        let any = dice.edgy(0..=most_votes);
        votes.extend([likes, dice.pick(&[close, close, any]).min(most_votes)]);
    }
    let types = dice.pick(&["123", "1233", "133", "233"]);
    format!(
        "{users} {}{}",
        line(votes),
        line(dice.text(types, users).chars())
    )
}
