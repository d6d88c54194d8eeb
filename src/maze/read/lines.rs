//! A stream cut into numbered lines, or into shorter pieces, none of them endless.

use std::io::{BufRead, BufReader, Read};

use crate::Result;
use crate::maze::{Maze, too_large};

/// Room for the widest row, with each cell written out as a long decimal.
const LONGEST_PIECE: usize = 32 * Maze::LONGEST_SIDE as usize;
/// The tallest thin-walled maze with an empty line after each of its own, and a margin.
const MOST_IDLE_LINES: usize = 5 * Maze::LONGEST_SIDE as usize;

pub(super) struct Lines<'a> {
    input: BufReader<&'a mut dyn Read>,
    piece: Vec<u8>,
    text: String,
    number: usize,
    last_end: Option<u8>,
    most_lines: usize,
}

/// Text up to a line's end, or up to one of the bytes that were asked for.
pub(super) struct Piece<'a> {
    pub(super) line: usize,
    pub(super) text: &'a str,
    /// Every kind of line end is `\n` here, and so is the end of the input.
    pub(super) end: u8,
}

impl<'a> Lines<'a> {
    pub(super) fn new(input: &'a mut dyn Read) -> Self {
        Self {
            input: BufReader::with_capacity(1 << 16, input),
            piece: Vec::new(),
            text: String::new(),
            number: 1,
            last_end: None,
            most_lines: MOST_IDLE_LINES,
        }
    }

    /// For formats that may give each cell a line: allows so many lines from here on.
    pub(super) fn renew_allowance(&mut self) {
        self.most_lines = self.number + MOST_IDLE_LINES;
    }

    pub(super) fn next_line(&mut self) -> Result<Option<(usize, &str)>> {
        Ok(self
            .next_piece(|_| false)?
            .map(|piece| (piece.line, piece.text)))
    }

    pub(super) fn next_piece(&mut self, ends: impl Fn(u8) -> bool) -> Result<Option<Piece<'_>>> {
        if self.last_end == Some(b'\r') && self.input.fill_buf()?.first() == Some(&b'\n') {
            self.input.consume(1);
        }
        self.number += usize::from(matches!(self.last_end, Some(b'\n' | b'\r')));
        self.piece.clear();
        self.last_end = None;
        while self.last_end.is_none() {
            let buffer = self.input.fill_buf()?;
            if buffer.is_empty() {
                break;
            }
            let end = buffer
                .iter()
                .position(|&byte| byte == b'\n' || byte == b'\r' || ends(byte));
            self.piece.extend(&buffer[..end.unwrap_or(buffer.len())]);
            self.last_end = end.map(|end| buffer[end]);
            let taken = end.map_or(buffer.len(), |end| end + 1);
            self.input.consume(taken);
            if self.piece.len() > LONGEST_PIECE || self.number > self.most_lines {
                return Err(too_large().at_line(self.number));
            }
        }
        if self.last_end.is_none() && self.piece.is_empty() {
            return Ok(None);
        }
        self.text.clear();
        self.text += &String::from_utf8_lossy(&self.piece);
        let end = self.last_end.filter(|&end| end != b'\r').unwrap_or(b'\n');
        Ok(Some(Piece {
            line: self.number,
            text: &self.text,
            end,
        }))
    }
}
