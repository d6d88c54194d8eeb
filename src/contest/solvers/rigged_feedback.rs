//! Send every like to the server with the better lead and every dislike to the other. The better
//! lead then only grows, and it alone decides what an undecided user does.

use super::{LARGEST, MOST_NUMBERS};
use crate::contest::Scanner;
use crate::contest::fault::Result;

const LIKES: u8 = 1;
const FOLLOWS_THE_CROWD: u8 = 3;

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let users = input.number("the number of users", 0..=MOST_NUMBERS)?;
    let (mut total, mut lead) = (0, i64::MIN);
    for _server in 0..2 {
        let likes = input.number("a number of likes", 0..=LARGEST)?;
        let dislikes = input.number("a number of dislikes", 0..=LARGEST)?;
        total += likes;
        lead = lead.max(likes - dislikes);
    }
    for _ in 0..users {
        let user = input.number("a type of user", LIKES..=FOLLOWS_THE_CROWD)?;
        if user == LIKES || user == FOLLOWS_THE_CROWD && lead >= 0 {
            total += 1;
            lead += 1;
        }
    }
    Ok(total.to_string())
}
