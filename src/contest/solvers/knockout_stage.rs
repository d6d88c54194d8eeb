//! Keep the teams in a queue: the first two play, and the winner goes to the back. The rounds then
//! take care of themselves.

use std::collections::VecDeque;

use super::{LARGEST, MOST_NAMES};
use crate::contest::Scanner;
use crate::contest::fault::{Found, Result};

pub(crate) struct Tournament {
    pub(crate) names: Vec<String>,
    /// Round by round.
    pub(crate) matches: Vec<Match>,
}

/// Teams are indices into the names.
pub(crate) struct Match {
    pub(crate) teams: [usize; 2],
    pub(crate) goals: [i64; 2],
}

impl Match {
    pub(crate) fn winner(&self) -> usize {
        self.teams[usize::from(self.goals[1] > self.goals[0])]
    }
}

impl Tournament {
    pub(crate) fn read(input: &mut Scanner) -> Result<Self> {
        let what = ("the number of teams (a power of two up to {})", MOST_NAMES);
        let count = input.parse(what, |word| {
            let count: usize = word.parse().ok()?;
            (count.is_power_of_two() && count <= MOST_NAMES).then_some(count)
        })?;
        let names = input.many(count, |input| input.word("the name of a team"))?;
        let mut queue: VecDeque<usize> = (0..count).collect();
        let mut matches = Vec::new();
        while let (Some(home), Some(away)) = (queue.pop_front(), queue.pop_front()) {
            let mut goals = || input.number("a number of goals", 0..=LARGEST);
            let (teams, goals) = ([home, away], [goals()?, goals()?]);
            if goals[0] == goals[1] {
                return Err(input.fault("a match with a winner", Found::Thing("a draw")));
            }
            let played = Match { teams, goals };
            queue.push_back(played.winner());
            matches.push(played);
        }
        Ok(Self { names, matches })
    }

    pub(crate) fn champion(&self) -> usize {
        self.matches.last().map_or(0, Match::winner)
    }
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    let mut tournament = Tournament::read(input)?;
    Ok(tournament.names.swap_remove(tournament.champion()))
}
