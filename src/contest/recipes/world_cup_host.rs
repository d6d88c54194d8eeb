//! Close elections between names that are nearly the same.

use std::iter::repeat_n;

use super::{Dice, Recipe, name};

const MOST_VOTES: usize = 10_000;
const LONGEST_NAME: usize = 40;
/// `Aa` and `BB` have the same hash code in Java.
const BIDS: [&str; 10] = [
    "Mali",
    "Malta",
    "Niger",
    "Nigeria",
    "Guinea",
    "Guinea-Bisau",
    "GUINEA",
    "Aa",
    "BB",
    "Z",
];

pub(in crate::contest) const RECIPES: &[Recipe] = &[
    Recipe::new("random-few", 4, |dice, _| election(dice, 3, 2)),
    Recipe::new("random-small", 25, |dice, _| election(dice, 4, 3)),
    Recipe::new("random-many", 200, |dice, _| election(dice, BIDS.len(), 6)),
    Recipe::new("limit-long-names", 6, |dice, _| {
        let stem = dice.name(LONGEST_NAME - 1..=LONGEST_NAME - 1);
        let votes = (0..4).map(|_| format!("{stem}{}", dice.text("ab", 1)));
        ballot(votes.collect(), dice)
    }),
    Recipe::new("limit-votes", 3, |dice, turn| {
        let share = [MOST_VOTES / 2, MOST_VOTES / 2 + 1, MOST_VOTES][turn];
        let votes = repeat_n("Togo", share).chain(repeat_n("Chad", MOST_VOTES - share));
        ballot(votes.map(String::from).collect(), dice)
    }),
    Recipe::new("large-many-bids", 40, many_bids)
        .trap("Searching a list for each vote is quadratic: count the votes in a hash map."),
];

fn election(dice: &mut Dice, most_bids: usize, most_each: usize) -> String {
    let mut votes = Vec::new();
    for bid in &dice.shuffled(BIDS)[..dice.within(1..=most_bids)] {
        votes.extend(repeat_n(bid.to_string(), dice.within(1..=most_each)));
    }
    ballot(votes, dice)
}

fn ballot(votes: Vec<String>, dice: &mut Dice) -> String {
    let votes = dice.shuffled(votes);
    format!("{}\n{}", votes.len(), dice.ragged_lines(&votes, 5))
}

/// Every bid has one vote. After the first election, the last bid has two.
fn many_bids(_: &mut Dice, turn: usize) -> String {
    let last = MOST_VOTES - turn.min(1);
    let vote = |voter: usize| format!("Republic-of-{}\n", name(voter.min(last)));
    format!(
        "{MOST_VOTES}\n{}",
        String::from_iter((1..=MOST_VOTES).map(vote))
    )
}
