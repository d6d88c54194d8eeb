//! Reads the judge's format: the numbers of rows and columns, the grid, and any number of shots.
//!
//! The input passes through one small buffer. Shots come out in batches, each holding what has
//! arrived so far, so a file is read at full speed and a typed shot never waits for the next.

use std::io::Read;

use super::eight_bytes::{self, WORD_BYTES};
use super::sea::Bend;
use super::{Coord, Sea};
use crate::{Error, Reason, Result, text};

const BUFFER_BYTES: usize = 1 << 16;
/// Enough of the input to parse a shot, or to quote one in a message.
const LOOKAHEAD: usize = 64;

pub(super) struct Reader<'a> {
    input: Box<dyn Read + 'a>,
    /// Zeros follow `end`, so that eight bytes can be loaded from anywhere before it.
    buffer: Vec<u8>,
    at: usize,
    end: usize,
    line: usize,
}

/// Why a batch of shots ends.
enum Stop {
    Starved,
    NotAShot,
    OffTheGrid,
}

fn is_separator(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t'..=b'\r' | b',' | b';')
}

impl<'a> Reader<'a> {
    pub(super) fn new(input: impl Read + 'a) -> Self {
        Self {
            // The added line feed ends a last word like any other.
            input: Box::new(text::decoded(input).chain(&b"\n"[..])),
            buffer: vec![0; BUFFER_BYTES + LOOKAHEAD],
            at: 0,
            end: 0,
            line: 1,
        }
    }

    /// Reads the size and the grid.
    pub(super) fn sea(&mut self) -> Result<Sea> {
        let rows = self.size("rows", Coord::MAX_ROWS)?;
        let columns = self.size("columns", Coord::MAX_COLUMNS)?;
        let mut sea = Sea::with_columns(columns);
        let mut words = vec![0; columns.div_ceil(64)];
        for row in 0..rows {
            let line_before = self.line;
            if self.next_word()?.is_none_or(|_| self.is_at_shot()) {
                let cause = format!("the grid ends after {row} of its {rows} rows");
                return Err(Error::new(cause)
                    .because(Reason::BadFleet)
                    .at_line(line_before + 1));
            }
            self.row(Coord::new(row, 0).letter(), columns, &mut words)?;
            sea.push_row(&words).map_err(|Bend(at)| {
                self.fault(format!(
                    "the ship at {at} is bent, or lies against another; ships must be straight"
                ))
            })?;
        }
        Ok(sea)
    }

    fn size(&mut self, what: &str, limit: usize) -> Result<usize> {
        if self.next_word()?.is_none() {
            let cause = format!("the input ends before the number of {what}");
            return Err(Error::new(cause)
                .because(Reason::BadFleet)
                .at_line((self.line - 1).max(1)));
        }
        while self.word().len() == self.end - self.at && self.refill()? {}
        match str::from_utf8(self.word()).map(str::parse) {
            Ok(Ok(size)) if (1..=limit).contains(&size) => {
                self.at += self.word().len();
                Ok(size)
            }
            _ => Err(self.fault(format!(
                "the number of {what} must be from 1 to {limit}, not {}",
                self.quoted_word()
            ))),
        }
    }

    /// Reads a row as bits. Its cells may be spaced out; if they are not, any separator ends it.
    fn row(&mut self, letter: char, columns: usize, words: &mut [u64]) -> Result<()> {
        words.fill(0);
        let (mut count, mut spaced) = (0, false);
        loop {
            if count % WORD_BYTES == 0 {
                count = self.plain_cells(count, columns, words);
            }
            match self.peek()?.unwrap_or(b'\n') {
                b'.' | b'V' | b'v' if count == columns => {
                    let cause = format!("row {letter} has more than {columns} cells");
                    return Err(self.fault(cause));
                }
                b'.' => count += 1,
                b'V' | b'v' => {
                    words[count / 64] |= 1 << (count % 64);
                    count += 1;
                }
                b'\n' | b'\r' if count < columns => {
                    let cause = format!("row {letter} has {count} cells, not {columns}");
                    return Err(self.fault(cause));
                }
                b'\n' | b'\r' => return Ok(()),
                byte if is_separator(byte) && count == columns && !spaced => return Ok(()),
                byte if is_separator(byte) => spaced = true,
                _ if count == columns => return Ok(()),
                _ => {
                    let rest = String::from_utf8_lossy(self.word());
                    let found = rest.chars().next().unwrap_or_default();
                    let cause = format!("{letter}{count} is `{found}`; a cell is `.` or `V`");
                    return Err(self.fault(cause));
                }
            }
            self.at += 1;
        }
    }

    /// Takes cells eight at a time while they come with nothing in between. Returns the new count.
    fn plain_cells(&mut self, mut count: usize, columns: usize, words: &mut [u64]) -> usize {
        let mut at = self.at;
        while count + WORD_BYTES <= columns
            && let Some(ships) = eight_bytes::read_cells(self.eight_bytes_at(at))
        {
            words[count / 64] |= u64::from(ships) << (count % 64);
            count += WORD_BYTES;
            at += WORD_BYTES;
        }
        self.at = at;
        count
    }

    /// Replaces `batch` with the next shots at `sea`. It is left empty only when the input ends.
    pub(super) fn shots(&mut self, sea: &Sea, batch: &mut Vec<Coord>) -> Result<()> {
        batch.clear();
        loop {
            match self.buffered_shots(sea, batch) {
                // The shots before a fault are answered first; the next call meets it again.
                _ if !batch.is_empty() => return Ok(()),
                Stop::Starved if self.refill()? => {}
                Stop::Starved if self.at == self.end => return Ok(()),
                Stop::OffTheGrid => {
                    let last = Coord::new(sea.rows() - 1, sea.columns() - 1);
                    let shot = self.quoted_word();
                    let cause = format!("{shot} is off the grid, which runs from a0 to {last}");
                    return Err(self.fault(cause));
                }
                Stop::Starved | Stop::NotAShot => return Err(self.not_a_shot(sea)),
            }
        }
    }

    fn buffered_shots(&mut self, sea: &Sea, batch: &mut Vec<Coord>) -> Stop {
        let (mut at, mut line) = (self.at, self.line);
        let stop = loop {
            let Some(&first) = self.buffer[..self.end].get(at) else {
                break Stop::Starved;
            };
            if !first.is_ascii_alphabetic() {
                if !is_separator(first) {
                    break Stop::NotAShot;
                }
                line += usize::from(first == b'\n');
                at += 1;
                continue;
            }
            let mut number_at = at + 1;
            while matches!(self.buffer[number_at], b' ' | b'\t' | b',' | b';') {
                number_at += 1;
            }
            let row = usize::from(first.to_ascii_lowercase() - b'a');
            let (column, digits) = eight_bytes::read_number(self.eight_bytes_at(number_at));
            if number_at + digits == self.end {
                break Stop::Starved;
            } else if digits == 0 {
                break Stop::NotAShot;
            } else if digits == WORD_BYTES || row >= sea.rows() || column >= sea.columns() {
                break Stop::OffTheGrid;
            }
            batch.push(Coord::new(row, column));
            at = number_at + digits;
        };
        (self.at, self.line) = (at, line);
        stop
    }

    fn not_a_shot(&self, sea: &Sea) -> Error {
        let is_row = self.word().iter().all(|byte| b".Vv".contains(byte));
        let cure = if is_row && self.word().len() == sea.columns().min(LOOKAHEAD) {
            format!("the grid should have only {} rows", sea.rows())
        } else {
            "write a row's letter and a column's number, such as b2".to_owned()
        };
        self.fault(format!("{} is not a shot; {cure}", self.quoted_word()))
    }

    fn is_at_shot(&self) -> bool {
        matches!(self.word(), [letter, b'0'..=b'9', ..] if letter.is_ascii_alphabetic())
    }

    /// Skips separators, and peeks at the byte after them.
    fn next_word(&mut self) -> Result<Option<u8>> {
        loop {
            match self.peek()? {
                Some(byte) if is_separator(byte) => self.line += usize::from(byte == b'\n'),
                other => return Ok(other),
            }
            self.at += 1;
        }
    }

    /// As much of the next word as the buffer holds, up to [`LOOKAHEAD`].
    fn word(&self) -> &[u8] {
        let ahead = &self.buffer[self.at..self.end.min(self.at + LOOKAHEAD)];
        let length = ahead.iter().position(|&byte| is_separator(byte));
        &ahead[..length.unwrap_or(ahead.len())]
    }

    fn quoted_word(&self) -> String {
        text::quoted(&String::from_utf8_lossy(self.word()))
    }

    fn eight_bytes_at(&self, at: usize) -> [u8; WORD_BYTES] {
        *self.buffer[at..].first_chunk().expect("zeros follow")
    }

    fn peek(&mut self) -> Result<Option<u8>> {
        let has_byte = self.at < self.end || self.refill()?;
        Ok(has_byte.then(|| self.buffer[self.at]))
    }

    /// Reads once, after what is still unread. False if nothing more comes, or nothing more fits.
    fn refill(&mut self) -> Result<bool> {
        self.buffer.copy_within(self.at..self.end, 0);
        (self.at, self.end) = (0, self.end - self.at);
        let count = text::read_some(&mut self.input, &mut self.buffer[self.end..BUFFER_BYTES])?;
        self.end += count;
        self.buffer[self.end..][..LOOKAHEAD].fill(0);
        Ok(count > 0)
    }

    fn fault(&self, cause: String) -> Error {
        Error::new(cause)
            .because(Reason::BadFleet)
            .at_line(self.line)
    }
}
