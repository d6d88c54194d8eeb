//! The one reader of contest input: numbers, words and lines, each of which knows its line.
//!
//! It streams, so memory follows the size of one case and not of the input. Every request says
//! what it is for, and that term goes into the fault when something else turns up.

use std::fmt::Display;
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::{self, FromStr};

use super::fault::{Fault, Found, Result, Wanted};
use crate::{Error, text};

/// The longest word, line or stretch of white space. It is what stops an endless input.
const LONGEST_MIB: usize = 16;
const CHUNK: usize = 1 << 16;
/// So many digits cannot overflow 64 bits.
const SAFE_DIGITS: usize = 18;

pub(crate) struct Scanner<'a> {
    source: Box<dyn Read + 'a>,
    /// The bytes at `next..filled` have been read but not yet taken.
    buffer: Vec<u8>,
    next: usize,
    filled: usize,
    ended: bool,
    line: usize,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(source: impl Read + 'a) -> Self {
        Self {
            source: Box::new(text::decoded(source)),
            buffer: Vec::new(),
            next: 0,
            filled: 0,
            ended: false,
            line: 1,
        }
    }

    /// A whole number within `range`.
    #[inline]
    pub(super) fn number<T>(&mut self, what: &'static str, range: RangeInclusive<T>) -> Result<T>
    where
        T: FromStr + TryFrom<i64> + PartialOrd + Display,
    {
        if let Some(number) = self.plain_number(|number| range.contains(number)) {
            return Ok(number);
        }
        let ends = || [range.start(), range.end()].map(T::to_string);
        self.take(
            || Wanted::Between(what, ends()),
            |word| word.parse().ok().filter(|number| range.contains(number)),
        )
    }

    /// Any whole number of 64 bits.
    pub(super) fn integer(&mut self, what: &'static str) -> Result<i64> {
        if let Some(number) = self.plain_number(|_| true) {
            return Ok(number);
        }
        self.take(|| Wanted::Integer(what), |word| word.parse().ok())
    }

    /// The next word, if `accept` can make something of it.
    pub(super) fn parse<T>(
        &mut self,
        what: impl Into<Wanted>,
        accept: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T> {
        self.take(|| what.into(), accept)
    }

    #[inline(never)]
    fn take<T>(
        &mut self,
        wanted: impl FnOnce() -> Wanted,
        accept: impl FnOnce(&str) -> Option<T>,
    ) -> Result<T> {
        if self.is_finished()? {
            return Err(self.fault(wanted(), Found::End));
        }
        let length = self.measure(in_word)?;
        let word = &self.buffer[self.next..][..length];
        let Some(value) = str::from_utf8(word).ok().and_then(accept) else {
            let word = String::from_utf8_lossy(word);
            let found = if word.contains('\u{a0}') {
                Found::Thing("a no-break space; use a plain one")
            } else {
                Found::Word(text::quoted(&word))
            };
            return Err(self.fault(wanted(), found));
        };
        self.next += length;
        Ok(value)
    }

    /// The next word, which is safe to print.
    pub(super) fn word(&mut self, what: &'static str) -> Result<String> {
        self.expect_more(what)?;
        self.text(what, in_word)
    }

    /// The next line that is not blank.
    pub(super) fn line(&mut self, what: &'static str) -> Result<String> {
        self.expect_more(what)?;
        self.text(what, in_line)
    }

    /// The line right after this one, even if it is blank.
    pub(super) fn next_line(&mut self, what: &'static str) -> Result<String> {
        self.skip_rest_of_line()?;
        for ending in [b'\r', b'\n'] {
            if self.has_byte()? && self.buffer[self.next] == ending {
                self.next += 1;
            }
        }
        self.line += 1;
        if self.has_byte()? {
            self.text(what, in_line)
        } else {
            Err(self.fault(what, Found::End))
        }
    }

    pub(super) fn skip_rest_of_line(&mut self) -> Result<()> {
        self.next += self.measure(in_line)?;
        Ok(())
    }

    /// Reads `count` things. The list grows as they arrive, so a false count costs no memory.
    pub(super) fn many<T>(
        &mut self,
        count: usize,
        mut read: impl FnMut(&mut Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        (0..count).map(|_| read(self)).collect()
    }

    /// Whether only white space is left.
    pub(super) fn is_finished(&mut self) -> Result<bool> {
        let length = self.measure(|byte| !in_word(byte))?;
        let space = &self.buffer[self.next..][..length];
        self.line += space.iter().filter(|&&byte| byte == b'\n').count();
        self.next += length;
        Ok(self.next == self.filled)
    }

    /// Whether this word, or nothing at all, comes next.
    pub(super) fn ends_at(&mut self, terminator: &str) -> Result<bool> {
        if self.is_finished()? {
            return Ok(true);
        }
        let length = self.measure(in_word)?;
        Ok(&self.buffer[self.next..][..length] == terminator.as_bytes())
    }

    /// A fault on the line of whatever was read last.
    #[cold]
    pub(super) fn fault(&self, wanted: impl Into<Wanted>, found: Found) -> Box<Fault> {
        Box::new(Fault::Unexpected {
            line: self.line,
            wanted: wanted.into(),
            found,
        })
    }

    /// The short cut that nearly every number takes: one gap, a few digits and another gap, all in
    /// the buffer already. For anything else it takes nothing, and leaves the word to `parse`.
    #[inline]
    fn plain_number<T: TryFrom<i64>>(&mut self, accept: impl FnOnce(&T) -> bool) -> Option<T> {
        let (&gap, rest) = self.buffer[self.next..self.filled].split_first()?;
        let digits = rest.strip_prefix(b"-").unwrap_or(rest);
        let (mut size, mut length) = (0, 0);
        while digits.get(length)?.is_ascii_digit() && length < SAFE_DIGITS {
            size = 10 * size + i64::from(digits[length] - b'0');
            length += 1;
        }
        if length == 0 || in_word(gap) || in_word(digits[length]) {
            return None;
        }
        let sign = rest.len() - digits.len();
        let number = T::try_from(if sign == 0 { size } else { -size })
            .ok()
            .filter(accept)?;
        self.next += 1 + sign + length;
        self.line += usize::from(gap == b'\n');
        Some(number)
    }

    fn expect_more(&mut self, what: &'static str) -> Result<()> {
        if self.is_finished()? {
            Err(self.fault(what, Found::End))
        } else {
            Ok(())
        }
    }

    fn text(&mut self, what: &'static str, belongs: impl Fn(u8) -> bool) -> Result<String> {
        let length = self.measure(belongs)?;
        let bytes = self.buffer[self.next..][..length].trim_ascii();
        let found = match str::from_utf8(bytes) {
            Ok(text) if text.contains(|c: char| c.is_control() && c != '\t') => "a control code",
            Ok(text) => {
                self.next += length;
                return Ok(text.to_owned());
            }
            Err(_) => "text that is not UTF-8; save the file as UTF-8",
        };
        Err(self.fault(what, Found::Thing(found)))
    }

    /// How many bytes in a row `belongs` accepts. They are all in the buffer afterwards.
    fn measure(&mut self, belongs: impl Fn(u8) -> bool) -> Result<usize> {
        let mut length = 0;
        loop {
            let unseen = &self.buffer[self.next + length..self.filled];
            if let Some(end) = unseen.iter().position(|&byte| !belongs(byte)) {
                return Ok(length + end);
            }
            length += unseen.len();
            if length > LONGEST_MIB << 20 {
                let wanted = ("a word, line or gap of at most {} MiB", LONGEST_MIB);
                return Err(self.fault(wanted, Found::Unsaid));
            }
            if !self.refill()? {
                return Ok(length);
            }
        }
    }

    fn has_byte(&mut self) -> Result<bool> {
        Ok(self.next < self.filled || self.refill()?)
    }

    /// Reads on, keeping the bytes not yet taken. False at the end of the input.
    #[cold]
    fn refill(&mut self) -> Result<bool> {
        if self.next > 0 {
            self.buffer.copy_within(self.next..self.filled, 0);
            self.filled -= self.next;
            self.next = 0;
        }
        self.buffer.resize(self.filled + CHUNK, 0);
        if !self.ended {
            let count = text::read_some(&mut self.source, &mut self.buffer[self.filled..])
                .map_err(Error::from)?;
            self.filled += count;
            self.ended = count == 0;
        }
        Ok(!self.ended)
    }
}

fn in_word(byte: u8) -> bool {
    !byte.is_ascii_whitespace()
}

fn in_line(byte: u8) -> bool {
    byte != b'\n' && byte != b'\r'
}
