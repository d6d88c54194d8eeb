//! Sort by (points, goal difference, goals); level teams then sit side by side, so only the first
//! Q pairs of neighbours can spoil the result.

use std::cmp::{Ordering, Reverse};

use super::{LARGEST, LONGEST_SIDE};
use crate::contest::Scanner;
use crate::contest::fault::{Found, Result};

/// The fields are in the order in which they break ties.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Record {
    points: i64,
    difference: i64,
    scored: i64,
}

impl Record {
    fn add(&mut self, scored: i64, conceded: i64) {
        self.points += match scored.cmp(&conceded) {
            Ordering::Greater => 3,
            Ordering::Equal => 1,
            Ordering::Less => 0,
        };
        self.difference += scored - conceded;
        self.scored += scored;
    }
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let teams = input.number("the number of teams", 1..=LONGEST_SIDE)?;
    let places = input.number("the number of teams that qualify", 1..=teams)?;
    let mut records = vec![Record::default(); teams];
    for _ in 0..teams * (teams - 1) / 2 {
        let home = input.number("a team", 1..=teams)?;
        let away = input.number("a team", 1..=teams)?;
        if home == away {
            return Err(input.fault("two teams", Found::Twice(home)));
        }
        let home_goals = input.number("a number of goals", 0..=LARGEST)?;
        let away_goals = input.number("a number of goals", 0..=LARGEST)?;
        records[home - 1].add(home_goals, away_goals);
        records[away - 1].add(away_goals, home_goals);
    }

    let mut table: Vec<(Record, usize)> = records.into_iter().zip(1..).collect();
    table.sort_by_key(|&(record, _)| Reverse(record));
    let mut neighbours = table.windows(2).take(places);
    if neighbours.any(|pair| pair[0].0 == pair[1].0) {
        return Ok("EMPATE".to_owned());
    }
    let qualified = table[..places].iter().map(|(_, team)| team.to_string());
    Ok(qualified.collect::<Vec<_>>().join(" "))
}
