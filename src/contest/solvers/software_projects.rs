//! A set of skills is six bits. Pool the developers' sets into one; a project is possible when it
//! needs no bit outside the pool.

use super::MOST_NAMES;
use crate::contest::Scanner;
use crate::contest::fault::{Found, Result};
use crate::text;

pub(in crate::contest) const SKILLS: [&str; 6] = [
    "FRONTEND",
    "BACKEND",
    "FULLSTACK",
    "UI/UX",
    "DATABASE",
    "SECURITY",
];

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let mut pool = 0;
    for _ in 0..input.number("the number of developers", 0..=MOST_NAMES)? {
        pool |= skills(input, "a developer")?;
    }
    let projects = input.number("the number of projects", 1..=MOST_NAMES)?;
    let verdicts = input.many(projects, |input| {
        let missing = skills(input, "a project")? & !pool;
        Ok(if missing == 0 { "POSIBLE" } else { "IMPOSIBLE" })
    })?;
    Ok(verdicts.join("\n"))
}

/// The set of skills on the next line, whose first word is a name.
fn skills(input: &mut Scanner, what: &'static str) -> Result<u8> {
    let line = input.line(what)?;
    line.split_whitespace().skip(1).try_fold(0, |set, word| {
        let is_named = |skill: &&str| skill.eq_ignore_ascii_case(word);
        let bit = SKILLS.iter().position(is_named).ok_or_else(|| {
            let (skills, found) = (SKILLS.join(", "), text::quoted(word));
            input.fault(("a skill ({})", skills), Found::Word(found))
        })?;
        Ok(set | 1 << bit)
    })
}
