//! What the lines around the rows say: the size, the ends, the wall and the move rule.

use super::MOVES_LINE;
use super::ends::{GOAL, START, is_named};
use crate::maze::Moves;
use crate::{Error, Result};

#[derive(Clone, Default)]
pub(super) struct Header {
    /// From the lines that hold nothing else.
    pub(super) numbers: Vec<usize>,
    /// The start and then the goal, two numbers each.
    ends: Vec<usize>,
    /// The last line that gave numbers.
    pub(super) line: usize,
    /// The sign that a legend calls a wall, as in `0 = wall, 1 = free`.
    pub(super) wall: Option<String>,
    pub(super) moves: Option<Moves>,
}

impl Header {
    pub(super) fn add_text(&mut self, text: &str, line: usize) {
        let lower = text.trim().to_lowercase();
        let stated = || lower.strip_prefix(MOVES_LINE)?.trim().parse().ok();
        self.moves = self.moves.or_else(stated);
        let words = text.split(|c: char| c.is_whitespace() || ",;:=()\"".contains(c));
        let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
        let is_legend = text.contains('=') && words.first().is_some_and(|sign| sign.len() == 1);
        for (at, word) in words.iter().enumerate().filter(|(_, word)| word.len() > 2) {
            let rest = words[at + 1..].iter().take_while(|word| word.len() < 7);
            let pair: Vec<usize> = rest.filter_map(|word| word.parse().ok()).take(2).collect();
            let end = [START, GOAL].into_iter().find(|&end| is_named(end, word));
            if is_legend && ["wall", "pared", "paret", "muro", "mur"].contains(word) {
                self.wall = Some(words[at - 1].to_owned());
            } else if let Some(end) = end.filter(|_| !is_legend && pair.len() == 2) {
                let place = end * self.ends.len();
                self.ends.splice(place..place, pair);
                self.line = line;
            }
        }
    }

    /// The numbers that give the ends. Bare ones follow the size, which is checked.
    pub(super) fn ends(&self, (width, height): (u32, u32)) -> Result<Vec<usize>> {
        // A size may leave out the outer wall, or count only the rooms between walls.
        let is = |n: usize, side: u32| [side, side / 2, side.wrapping_sub(2)].contains(&(n as u32));
        let fits = |a, b| is(a, width) && is(b, height) || is(a, height) && is(b, width);
        let size: Vec<String> = self.numbers.iter().take(6).map(usize::to_string).collect();
        let (size, cause) = (
            size.join(" by "),
            "this is a ragged row, or a header that says",
        );
        let misfit = format!("{cause} {size} over {width} columns and {height} rows");
        let ends = match self.numbers[..] {
            [] | [1] => &[],
            [a, b, ref ends @ ..] | [1, a, b, ref ends @ ..] if fits(a, b) => ends,
            [a, ref ends @ ..] if is(a, height) && ends.len() % 4 == 0 => ends,
            _ => return Err(Error::new(misfit).at_line(self.line)),
        };
        Ok([ends, &self.ends].concat())
    }
}
