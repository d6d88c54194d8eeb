//! Sort by code, so that equal codes form runs; the first run of one wins.

use super::MOST_NAMES;
use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let count = input.number("the number of people", 0..=MOST_NAMES)?;
    let mut entries = input.many(count, |input| {
        Ok((input.integer("a code")?, input.word("a name")?))
    })?;
    entries.sort_unstable_by_key(|&(code, _)| code);
    let mut runs = entries.chunk_by(|a, b| a.0 == b.0);
    Ok(match runs.find(|run| run.len() == 1) {
        Some([(_, name)]) => name.clone(),
        _ => "-1".to_owned(),
    })
}
