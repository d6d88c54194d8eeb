//! Mazes out of Python, JSON, C or MATLAB.
//!
//! Each innermost list is a row, or holds a row to a string or to a line. Rows in one list make a
//! table, and the maze is the one table that is not a list of positions.

use std::mem::take;

use super::cells::{QUOTES, characters, fields, has_word};
use super::grid::Grid;
use super::header::Header;
use super::lines::Lines;
use crate::maze::too_large;
use crate::{Error, Result};

/// Room for the widest row, with each cell on an indented line of its own.
const MOST_BYTES_WITHOUT_A_ROW: usize = 1 << 20;

/// Whether some line opens with a list, or assigns one that is longer than a position.
pub(super) fn recognises(sample: &[&str]) -> bool {
    let is_list = |line: &str| {
        let value = line.split(['=', ':']).next_back().unwrap_or(line).trim();
        let inside = value.strip_prefix(['[', '{', '(']);
        inside.is_some_and(|inside| {
            let is_row = fields(inside).count() > 2 && !has_word(inside);
            is_row || inside.is_empty() || inside.starts_with(QUOTES)
        })
    };
    let is_nest = |line: &str| {
        ["[[", "{{", "((", "([", "vec!["]
            .iter()
            .any(|nest| line.contains(nest))
    };
    sample.iter().any(|line| is_list(line) || is_nest(line))
}

/// A bracket that is open.
#[derive(Default)]
struct List {
    line: usize,
    /// What stands in it since its last inner list.
    text: String,
    /// What stands before it.
    before: String,
    /// It is an array's size, as in `lab[8][8]`, or a function's arguments.
    is_suffix: bool,
    holds_lists: bool,
    table: Grid,
}

#[derive(Default)]
struct Reader {
    list: List,
    outer: Vec<List>,
    maze: Grid,
    header: Header,
    idle_bytes: usize,
}

pub(super) fn read(mut lines: Lines<'_>) -> Result<Grid> {
    let mut reader = Reader::default();
    // What would end the string or the comment that is open.
    let (mut awaited, mut after_suffix) = (None, false);
    while let Some((line, text)) = lines.next_piece(b"]})")? {
        reader.idle_bytes += text.len();
        for c in text.chars() {
            let follows_suffix = take(&mut after_suffix);
            match c {
                _ if awaited == Some(c) || c == '\n' => awaited = None,
                _ if awaited.is_some() => {}
                '"' | '\'' => awaited = Some(c),
                '#' | '/' => awaited = Some('\n'),
                '[' | '{' | '(' => reader.open(c, follows_suffix, line),
                ']' | '}' | ')' => after_suffix = reader.close()?,
                _ => {}
            }
            let is_code = awaited != Some('\n') && (awaited.is_some() || !"[{(]})".contains(c));
            reader.list.text.extend(is_code.then_some(c));
        }
        match reader.idle_bytes {
            0 => lines.renew_allowance(),
            1..MOST_BYTES_WITHOUT_A_ROW => {}
            _ => return Err(too_large().at_line(line)),
        }
    }
    if !reader.outer.is_empty() {
        return Err(Error::new("this bracket is never closed").at_line(reader.list.line));
    }
    let outermost = take(&mut reader.list.table);
    reader.offer(outermost)?;
    reader.maze.header = reader.header;
    Ok(reader.maze)
}

impl Reader {
    fn open(&mut self, bracket: char, follows_suffix: bool, line: usize) {
        let before = take(&mut self.list.text);
        let follows_word = before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        self.list.holds_lists = true;
        self.outer.push(take(&mut self.list));
        self.list.is_suffix = bracket != '{' && (follows_word || follows_suffix);
        (self.list.line, self.list.before) = (line, before);
    }

    /// Returns whether the list was a suffix.
    fn close(&mut self) -> Result<bool> {
        let Some(outer) = self.outer.pop() else {
            return Ok(false);
        };
        let mut list = std::mem::replace(&mut self.list, outer);
        let text = list.text.as_str();
        let is_words = has_word(text) && !text.contains(',') || text.trim().is_empty();
        if list.holds_lists || list.is_suffix || is_words {
            return self.offer(list.table).map(|()| list.is_suffix);
        }
        let is_named = list.before.trim_end().ends_with(['=', ':']);
        if let Some(name) = list.before.trim().lines().last().filter(|_| is_named) {
            self.header
                .add_text(&format!("{name} {text:.40}"), list.line);
        }
        let is_string = |item: &str| item.trim().len() > 3 && item.contains(QUOTES);
        let has_strings = text.trim().split_terminator(',').all(is_string);
        let is_row = !is_named
            && !self.list.is_suffix
            && !text.contains(';')
            && (!self.outer.is_empty() || !text.contains('\n'));
        let table = if is_row {
            &mut self.list.table
        } else {
            &mut list.table
        };
        table.is_separated = !text.contains(QUOTES);
        for (text, line) in text.split(|c| c == '\n' && !is_row).zip(list.line..) {
            if has_strings {
                let mut strings = text.split(QUOTES).skip(1).step_by(2);
                strings.try_for_each(|row| table.push(characters(row), line))?;
            } else {
                let mut rows = text.split(';').filter(|row| !row.trim().is_empty());
                rows.try_for_each(|row| table.push(fields(row), line))?;
            }
        }
        // Rows under ever more brackets are no progress.
        if is_row && self.outer.len() < 9 {
            self.idle_bytes = 0;
        }
        self.offer(list.table).map(|()| false)
    }

    /// Keeps the table that is more like a maze. One row, or two columns, may be anything.
    fn offer(&mut self, table: Grid) -> Result<()> {
        let rank = |(width, height): (u32, u32)| (height > 1 && width > 2, height * width);
        let (old, new) = (rank(self.maze.size()), rank(table.size()));
        if old.0 && new.0 {
            return Err(table.error(
                1,
                "a second table begins here; a file holds one maze".into(),
            ));
        } else if new > old {
            self.maze = table;
        }
        Ok(())
    }
}
