//! Text with a row to a line, among titles, headers and legends.
//!
//! The lines that have no words show how cells are separated, and which signs the maze is made of.
//! Any line that is mostly those signs is a row, and rows that follow each other make a grid.

use super::cells::{
    QUOTES, characters, fields, has_word, is_one_cell, lines, only_numbers, spelling,
};
use super::ends::is_end;
use super::grid::{Grid, usual};
use crate::maze::ReadOptions;
use crate::{Error, Result};

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Empty,
    /// Its first so many cells. A remark may follow them.
    Row(usize),
    Note,
    /// A spreadsheet's headings, or the rule in a Markdown table.
    Dressing,
}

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
    /// Whether its walls are lines, so that a row may be a lone `-`, or empty.
    is_strokes: bool,
}

/// Each run of rows, with the notes that stand above it. Those at the end go with the last.
pub(super) fn read(text: &str) -> Result<Vec<Grid>> {
    let all: Vec<&str> = lines(text).collect();
    let shape = Shape::of(&all);
    let mut kinds = shape.kinds(&all)?;
    let is_row = |kind: &Line| matches!(kind, Line::Row(_));
    let is_double_spaced = kinds.windows(2).all(|pair| !pair.iter().all(is_row));
    // A line of `#` above and below a title is no maze.
    let is_banner = |at: usize| {
        is_rule(all[at])
            && [at.wrapping_sub(1), at + 1]
                .iter()
                .all(|&it| !kinds.get(it).is_some_and(is_row))
    };
    let banners: Vec<usize> = (0..all.len())
        .filter(|&at| !is_double_spaced && is_banner(at))
        .collect();
    for at in banners {
        kinds[at] = if is_row(&kinds[at]) {
            Line::Note
        } else {
            kinds[at]
        };
    }
    let (mut grids, mut grid, mut is_parted) = (Vec::new(), shape.grid(), false);
    for ((line, kind), number) in all.iter().zip(kinds).zip(1..) {
        match kind {
            Line::Row(width) => {
                if is_parted && !grid.rows.is_empty() {
                    let mut next = shape.grid();
                    let last = grid.span().1;
                    next.notes = grid.notes.extract_if(.., |note| note.0 > last).collect();
                    grids.push(std::mem::replace(&mut grid, next));
                }
                is_parted = false;
                shape.push(&mut grid, line, width, number)?;
            }
            Line::Note => {
                is_parted = true;
                grid.note(number, line);
            }
            Line::Empty => is_parted |= !is_double_spaced,
            Line::Dressing => {}
        }
        if grids.len() == 99 {
            break;
        }
    }
    grids.extend(Some(grid).filter(|grid| !grid.rows.is_empty()));
    Ok(grids)
}

/// The grid on the lines that the options name, with the notes next to it.
pub(super) fn within(text: &str, options: ReadOptions) -> Result<Grid> {
    let (first, last) = options.lines.unwrap_or_default();
    let all: Vec<&str> = lines(text).collect();
    let no_rows = || Error::new(format!("lines {first} to {last} hold no rows of a maze"));
    let part = all
        .get(first.wrapping_sub(1)..last.min(all.len()))
        .ok_or_else(no_rows)?;
    let (shape, kinds) = (Shape::of(part), Shape::of(&all).kinds(&all)?);
    let is_row = |at: &usize| matches!(kinds[*at], Line::Row(_));
    let top = (0..first - 1).rfind(is_row).map_or(0, |at| at + 1);
    let bottom = (last..all.len()).find(is_row).map_or(all.len(), |_| last);
    let mut grid = shape.grid();
    (top..first - 1).for_each(|at| grid.note(at + 1, all[at]));
    let has_blanks = shape.pitch.is_some() && part.iter().any(|line| line.trim().contains(' '));
    for ((line, kind), number) in part.iter().zip(shape.kinds(part)?).zip(first..) {
        match kind {
            Line::Row(width) => shape.push(&mut grid, line, width, number)?,
            Line::Empty if has_blanks => grid.push([].into_iter(), number)?,
            _ => grid.note(number, line),
        }
    }
    (last..bottom).for_each(|at| grid.note(at + 1, all[at]));
    Some(grid)
        .filter(|grid| !grid.rows.is_empty())
        .ok_or_else(no_rows)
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
    line.trim().chars().all(is_same) || is_ruling(line)
}

/// A line between the rows of a Markdown table or a boxed one.
fn is_ruling(line: &str) -> bool {
    line.len() > 2
        && line.contains('-')
        && line.starts_with(['|', '+'])
        && line.chars().all(|c| "|+-:".contains(c))
}

/// Whether a line of letters is a row like its neighbour: as long, and mostly of the same signs.
fn is_like(line: &str, other: &str) -> bool {
    let is_solid = |line: &str| !line.contains(' ');
    let shared = || line.chars().filter(|&c| other.contains(c)).count();
    line.len() == other.len() && is_solid(line) && is_solid(other) && 3 * shared() > 2 * line.len()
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
    fn of(all: &[&str]) -> Self {
        // A size, or a rule, could outvote the rows of a small maze.
        let is_size = |line: &str| {
            only_numbers(line)
                .is_some_and(|size| size.len() == 2 || size.len() == 1 && size[0] < 1000)
                && line.contains(|c| ('2'..='9').contains(&c))
        };
        let is_wordy = |line: &str| {
            has_word(line) && fields(line).any(|cell| !is_one_cell(cell) && !is_end(cell))
        };
        let sample = all.iter().filter(|line| !line.trim().is_empty()).take(200);
        let mut rows: Vec<&str> = sample.map(|line| bare(line)).collect();
        rows.retain(|line| {
            !is_wordy(line) && !is_size(line) && line.contains(|c| c != ',' && c != ';')
        });
        let is_parted = |line: &&str| fields(line).all(|cell| is_one_cell(cell) || is_end(cell));
        let (parted, mut solid): (Vec<&str>, Vec<&str>) = rows.iter().copied().partition(is_parted);
        let mut signs = familiar(&parted, None);
        let is_stray =
            |line: &str| is_rule(line) || line.replace(' ', "").chars().all(char::is_alphabetic);
        let bulk = |lines: &[&str]| lines.iter().map(|line| line.trim().len()).sum::<usize>();
        if 4 * bulk(&parted) > bulk(&solid) {
            solid.retain(|line| !is_stray(line) || signs.iter().any(|sign| line.contains(sign)));
        }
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
        let count = |signs: &str| rows.concat().matches(|c| signs.contains(c)).count();
        let is_strokes = count("|").min(count("-_")) > 3 * count("01#");
        let is_packed = !has_floor || is_strokes || parted.len() <= 3 * solid.len();
        let pitch = is_packed.then_some(1 + usize::from(is_wide && !is_strokes));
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
            is_strokes,
        }
    }

    fn known(&self, cells: &[&str]) -> usize {
        let signs = cells.iter().map(|cell| spelling(cell));
        let is_familiar = |sign: &str| self.familiar.iter().any(|it| it == sign);
        signs.filter(|sign| is_familiar(sign)).count()
    }

    fn grid(&self) -> Grid {
        let mut grid = Grid::default();
        grid.is_separated = self.pitch.is_none();
        grid
    }

    fn push(&self, grid: &mut Grid, line: &str, width: usize, number: usize) -> Result<()> {
        let cells = cells(bare(line), self.pitch);
        let row = cells
            .get(self.is_labelled.into()..width.min(cells.len()))
            .unwrap_or_default();
        if let Some(last) = row.last().filter(|it| !it.is_empty() && has_word(line)) {
            let end = last.as_ptr().addr() + last.len() - line.as_ptr().addr();
            grid.note(number, line[end..].trim_start_matches(QUOTES).trim());
        }
        grid.push(row.iter().copied(), number)
    }

    fn kinds(&self, all: &[&str]) -> Result<Vec<Line>> {
        let mut kinds: Vec<Line> = Vec::new();
        for (at, &whole) in all.iter().enumerate() {
            let beside = |at: usize| all.get(at).copied().unwrap_or_default();
            let (above, below) = (beside(at.wrapping_sub(1)), beside(at + 1));
            let (line, follows_row) = (bare(whole), matches!(kinds.last(), Some(Line::Row(_))));
            // Nearly every line of a large maze is just like the one above.
            if follows_row && line.len() > 99 && line.len() == above.len() && !has_word(line) {
                kinds.push(Line::Row(usize::MAX));
                continue;
            }
            let cells = cells(line, self.pitch);
            let is_cells = |line: &str| line.contains('|') && !line.contains('_');
            let is_first = kinds
                .iter()
                .rev()
                .take(9)
                .all(|kind| !matches!(kind, Line::Row(_)));
            let kind = if drawn(&cells) == 0 {
                let is_floor = self.pitch.is_some() && cells.len() >= self.width.max(1);
                let has_no_walls = self.is_strokes && is_cells(above) && is_cells(below);
                if is_floor || has_no_walls {
                    Line::Row(cells.len())
                } else {
                    Line::Empty
                }
            } else if self.pitch.is_none() && (is_first && is_headings(line) || is_ruling(line)) {
                Line::Dressing
            } else if self.is_numbers(
                line,
                &cells,
                follows_row
                    && only_numbers(below).is_none_or(|it| it.len() > 2 || it.len() == self.width),
            ) {
                Line::Note
            } else if self.pitch.is_some() && !has_word(line) && line.trim().contains('\t') {
                return Err(
                    Error::new("a tab could stand for any number of cells; use spaces")
                        .at_line(at + 1),
                );
            } else if self.pitch == Some(1) && (is_like(line, above) || is_like(line, below)) {
                Line::Row(cells.len())
            } else {
                self.row_in(line, &cells).map_or(Line::Note, Line::Row)
            };
            kinds.push(kind);
        }
        Ok(kinds)
    }

    /// Whether a line is a few numbers that cannot be a row. A legend may follow a size that has an
    /// `x` in it, as in `10x10* o12`.
    fn is_numbers(&self, line: &str, cells: &[&str], may_be_cut_short: bool) -> bool {
        let size = line.split(|c: char| !c.is_ascii_digit() && c != 'x').next();
        let size = size.and_then(only_numbers).filter(|size| size.len() == 2);
        only_numbers(line).or(size).is_some_and(|numbers| {
            let is_foreign = self.known(cells) < drawn(cells);
            let is_size =
                numbers.iter().any(|&n| n.min(199) == self.height) || self.pitch.is_some();
            if cells.len() == self.width {
                let is_spaced = self.pitch.is_some() && numbers.len() == 2;
                let is_packed_row = numbers.len() == 1 && cells.len() > 2;
                is_foreign
                    && is_size
                    && numbers.len() < 3
                    && (is_spaced || !may_be_cut_short && !is_packed_row)
            } else {
                is_foreign || numbers.len() < 3 && !may_be_cut_short
            }
        })
    }

    /// How many of a line's cells are a row; none if it is text.
    fn row_in(&self, line: &str, cells: &[&str]) -> Option<usize> {
        let is_whole = cells.len() == self.width;
        if !has_word(line) {
            let is_underline =
                is_rule(line) && line.contains(['-', '=']) && !is_whole && !self.is_strokes;
            let is_marks = cells.iter().all(|it| it.trim().is_empty() || is_end(it));
            let is_cells = is_whole && !is_rule(line) && cells.iter().all(|it| is_one_cell(it));
            let is_row = is_marks || is_cells || !is_underline && self.known(cells) > 0;
            return is_row.then_some(cells.len());
        }
        let (head, remark) = cells.split_at(self.width.min(cells.len()));
        let is_parted = self.pitch.is_none() || remark.first().is_some_and(|cell| *cell == " ");
        if head.len() > 2 && self.known(head) == drawn(head) && drawn(head) > 0 && is_parted {
            return Some(head.len());
        }
        let marks = cells.iter().filter(|it| it.len() > 1 && is_end(it)).count();
        let thirds = (self.known(cells) + marks) * 3 / drawn(cells).max(1);
        let is_row = thirds > 1 || thirds == 1 && is_whole;
        (is_row && !line.contains([':', '=']) || thirds == 3).then_some(cells.len())
    }
}
