//! Text with a row to a line, among titles, headers and legends.
//!
//! The lines that have no words show how cells are parted, and which signs the maze is made of.
//! Any line that is mostly those signs is a row, however else it looks.

use super::cells::{QUOTES, characters, fields, has_word, is_one_cell, only_numbers, spelling};
use super::ends::is_end;
use super::grid::{Grid, usual};
use super::lines::Lines;
use crate::{Error, Result, text};

struct Shape {
    /// Characters to a cell: 2 when a space follows each. None when separators part the cells.
    pitch: Option<usize>,
    /// Cells to a row, its label included.
    width: usize,
    /// The rows in the file's head.
    height: usize,
    /// The signs that more than one row has.
    familiar: Vec<String>,
    /// Whether each row opens with its own number.
    is_labelled: bool,
}

pub(super) fn read(mut lines: Lines<'_>, sample: &[&str]) -> Result<Grid> {
    let (shape, mut grid) = (Shape::of(sample), Grid::default());
    grid.is_separated = shape.pitch.is_none();
    let (mut text_below, mut empty_line) = (None, None);
    while let Some((number, line)) = lines.next_line()? {
        let (line, is_above) = (bare(line), grid.rows.is_empty());
        let cells = cells(line, shape.pitch);
        let is_blank = drawn(&cells) == 0;
        if is_blank && (grid.is_separated || cells.len() < shape.width) {
            empty_line = empty_line.or((!is_above).then_some(number));
        } else if is_above && grid.is_separated && is_headings(line) {
            continue;
        } else if (is_above || grid.sign("0").or(grid.sign("1")).is_none())
            && let Some(numbers) = shape.header(line, &cells)
        {
            grid.header.numbers.extend(numbers);
            grid.header.line = number;
        } else if let Some(width) = shape.row_in(line, &cells, number)? {
            if let Some(line) = text_below {
                let cause = "this is no row, and yet more rows follow; a file holds one maze";
                return Err(Error::new(cause).at_line(line));
            }
            let row = cells[shape.is_labelled.into()..width].iter();
            grid.push(row.copied(), number)?;
            grid.empty_line = empty_line;
        } else if !line.contains("|-") {
            // That is the rule in a Markdown table, and may stand between rows.
            grid.header.add_text(line, number);
            text_below = text_below.or((!is_above).then_some(number));
        }
    }
    Ok(grid)
}

/// A line without the comment after its bits, or the quotes of a row that is written as a string.
fn bare(line: &str) -> &str {
    let (code, comment) = line.split_at(line.find(['#', '/']).unwrap_or(0));
    let is_remark = code.ends_with(' ') && code.contains(['0', '1']) && has_word(comment);
    let line = if is_remark { code } else { line };
    let string = line.trim().trim_end_matches([',', ';', '+', ' ']);
    let opened = string.strip_prefix(QUOTES);
    let inside = opened.and_then(|rest| rest.strip_suffix(QUOTES));
    inside.filter(|row| !row.contains(QUOTES)).unwrap_or(line)
}

fn cells(line: &str, pitch: Option<usize>) -> Vec<&str> {
    let packed = |pitch| characters(line.trim_end_matches([',', ';'])).step_by(pitch);
    pitch.map_or_else(|| fields(line).collect(), |pitch| packed(pitch).collect())
}

fn drawn(cells: &[&str]) -> usize {
    cells.iter().filter(|cell| !cell.trim().is_empty()).count()
}

/// A spreadsheet's headings: `1,2,3`, `0,1,2,3`, `,0,1,2`, `A,B,C` or `c1,c2`.
fn is_headings(line: &str) -> bool {
    let names: Vec<&str> = fields(line).filter(|name| !name.is_empty()).collect();
    let is_lettered = "abcdefghijklmnopqrstuvwxyz".starts_with(&names.concat().to_lowercase());
    // `0 1 2` could as well be a row with a mark in it.
    let is_numbered = counts_up(&names) && (!line.ends_with('2') || line.starts_with(','));
    let is_named =
        |name: &&str| name.starts_with(char::is_alphabetic) && name.ends_with(char::is_numeric);
    names.len() > 2 && (is_lettered || is_numbered) || names.iter().all(is_named)
}

/// Whether these are 0, 1, 2 and so on, or the same from 1.
fn counts_up(names: &[&str]) -> bool {
    let number = |name: &&str| name.trim_end_matches([':', ')']).parse().ok();
    let numbers = || names.iter().map(number);
    (0..=1).any(|from| numbers().eq((from..from + names.len()).map(Some)))
}

/// A line that may only set others off, such as `=====`, or may be a wall.
fn is_rule(line: &str) -> bool {
    let is_same = |c: char| !c.is_alphanumeric() && line.trim().starts_with(c);
    line.trim().chars().all(is_same) || line.starts_with("|-")
}

/// The signs that stand in more than one of these rows, or that mazes are usually made of.
fn familiar(rows: &[&str], pitch: Option<usize>) -> Vec<String> {
    let mut signs: Vec<String> = Vec::new();
    for row in rows {
        let mut cells = cells(row, pitch);
        cells.sort_unstable();
        cells.dedup();
        cells.retain(|cell| !cell.trim().is_empty());
        signs.extend(cells.into_iter().map(|cell| spelling(cell).into_owned()));
    }
    signs.sort_unstable();
    let is_familiar = |same: &&[String]| same.len() > 1 || "0 1 . # |".contains(&same[0]);
    let runs = signs.chunk_by(String::eq).filter(is_familiar);
    runs.map(|same| same[0].clone()).collect()
}

impl Shape {
    fn of(sample: &[&str]) -> Self {
        // A size, or a rule, could outvote the rows of a small maze.
        let is_size = |line: &str| {
            only_numbers(line).is_some_and(|size| size.len() < 3)
                && line.contains(|c| ('2'..='9').contains(&c))
        };
        let is_wordy = |line: &str| {
            has_word(line) && fields(line).any(|cell| !is_one_cell(cell) && !is_end(cell))
        };
        let mut rows: Vec<&str> = sample.iter().take(200).map(|line| bare(line)).collect();
        rows.retain(|line| {
            !is_wordy(line) && !is_size(line) && line.contains(|c| c != ',' && c != ';')
        });
        let is_parted = |line: &&str| fields(line).all(|cell| is_one_cell(cell) || is_end(cell));
        let (parted, mut solid): (Vec<&str>, Vec<&str>) = rows.iter().copied().partition(is_parted);
        let mut signs = familiar(&parted, None);
        let is_stray =
            |line: &str| is_rule(line) || line.replace(' ', "").chars().all(char::is_alphabetic);
        solid.retain(|line| !is_stray(line) || signs.iter().any(|sign| line.contains(sign)));
        signs.retain(|sign| !is_end(sign));

        // Spaces part cells only in a maze that has a floor of its own to write between them.
        let counts = || parted.iter().map(|line| fields(line).count());
        let is_even = counts().min() == counts().max();
        let is_floor = |sign: &String| is_even && "0 1 .".contains(sign);
        let is_sure =
            |line: &&str| line.contains([',', ';']) || rows.len() == 1 && fields(line).all(is_end);
        let has_floor = signs.len() > 1 || signs.iter().any(is_floor) || parted.iter().any(is_sure);
        let is_spaced = |line: &&str| line.chars().skip(1).step_by(2).all(char::is_whitespace);
        let is_wide = rows.iter().any(|line| line.trim().len() > 4) && rows.iter().all(is_spaced);
        let pitch =
            (!has_floor || parted.len() <= 3 * solid.len()).then_some(1 + usize::from(is_wide));
        let is_indexed = |line: &&str| line.starts_with([',', ';']) && is_headings(line);
        let has_corner = parted.iter().any(is_indexed);
        if pitch.is_none() {
            rows.retain(|line| is_parted(line) && !is_headings(line));
        }
        let width = usual(rows.iter().map(|line| cells(line, pitch).len()));
        let firsts: Vec<&str> = rows.iter().filter_map(|line| fields(line).next()).collect();
        let is_labelled =
            pitch.is_none() && width > 1 && (has_corner || rows.len() > 3) && counts_up(&firsts);
        Self {
            pitch,
            width,
            height: rows.len(),
            familiar: familiar(&rows, pitch),
            is_labelled,
        }
    }

    fn known(&self, cells: &[&str]) -> usize {
        let signs = cells.iter().map(|cell| spelling(cell));
        let is_familiar = |sign: &str| self.familiar.iter().any(|it| it == sign);
        signs.filter(|sign| is_familiar(sign)).count()
    }

    /// The numbers of a line above the rows that cannot be a row. A legend may follow a size that
    /// has an `x` in it, as in `10x10* o12`.
    fn header(&self, line: &str, cells: &[&str]) -> Option<Vec<usize>> {
        let size = line.split(|c: char| !c.is_ascii_digit() && c != 'x').next();
        let size = size.and_then(only_numbers).filter(|size| size.len() == 2);
        let numbers = only_numbers(line).or(size)?;
        let is_foreign = self.known(cells) < drawn(cells);
        let is_size = numbers.iter().any(|&n| n.min(199) == self.height) || self.pitch.is_some();
        match cells.len() == self.width {
            true => is_foreign && is_size && numbers.len() < 3,
            false => is_foreign || numbers.len() < 3,
        }
        .then_some(numbers)
    }

    /// How many of a line's cells are a row; none if it is text. A remark may follow a row.
    fn row_in(&self, line: &str, cells: &[&str], number: usize) -> Result<Option<usize>> {
        let refuse = |cause: String| Err(Error::new(cause).at_line(number));
        let is_whole = cells.len() == self.width;
        if !has_word(line) {
            if self.pitch.is_some() && line.trim_end().contains('\t') {
                return refuse("a tab could stand for any number of cells; use spaces".into());
            }
            let is_underline = is_rule(line) && line.contains(['-', '=']) && !is_whole;
            let is_marks = cells.iter().all(|it| it.trim().is_empty() || is_end(it));
            let is_cells = is_whole && !is_rule(line) && cells.iter().all(|it| is_one_cell(it));
            let is_row = is_marks || is_cells || !is_underline && self.known(cells) > 0;
            return Ok(is_row.then_some(cells.len()));
        }
        let (head, remark) = cells.split_at(self.width.min(cells.len()));
        let is_parted = self.pitch.is_none() || remark.first().is_some_and(|cell| *cell == " ");
        if head.len() > 2 && self.known(head) == drawn(head) && drawn(head) > 0 && is_parted {
            return Ok(Some(head.len()));
        }
        let marks = cells.iter().filter(|it| it.len() > 1 && is_end(it)).count();
        let thirds = (self.known(cells) + marks) * 3 / drawn(cells).max(1);
        let is_row = thirds > 1 || thirds == 1 && is_whole && !line.contains([':', '=']);
        let mut foreign = cells.split(|cell| self.known(&[cell]) > 0 || cell.trim().is_empty());
        match foreign.find(|run| has_word(&run.concat())) {
            Some(word) if is_row && self.pitch.is_some() => {
                let word = text::quoted(&word.concat());
                refuse(format!("this row has {word} in it; a mark is one letter"))
            }
            _ => Ok(is_row.then_some(cells.len())),
        }
    }
}
