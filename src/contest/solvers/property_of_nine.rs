//! Sort the digits once, and read them as a number in each direction. Leading zeros vanish by
//! themselves.

use crate::contest::Scanner;
use crate::contest::fault::Result;

/// Any order of these nineteen digits still fits 64 bits.
const LARGEST: u64 = 10_u64.pow(19) - 1;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let number = input.number("a number", 1..=LARGEST)?;
    let mut digits = number.to_string().into_bytes();
    digits.sort_unstable();
    let append = |number: u64, digit: &u8| 10 * number + u64::from(digit - b'0');
    let (high, low) = (
        digits.iter().rfold(0, append),
        digits.iter().fold(0, append),
    );
    let difference = high - low;
    let ninth = difference / 9;
    Ok(format!("{high} - {low} = {difference} = {ninth} x 9"))
}
