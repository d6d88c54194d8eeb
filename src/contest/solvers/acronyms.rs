//! Take the first letter of every word, and keep the capitals.

use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let phrase = input.line("a phrase")?;
    let words = phrase.split_whitespace();
    let initials = words.filter_map(|word| word.chars().next());
    Ok(initials.filter(|letter| letter.is_uppercase()).collect())
}
