//! Drawings: `#` is a wall, and a dot or a space is floor. Spaces are cells, so rows are never
//! trimmed to less than the maze's width.

use super::ends::{Sheet, marked};
use super::lines::{Lines, has_word};
use super::rows::{Rows, size_in};
use crate::maze::{FLOOR, Moves, WALL};
use crate::{Error, Result};

const WALLS: [char; 2] = ['#', '█'];
const SEPARATORS: [char; 4] = [' ', ',', ';', '\t'];

/// Whether, titles and comments aside, walls and dots outnumber zeros and ones.
pub(super) fn recognises(sample: &[&str]) -> bool {
    let body = || {
        sample
            .iter()
            .filter(|line| !is_title(line) && size_in(line).is_none_or(|size| size.len() == 1))
    };
    let count = |signs: &[char]| {
        body()
            .map(|line| line.matches(signs).count())
            .sum::<usize>()
    };
    let bits = count(&['0', '1', 'Ø']);
    // Above a small matrix, a comment's rule of `#` could outnumber it; but it has no floor.
    let is_mixed = |line: &&&str| {
        line.contains(WALLS) && line.trim_matches(WALLS).contains(|c| !WALLS.contains(&c))
    };
    let has_rows = bits == 0 || body().any(|line| is_mixed(&line));
    has_rows && count(&['#', '█', '.']) > bits && (bits == 0 || count(&WALLS) > 0)
}

fn is_title(line: &str) -> bool {
    has_word(line)
}

pub(super) fn read(mut lines: Lines<'_>, sample: &[&str]) -> Result<Sheet> {
    let is_row =
        |line: &&str| !is_title(line) && size_in(line).is_none() && !line.trim().is_empty();
    let body: Vec<&str> = sample.iter().copied().filter(is_row).collect();
    let dotted = body.iter().any(|line| line.contains('.'));
    let is_spaced = |line: &&str| {
        line.trim()
            .chars()
            .skip(1)
            .step_by(2)
            .all(|c| SEPARATORS.contains(&c))
    };
    let spacing = if dotted && body.iter().all(is_spaced) {
        2
    } else {
        1
    };
    // Where dots are the floor, spaces around the rows are only a margin.
    let has_margin = dotted
        && body
            .iter()
            .all(|line| spacing == 2 || !line.trim().contains(' '))
        && body
            .windows(2)
            .all(|pair| pair[0].trim().chars().count() == pair[1].trim().chars().count());
    // Spaces that follow every row are padding, which must not open a corridor down the outside.
    let is_walled =
        |line: &&str| line.trim_end().chars().count() == body[0].trim_end().chars().count();
    let is_padded = body.len() > 2
        && body.iter().filter(|line| !is_walled(line)).count() <= 1
        && body.iter().all(|line| line.ends_with(' '));
    let width = body.first().map_or(0, |line| {
        if is_padded { line.trim_end() } else { line }
            .chars()
            .count()
    });

    let mut rows = Rows::default();
    while let Some((number, line)) = lines.next_line()? {
        let is_gap = line.trim().is_empty() && (has_margin || line.chars().count() != width);
        if is_gap || rows.is_empty() && is_title(line) {
            continue;
        }
        if let Some(size) = size_in(line).filter(|_| rows.is_empty()) {
            rows.declare(&size, number)?;
            continue;
        }
        let line = if has_margin { line.trim() } else { line };
        let mut row: Vec<u8> = line.chars().step_by(spacing).map(cell).collect();
        if !has_margin && line.trim_end().chars().count() <= width {
            row.truncate(width);
        }
        if line.contains('\t') && spacing == 1 {
            return Err(
                Error::new("a tab could stand for any number of cells; use spaces").at_line(number),
            );
        }
        rows.push(&row, number)?;
    }
    rows.finish(Moves::Four)
}

fn cell(sign: char) -> u8 {
    match sign {
        '#' | '█' => WALL,
        ' ' | '.' => FLOOR,
        mark => marked(mark.encode_utf8(&mut [0; 4])),
    }
}
