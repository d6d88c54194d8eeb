//! Two sets tell the whole game: the letters still hidden, and the letters already tried.

use std::collections::BTreeSet;

use crate::contest::Scanner;
use crate::contest::fault::Result;

pub(crate) const FATAL_MISSES: usize = 7;

pub(crate) struct Game {
    pub(crate) secret: String,
    pub(crate) guesses: Vec<char>,
    /// What came of each guess, until the game stopped.
    pub(crate) outcomes: Vec<Outcome>,
    pub(crate) ending: Ending,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Outcome {
    Hit,
    Miss,
    Repeat,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Ending {
    Saved,
    Hanged,
    Unfinished,
}

impl Ending {
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Saved => "SALVADO",
            Self::Hanged => "AHORCADO",
            Self::Unfinished => "COLGANDO",
        }
    }
}

impl Game {
    pub(crate) fn read(input: &mut Scanner) -> Result<Self> {
        let secret = input.line("a secret word")?;
        let guesses: Vec<char> = letters(&input.next_line("a line of guesses")?).collect();

        let (mut hidden, mut tried) = (BTreeSet::new(), BTreeSet::new());
        hidden.extend(letters(&secret));
        let (mut outcomes, mut misses, mut ending) = (Vec::new(), 0, Ending::Unfinished);
        for guess in &guesses {
            outcomes.push(if !tried.insert(guess) {
                Outcome::Repeat
            } else if hidden.remove(guess) {
                Outcome::Hit
            } else {
                misses += 1;
                Outcome::Miss
            });
            ending = match misses {
                FATAL_MISSES => Ending::Hanged,
                _ if hidden.is_empty() => Ending::Saved,
                _ => continue,
            };
            break;
        }
        Ok(Self {
            secret,
            guesses,
            outcomes,
            ending,
        })
    }
}

fn letters(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|c| !c.is_whitespace())
}

pub(in crate::contest) fn solve(input: &mut Scanner) -> Result<String> {
    Ok(Game::read(input)?.ending.word().to_owned())
}
