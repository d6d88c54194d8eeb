//! A place in a line's bytes. Spaces and colour codes mean nothing, except inside a string.

use super::Parsed;
use crate::basic::characters::{END_OF_LINE, NUMBER, Text, text_in};
use crate::basic::keyword::Keyword;
use crate::basic::number::Number;
use crate::basic::report::Report;

pub(super) struct Cursor<'a> {
    text: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(text: &'a [u8]) -> Self {
        Self { text, at: 0 }
    }

    pub(super) fn offset(&self) -> usize {
        self.at
    }

    /// The offset of what comes next.
    pub(super) fn start(&mut self) -> usize {
        self.peek();
        self.at
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        self.text.get(self.at..).unwrap_or_default()
    }

    /// What has been passed since an offset.
    pub(super) fn since(&self, offset: usize) -> &[u8] {
        self.text.get(offset..self.at).unwrap_or_default()
    }

    /// Goes to the end of the line.
    pub(super) fn finish(&mut self) {
        self.at = self.text.len();
    }

    pub(super) fn peek(&mut self) -> u8 {
        loop {
            self.at += match self.text.get(self.at) {
                None => return END_OF_LINE,
                Some(&byte @ (END_OF_LINE | NUMBER | 33..)) => return byte,
                Some(16..=21) => 2,
                Some(22 | 23) => 3,
                Some(_) => 1,
            };
        }
    }

    pub(super) fn advance(&mut self) {
        self.at += 1;
    }

    pub(super) fn keyword(&mut self) -> Option<Keyword> {
        Keyword::of(self.peek())
    }

    /// Takes this byte, if it is next.
    pub(super) fn takes(&mut self, byte: u8) -> bool {
        let is_next = self.peek() == byte;
        self.at += usize::from(is_next);
        is_next
    }

    pub(super) fn expect(&mut self, byte: u8) -> Parsed {
        self.takes(byte).then_some(()).ok_or(Report::Nonsense)
    }

    pub(super) fn is_at_end(&mut self) -> bool {
        self.peek() == END_OF_LINE
    }

    pub(super) fn ends_statement(&mut self) -> bool {
        self.is_at_end() || self.peek() == b':'
    }

    /// A letter, and the letters and digits after it, in small letters.
    pub(super) fn name(&mut self) -> Parsed<Vec<u8>> {
        let mut name = Vec::new();
        while self.peek().is_ascii_alphabetic() || !name.is_empty() && self.peek().is_ascii_digit()
        {
            name.push(self.peek().to_ascii_lowercase());
            self.advance();
        }
        (!name.is_empty()).then_some(name).ok_or(Report::Nonsense)
    }

    /// The value that is hidden here, if one is.
    pub(super) fn hidden_number(&mut self) -> Option<Number> {
        let is_here = self.peek() == NUMBER;
        let bytes = self
            .text
            .get(self.at + 1..)?
            .first_chunk()
            .filter(|_| is_here)?;
        self.at += 6;
        Some(Number::from_bytes(*bytes))
    }

    /// The digits are only for show where a value is hidden behind them.
    pub(super) fn number(&mut self) -> Parsed<Number> {
        let shown = if self.takes(Keyword::Bin.code()) {
            let mut value = Some(0_u16);
            while let digit @ (b'0' | b'1') = self.peek() {
                value = value.and_then(|it| it.checked_mul(2)?.checked_add((digit - b'0').into()));
                self.advance();
            }
            if value == Some(0) && matches!(self.peek(), b'x' | b'X') {
                // Hexadecimal digits work only by the value behind them.
                self.advance();
                while self.peek().is_ascii_hexdigit() {
                    self.advance();
                }
                return self.hidden_number().ok_or(Report::Nonsense);
            }
            value.map(Number::from).ok_or(Report::NumberTooBig)
        } else {
            let (value, length) = Number::read(&self.text[self.at..]).ok_or(Report::Nonsense)?;
            self.at += length;
            value
        };
        self.hidden_number().map_or(shown, Ok)
    }

    /// What follows an opening quote. Two quotes stand for one.
    pub(super) fn string(&mut self) -> Parsed<Text> {
        let mut string = Vec::new();
        loop {
            match self.text[self.at..] {
                [] | [END_OF_LINE, ..] => return Err(Report::Nonsense),
                [b'"', b'"', ..] => self.advance(),
                [b'"', ..] => break,
                _ => {}
            }
            string.push(self.text[self.at]);
            self.advance();
        }
        self.advance();
        Ok(text_in(&string))
    }

    /// Goes past the statement that starts at `from`, and returns whether another follows.
    pub(super) fn skip_statement(&mut self, from: usize) -> bool {
        let mut is_quoted = false;
        self.at = from;
        while let Some(&byte) = self.text.get(self.at).filter(|&&it| it != END_OF_LINE) {
            self.at += if byte == NUMBER { 6 } else { 1 };
            is_quoted ^= byte == b'"';
            if !is_quoted && (byte == b':' || byte == Keyword::Then.code()) {
                return true;
            }
        }
        false
    }
}
