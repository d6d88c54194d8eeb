//! Count the votes in a hash map; the answer is the only name with the top count, if there is one.

use std::collections::HashMap;

use super::MOST_NAMES;
use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let count = input.number("the number of votes", 1..=MOST_NAMES)?;
    let mut votes = HashMap::<String, usize>::new();
    for _ in 0..count {
        *votes.entry(input.word("a vote")?).or_default() += 1;
    }
    let most = votes.values().copied().max();
    let mut leaders = votes.into_iter().filter(|(_, count)| Some(*count) == most);
    Ok(match (leaders.next(), leaders.next()) {
        (Some((winner, _)), None) => winner,
        _ => "EMPATE".to_owned(),
    })
}
