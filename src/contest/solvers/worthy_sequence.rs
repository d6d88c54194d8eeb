//! For every pair of neighbours, "the sign changes" and "the size grows" must be both true or both
//! false.

use std::num::NonZeroI64;

use super::MOST_NUMBERS;
use crate::Result;
use crate::contest::Scanner;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let count = input.number("the length of the sequence", 0..=MOST_NUMBERS)?;
    let terms: Vec<NonZeroI64> = input.many(count, |input| {
        input.parse("a whole number other than 0", |word| word.parse().ok())
    })?;
    let worthy = terms.windows(2).all(|pair| {
        let changes_sign = pair[0].is_negative() != pair[1].is_negative();
        let grows = pair[1].unsigned_abs() > pair[0].unsigned_abs();
        changes_sign == grows
    });
    Ok(if worthy { "CORRECTA" } else { "INCORRECTA" }.to_owned())
}
