//! 0/1 matrices, a row to a line, with whatever people put around them.

use super::ends::{MARKED, Sheet};
use super::fields::{cells, fields, is_blank};
use super::lines::Lines;
use super::prose::{has_word, is_rule, numbers_in, stated_moves, uncommented};
use super::rows::{Rows, fits_size, usual_width};
use crate::Result;
use crate::maze::Moves;

/// What the head of the file says about its shape.
struct Layout {
    /// How many lines stand above the rows.
    preamble: usize,
    /// Cells to a line, its label included.
    width: usize,
    /// Whether each row opens with its own number.
    labelled: bool,
}

pub(super) fn read(mut lines: Lines<'_>, sample: &[&str]) -> Result<Sheet> {
    let sample: Vec<&str> = sample.iter().filter_map(|line| content(line)).collect();
    let Layout {
        mut preamble,
        width,
        labelled,
    } = Layout::of(&sample);
    let label = usize::from(labelled);
    let (mut rows, mut moves, mut has_bits) = (Rows::of_width(width - label), Moves::Eight, false);
    while let Some((number, line)) = lines.next_line()? {
        let Some(line) = content(line) else {
            continue;
        };
        if preamble > 0 {
            preamble -= 1;
            moves = stated_moves(line).unwrap_or(moves);
            match numbers_in(line).filter(|_| !is_headings(line)) {
                Some(numbers) => rows.header(&numbers, number)?,
                None => rows.text(line, number),
            }
            continue;
        }
        match cells(line) {
            row if is_text(line, row.as_deref().unwrap_or_default()) => rows.text(line, number),
            row => {
                let row = row.map_err(|error| error.at_line(number))?;
                has_bits = has_bits || row.iter().any(|&cell| cell != MARKED);
                rows.push(&row[label..], number)?;
            }
        }
    }
    if has_bits { rows } else { Rows::default() }.finish(moves)
}

/// What a line has to say, if anything.
fn content(line: &str) -> Option<&str> {
    Some(uncommented(line)).filter(|line| !is_blank(line) && !is_rule(line))
}

/// A row with an empty cell is refused later, with its line.
fn cells_of(line: &str) -> Vec<u8> {
    cells(line).unwrap_or_default()
}

/// Words, and not a row that has a word or two for marks.
fn is_text(line: &str, cells: &[u8]) -> bool {
    let unknown = cells.iter().filter(|&&cell| cell == MARKED).count();
    let is_doubtful = unknown * 3 > cells.len() || cells.is_empty() || line.contains([':', '=']);
    let is_short_words = || {
        unknown > 1
            && fields(line).count() == unknown
            && fields(line).all(|field| field.len() > 1 && field.chars().all(char::is_alphabetic))
    };
    is_doubtful && (has_word(line) || is_short_words())
}

/// A spreadsheet's headings: `1,2,3`, `0,1,2,3,4`, `A,B,C` or `c1,c2`.
fn is_headings(line: &str) -> bool {
    let names: Vec<&str> = fields(line).filter(|name| !name.is_empty()).collect();
    let is_lettered = names.len() > 2
        && names
            .iter()
            .zip(b'a'..=b'z')
            .all(|(name, letter)| name.as_bytes().eq_ignore_ascii_case(&[letter]));
    let is_named = |name: &&str| {
        name.starts_with(char::is_alphabetic) && name.ends_with(|c: char| c.is_ascii_digit())
    };
    // `0 1 2 3` could as well be a row with its two ends marked.
    let is_numbered = counts_up(&names) && names.len() > if names[0] == "0" { 4 } else { 2 };
    is_lettered || is_numbered || names.iter().all(is_named)
}

/// Whether these are 0, 1, 2 and so on, or the same from 1.
fn counts_up(names: &[&str]) -> bool {
    let counts_from = |first: usize| {
        names
            .iter()
            .zip(first..)
            .all(|(name, number)| name.trim_end_matches([':', ')']).parse() == Ok(number))
    };
    !names.is_empty() && (counts_from(0) || counts_from(1))
}

impl Layout {
    fn of(lines: &[&str]) -> Self {
        let is_words = |line: &&str| is_text(line, &cells_of(line));
        let top = lines
            .iter()
            .take_while(|line| is_words(line) || is_headings(line))
            .count();
        let rest: Vec<&str> = lines[top..]
            .iter()
            .copied()
            .filter(|line| !is_words(line))
            .collect();
        let width = usual_width(
            rest.iter()
                .map(|line| cells_of(line).len())
                .filter(|&width| width > 0),
        );

        // Over a maze as narrow as itself, a header shows by holding no bits and by being right.
        let is_size = |line: &str| {
            numbers_in(line).is_some_and(|size| {
                let row = cells_of(line);
                let is_right = row.iter().any(|&cell| cell >= MARKED)
                    && fits_size(&size, width, rest.len() - 1);
                !row.is_empty()
                    && size.len() <= 2
                    && !size.contains(&0)
                    && (row.len() != width || is_right)
            })
        };
        let is_sized = rest.first().is_some_and(|line| is_size(line));
        let is_more_numbers = |line: &str| {
            is_sized
                && numbers_in(line).is_some()
                && cells(line).is_ok_and(|row| row.len() != width)
        };
        let is_preamble =
            |line: &&&str| is_words(line) || is_headings(line) || is_more_numbers(line);
        let after_size = top + usize::from(is_sized);
        let preamble = after_size + lines[after_size..].iter().take_while(is_preamble).count();

        let headers = lines[top..preamble].iter().filter(|line| !is_words(line));
        let body = rest[headers.count()..].iter();
        let firsts: Vec<&str> = body.filter_map(|line| fields(line).next()).collect();
        let heads_one_fewer = |line: &&str| {
            is_headings(line) && fields(line).filter(|name| !name.is_empty()).count() + 1 == width
        };
        let is_telling = firsts.len() > 3 || lines[..preamble].iter().any(heads_one_fewer);
        Self {
            preamble,
            width,
            labelled: width > 1 && is_telling && counts_up(&firsts),
        }
    }
}
