//! Half of the bits are ones, and the string ends with its own first two characters.

use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let balanced = input.parse("a string of 0 and 1", |bits| {
        let count = |digit| bits.bytes().filter(|&bit| bit == digit).count();
        let (zeros, ones) = (count(b'0'), count(b'1'));
        (zeros + ones == bits.len()).then(|| zeros == ones && bits.ends_with(&bits[..2]))
    })?;
    Ok(if balanced { "EQUILIBRADA" } else { "ERROR" }.to_owned())
}
