//! Split the digits at each position, and look at the side that the position asks for.

use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let digits = input.parse("a number with 2, 4, ... 20 digits", |word| {
        // Going through a number drops leading zeros, which are not digits of it.
        let number = word.parse::<u64>().ok()?.to_string();
        let digits: Vec<u32> = number.chars().filter_map(|c| c.to_digit(10)).collect();
        digits.len().is_multiple_of(2).then_some(digits)
    })?;
    let score = |(index, digit): (usize, &u32)| {
        let (left, right) = (&digits[..index], &digits[index + 1..]);
        // Positions count from 1, so an even index is an odd position.
        if index.is_multiple_of(2) {
            3 * digit + right.iter().min().unwrap_or(&0)
        } else {
            2 * digit + left.iter().max().unwrap_or(&0)
        }
    };
    let total: u32 = digits.iter().enumerate().map(score).sum();
    Ok(total.to_string())
}
