//! What the lines beside the rows say: a legend, a size, the ends, a move rule, or who knows what.

use super::cells::{has_word, lines, only_numbers};
use super::grid::Grid;
use super::sentence::{Role, Sentence};
use crate::Error;
use crate::maze::{Moves, Remarks, plain};

#[derive(Default)]
pub(super) struct Notes {
    pub(super) legend: Vec<(String, Role)>,
    /// A line that speaks of the maze's signs in words that are not understood.
    pub(super) strange_legend: Option<usize>,
    /// The numbers that are given as the start, and as the goal.
    pub(super) ends: [Vec<usize>; 2],
    /// Other pairs of numbers, which may be positions.
    pub(super) pairs: Vec<[usize; 2]>,
    /// The last line that gave any of these numbers.
    pub(super) line: usize,
    /// Numbers that stand where a size would, and are not the size.
    pub(super) misfit: Option<Error>,
    pub(super) moves: Option<Moves>,
    pub(super) remarks: Remarks,
}

impl Notes {
    pub(super) fn of(grid: &Grid) -> Self {
        let (mut notes, mut bare, mut awaited) = (Self::default(), Vec::new(), None);
        let (mut above, mut top) = (0, 0);
        for (line, text) in &grid.notes {
            let is_above = *line <= grid.span().0;
            let before = (notes.ends.concat().len(), notes.pairs.len(), bare.len());
            match (only_numbers(text), awaited) {
                (Some(numbers), Some(end)) if notes.ends[end as usize].len() < 2 => {
                    notes.ends[end as usize].extend(numbers);
                }
                (Some(numbers), _) => {
                    bare.extend(numbers);
                    (above, top) = if is_above {
                        (bare.len(), *line)
                    } else {
                        (above, top)
                    };
                }
                (None, _) => {
                    let role = notes.add_words(text, *line, grid);
                    awaited = role.filter(|_| text.trim_end().ends_with([':', '=', '[', '{', '(']));
                    let is_comment = text.trim_start().starts_with(['#', '/']);
                    let Remarks { above, below } = &mut notes.remarks;
                    if (is_comment || !grid.is_code)
                        && plain::stated_rule(text.as_bytes()).is_none()
                    {
                        [below, above][usize::from(is_above)].extend([text, "\n"]);
                    }
                }
            }
            if before != (notes.ends.concat().len(), notes.pairs.len(), bare.len()) {
                notes.line = *line;
            }
        }
        let (width, height) = grid.size();
        let rest = match bare[..] {
            [a, b, ref rest @ ..] if above > 1 && grid.has_size([a, b]) => rest,
            [_, a, b, ref rest @ ..] if above > 2 && grid.has_size([a, b]) => rest,
            [a, b] | [a, b, _] if above > 1 => {
                let cause = format!(
                    "{a} by {b} is not the size of the {width} columns and {height} rows below, so a row may be cut short or missing"
                );
                notes.misfit = Some(Error::new(cause).at_line(top));
                &[]
            }
            // One number more is a side, or a count of mazes.
            _ => &bare[bare.len() % 2..],
        };
        match *rest {
            [a, b, c, d] if notes.ends.concat().is_empty() => notes.ends = [vec![a, b], vec![c, d]],
            _ => notes.pairs.extend(rest.as_chunks().0),
        }
        notes
    }

    /// Only the ends that a text states in words, for a list that has no rows.
    pub(super) fn of_stated_ends(text: &str) -> Self {
        let (mut notes, grid) = (Self::default(), Grid::default());
        for (text, line) in lines(text).zip(1..).filter(|it| has_word(it.0)) {
            let before = notes.ends.concat().len();
            notes.add_numbers(&Sentence::new(text, &grid).names, &grid);
            notes.pairs.clear();
            if notes.ends.concat().len() > before {
                notes.line = line;
            }
        }
        notes
    }

    /// Returns the end that the line names last.
    fn add_words(&mut self, text: &str, line: usize, grid: &Grid) -> Option<Role> {
        let rule = plain::stated_rule(text.to_lowercase().as_bytes());
        self.moves = self.moves.or(rule);
        let sentence = Sentence::new(text, grid);
        if let Some(legend) = sentence.legend() {
            self.legend.extend(legend);
            return None;
        } else if sentence.may_be_a_legend() {
            self.strange_legend.get_or_insert(line);
        }
        self.add_numbers(&sentence.names, grid)
    }

    /// In `start, end = (0, 1), (2, 3)`, each end in turn takes two numbers. Returns the last end.
    fn add_numbers(&mut self, names: &[String], grid: &Grid) -> Option<Role> {
        let is_negative = |name: &String| name.parse::<isize>().is_ok_and(isize::is_negative);
        let is_moves = names.iter().any(is_negative);
        let (mut named, mut loose): (Vec<Role>, Vec<Option<usize>>) = Default::default();
        for name in names {
            let wanting = named.iter().find(|&&end| self.ends[end as usize].len() < 2);
            match (name.parse(), wanting) {
                (Ok(number), Some(&end)) => self.ends[end as usize].push(number),
                (number, _) => loose.push(number.ok().filter(|_| !is_moves)),
            }
            named.extend(Role::of(name).filter(|role| !role.is_ground()));
        }
        for run in loose.split(Option::is_none) {
            let numbers: Vec<usize> = run.iter().flatten().copied().collect();
            let pairs = numbers.as_chunks().0.iter();
            self.pairs
                .extend(pairs.filter(|&&pair| !grid.has_size(pair)));
        }
        named.pop()
    }

    /// Whether the legend gives this sign any role.
    pub(super) fn explains(&self, sign: &str) -> bool {
        self.legend.iter().any(|entry| entry.0 == sign)
    }

    /// Whether two numbers are given as the start, or as the goal.
    pub(super) fn states_an_end(&self) -> bool {
        self.ends.iter().any(|numbers| numbers.len() == 2)
    }

    /// The signs to which the legend gives this role.
    pub(super) fn signs(&self, role: Role) -> impl Iterator<Item = &str> {
        let entries = self.legend.iter().filter(move |entry| entry.1 == role);
        entries.map(|entry| entry.0.as_str())
    }
}
