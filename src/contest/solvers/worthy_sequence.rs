//! For every pair of neighbours, "the sign changes" and "the size grows" must be both true or both
//! false.

use super::MOST_NUMBERS;
use crate::contest::Scanner;
use crate::contest::fault::{Found, Result};

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let count = input.number("the length of the sequence", 0..=MOST_NUMBERS)?;
    let terms = input.many(count, |input| match input.integer("a term")? {
        0 => Err(input.fault("a term other than 0, which has no sign", Found::Unsaid)),
        term => Ok(term),
    })?;
    let worthy = terms.windows(2).all(|pair| {
        let changes_sign = pair[0].is_negative() != pair[1].is_negative();
        let grows = pair[1].unsigned_abs() > pair[0].unsigned_abs();
        changes_sign == grows
    });
    Ok(if worthy { "CORRECTA" } else { "INCORRECTA" }.to_owned())
}
