//! A stream cut into numbered lines, none of them endless.

use std::io::{BufRead, BufReader, Read};

use super::{Maze, too_large};
use crate::Result;

/// Room for the widest row, with each cell written out as a long decimal.
pub(super) const LONGEST_LINE: u64 = 32 * Maze::LONGEST_SIDE as u64;
/// The tallest thin-walled maze with an empty line after each of its own, and a margin.
pub(super) const MOST_LINES: usize = 5 * Maze::LONGEST_SIDE as usize;

pub(super) struct Lines<'a> {
    input: BufReader<&'a mut dyn Read>,
    /// The last line, with its ending.
    line: Vec<u8>,
    number: usize,
    is_put_back: bool,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: &'a mut dyn Read) -> Self {
        Self {
            input: BufReader::with_capacity(1 << 16, input),
            line: Vec::new(),
            number: 0,
            is_put_back: false,
        }
    }

    /// The number of the last line, from 1.
    pub(super) fn number(&self) -> usize {
        self.number
    }

    /// The next line, without its LF or CRLF.
    pub(super) fn next_bytes(&mut self) -> Result<Option<&[u8]>> {
        if !std::mem::take(&mut self.is_put_back) {
            self.line.clear();
            self.number += 1;
            let mut limited = (&mut self.input).take(LONGEST_LINE);
            let length = limited.read_until(b'\n', &mut self.line)?;
            if length as u64 == LONGEST_LINE || self.number > MOST_LINES {
                return Err(too_large().at_line(self.number));
            }
        }
        let line = self.line.strip_suffix(b"\n").unwrap_or(&self.line);
        Ok((!self.line.is_empty()).then(|| line.strip_suffix(b"\r").unwrap_or(line)))
    }

    pub(super) fn next_text(&mut self) -> Result<Option<String>> {
        let line = self.next_bytes()?;
        Ok(line.map(|line| String::from_utf8_lossy(line).into_owned()))
    }

    /// Makes the last line the next one again.
    pub(super) fn put_back(&mut self) {
        self.is_put_back = true;
    }

    /// The last line, and all that follows it.
    pub(super) fn rest(&mut self) -> impl Read {
        self.line.as_slice().chain(&mut self.input)
    }
}
