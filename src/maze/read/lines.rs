//! A stream cut into numbered lines, none of them endless.

use std::io::{BufRead, BufReader, Read};

use crate::Result;
use crate::maze::{Maze, too_large};

/// Room for the widest row, with each cell written out as a long decimal.
const LONGEST_PIECE: usize = 32 * Maze::LONGEST_SIDE as usize;
/// The tallest thin-walled maze with an empty line after each of its own, and a margin.
const MOST_IDLE_LINES: usize = 5 * Maze::LONGEST_SIDE as usize;

pub(super) struct Lines<'a> {
    input: BufReader<&'a mut dyn Read>,
    text: String,
    number: usize,
    last_end: u8,
    most_lines: usize,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: &'a mut dyn Read) -> Self {
        Self {
            input: BufReader::with_capacity(1 << 16, input),
            text: String::new(),
            number: 1,
            last_end: 0,
            most_lines: MOST_IDLE_LINES,
        }
    }

    /// For formats that may give each cell a line: allows so many lines from here on.
    pub(super) fn renew_allowance(&mut self) {
        self.most_lines = self.number + MOST_IDLE_LINES;
    }

    pub(super) fn next_line(&mut self) -> Result<Option<(usize, &str)>> {
        let piece = self.next_piece(b"")?;
        Ok(piece.map(|(number, text)| (number, text.trim_end_matches('\n'))))
    }

    /// Text up to and with one of `ends`, or the line's end, which is always `\n` here.
    pub(super) fn next_piece(&mut self, ends: &[u8]) -> Result<Option<(usize, &str)>> {
        if self.last_end == b'\r' && self.input.fill_buf()?.first() == Some(&b'\n') {
            self.input.consume(1);
        }
        self.number += usize::from(matches!(self.last_end, b'\n' | b'\r'));
        let is_end =
            |byte: &u8| matches!(byte, b'\n' | b'\r') || ends.iter().any(|end| end == byte);
        let mut piece = Vec::new();
        while !piece.last().is_some_and(is_end) && !self.input.fill_buf()?.is_empty() {
            let buffer = self.input.buffer();
            let end = buffer.iter().position(is_end);
            let taken = end.map_or(buffer.len(), |end| end + 1);
            piece.extend(&buffer[..taken]);
            self.input.consume(taken);
            if piece.len() > LONGEST_PIECE || self.number > self.most_lines {
                return Err(too_large().at_line(self.number));
            }
        }
        self.last_end = piece.last().copied().unwrap_or(0);
        self.text = String::from_utf8_lossy(&piece).replace('\r', "\n");
        Ok((!piece.is_empty()).then_some((self.number, &self.text)))
    }
}
