//! One beak and two legs a duck, whatever the story says about the drawer.

use super::LARGEST;
use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let ducks = input.number("the number of ducks", 0..=LARGEST)?;
    Ok(format!("{ducks} {}", 2 * ducks))
}
