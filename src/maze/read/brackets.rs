//! Matrices out of Python, JSON, C or MATLAB.
//!
//! In a list of lists each inner list is a row, wherever the lines break, and whatever else the
//! program has around it is passed over. A list with none inside holds a row to a line.

use super::ends::Sheet;
use super::fields::{cells, fields, is_blank};
use super::lines::{Lines, Piece};
use super::prose::{has_word, names_an_end, uncommented};
use super::rows::Rows;
use crate::maze::{Moves, too_large};
use crate::{Error, Result};

const OPENING: [char; 3] = ['[', '{', '('];
const CLOSING: [char; 3] = [']', '}', ')'];
/// Room for the widest row, with each cell on an indented line of its own.
const MOST_BYTES_WITHOUT_A_ROW: usize = 1 << 20;

/// Whether some line opens with a list, or assigns one, and is not a title.
pub(super) fn recognises(sample: &[&str]) -> bool {
    sample.iter().map(|line| uncommented(line)).any(|line| {
        let value = line
            .split_once(['=', ':'])
            .map_or(line, |(_, value)| value.trim_start());
        let inside = value.split(CLOSING).next().unwrap_or(value);
        let is_list = value.starts_with(OPENING) && (!has_word(inside) || inside.contains(','));
        is_list && !names_an_end(line)
            || ["[[", "{{", "([", "vec!["]
                .iter()
                .any(|nest| line.contains(nest))
    })
}

/// Whether one list opens straight inside another.
fn is_nested(sample: &[&str]) -> bool {
    let code: String = sample
        .iter()
        .flat_map(|line| uncommented(line).split_whitespace())
        .collect();
    ["[[", "{{", "((", "[(", "[vec![", "{newint[]{"]
        .iter()
        .any(|nest| code.contains(nest))
}

/// A bracket that is open.
struct List {
    line: usize,
    text: String,
    /// It follows a name and a `=` or a `:`.
    is_named: bool,
    /// It is an array's size in a declaration, as in `lab[8][8]`, or a function's arguments.
    is_suffix: bool,
    holds_lists: bool,
    holds_rows: bool,
}

struct Reader {
    rows: Rows,
    nested: bool,
    open: Vec<List>,
    /// The list that holds the rows has closed.
    done: bool,
    after_suffix: bool,
}

pub(super) fn read(mut lines: Lines<'_>, sample: &[&str]) -> Result<Sheet> {
    let mut reader = Reader {
        rows: Rows::default(),
        nested: is_nested(sample),
        open: Vec::new(),
        done: false,
        after_suffix: false,
    };
    let is_bracket = |byte: u8| OPENING.contains(&byte.into()) || CLOSING.contains(&byte.into());
    let (mut in_comment, mut idle_bytes) = (false, 0);
    while let Some(Piece { line, text, end }) = lines.next_piece(is_bracket)? {
        idle_bytes += 1 + text.len();
        if idle_bytes > MOST_BYTES_WITHOUT_A_ROW {
            return Err(too_large().at_line(line));
        }
        let code = if in_comment { "" } else { uncommented(text) };
        in_comment = end != b'\n' && (in_comment || code != text.trim());
        if let Some(list) = reader.open.last_mut() {
            list.text += code;
            list.text.push('\n');
        }
        if end == b'\n' || in_comment {
            continue;
        }
        if OPENING.contains(&end.into()) {
            reader.open(code, text.ends_with(char::is_whitespace), line);
        } else if reader.close()? {
            lines.renew_allowance();
            idle_bytes = 0;
        }
    }
    match reader.open.last() {
        Some(list) => Err(Error::new("this bracket is never closed").at_line(list.line)),
        None => reader.rows.finish(Moves::Eight),
    }
}

impl Reader {
    /// `before` is the code since the last bracket or line end.
    fn open(&mut self, before: &str, spaced: bool, line: usize) {
        let is_named = before.ends_with(['=', ':']);
        if is_named && names_an_end(before) {
            self.rows.skip_ends(line);
        }
        let follows_word = before.ends_with(|c: char| c.is_alphanumeric() || c == '_');
        let follows_suffix = std::mem::take(&mut self.after_suffix) && before.is_empty();
        if let Some(outer) = self.open.last_mut() {
            outer.holds_lists = true;
        }
        self.open.push(List {
            line,
            text: String::new(),
            is_named,
            is_suffix: !spaced && (follows_word || follows_suffix),
            holds_lists: false,
            holds_rows: false,
        });
    }

    /// Returns whether that ended a row.
    fn close(&mut self) -> Result<bool> {
        let Some(list) = self.open.pop() else {
            return Ok(false);
        };
        let text = list.text.trim();
        self.after_suffix = list.is_suffix && !text.is_empty();
        self.done |= list.holds_rows;
        let is_words = has_word(text) && !text.contains(',');
        if list.holds_lists || list.is_suffix || is_words || is_blank(text) {
            return Ok(false);
        }
        match self.open.last_mut() {
            _ if !self.nested => self.add_flat(&list)?,
            Some(outer) if !list.is_named && !self.done => {
                outer.holds_rows = true;
                self.add(text, list.line)?;
            }
            _ => return Ok(false),
        }
        Ok(true)
    }

    /// The rows are strings of digits, or are parted by semicolons or by line ends.
    fn add_flat(&mut self, list: &List) -> Result<()> {
        if list.is_named && fields(&list.text).count() == 2 && !list.text.contains(['"', '\'']) {
            // A position, such as `start = (0, 0)`.
            return Ok(());
        }
        let is_strings = list.text.contains(['"', '\''])
            && fields(&list.text).all(|field| field.len() > 1 && field.contains(['0', '1']));
        for (text, line) in list.text.lines().zip(list.line..) {
            let rows = text.split(|c| c == ';' || c == ',' && is_strings);
            rows.filter(|row| !is_blank(row))
                .try_for_each(|row| self.add(row.trim(), line))?;
        }
        Ok(())
    }

    fn add(&mut self, row: &str, line: usize) -> Result<()> {
        self.rows
            .push(&cells(row).map_err(|error| error.at_line(line))?, line)
    }
}
