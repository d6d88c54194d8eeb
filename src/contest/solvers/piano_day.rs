//! Count the leap years up to each end with three divisions, and subtract.

use super::LARGEST;
use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let first = input.number("the first year", 1..=LARGEST)?;
    let last = input.number("the last year", first..=LARGEST)?;
    let leap = leap_years_through(last) - leap_years_through(first - 1);
    let common = last - first + 1 - leap;
    Ok(format!("{common} {leap}"))
}

fn leap_years_through(year: i64) -> i64 {
    year / 4 - year / 100 + year / 400
}
