//! Take the six quotas from the total; what is left goes to the play-off.

use super::LARGEST;
use crate::contest::Scanner;
use crate::contest::fault::Result;

const CONFEDERATIONS: usize = 6;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let mut left = input.number("the number of places", 0..=LARGEST)?;
    for _ in 0..CONFEDERATIONS {
        left -= input.number("a quota that fits the places left", 0..=left)?;
    }
    Ok(left.to_string())
}
