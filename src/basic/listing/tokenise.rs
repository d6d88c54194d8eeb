//! One line, from text to the bytes that a Spectrum keeps.
//!
//! Spelt out, a keyword may be hard to tell from a name. So a line is read in several ways, the
//! likeliest first, and the first that makes sense is taken.

use super::{Mistake, escapes, numbers};
use crate::basic::characters::{END_OF_LINE, NUMBER, code_of};
use crate::basic::compile::mistake_in;
use crate::basic::keyword::Keyword;
use crate::basic::number::Number;

/// What holds for all the lines of a listing.
#[derive(Clone, Copy, Default)]
pub(super) struct Dialect {
    /// Words in small letters are names, where they can be: `LET ink=2`.
    pub(super) prefers_capitals: bool,
    pub(super) has_bare_braces: bool,
    /// Fractions get the value that a Spectrum's editor gives them, which is not always the nearest.
    pub(super) rounds_as_typed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Reading {
    needs_capitals: bool,
    /// A keyword may touch other letters: `FORi=aTOb`.
    is_packed: bool,
}

#[derive(Default)]
pub(super) struct Tokenised {
    /// With the closing 13.
    pub(super) bytes: Vec<u8>,
    pub(super) mistake: Option<Mistake>,
    /// It makes sense only if some word that is spelt as a keyword is a name.
    pub(super) has_keyword_as_name: bool,
}

/// The statements that start at `from` in a line.
pub(super) fn statements(line: &str, from: usize, dialect: Dialect) -> Tokenised {
    let read = |needs_capitals, is_packed| {
        let reading = Reading {
            needs_capitals,
            is_packed,
        };
        Tokeniser::new(line, from, dialect, reading).finish()
    };
    let likeliest = read(dialect.prefers_capitals, false);
    if likeliest.mistake.is_none() {
        return likeliest;
    }
    let others = [
        (!dialect.prefers_capitals, false),
        (true, true),
        (false, true),
    ];
    let mut others = others
        .into_iter()
        .map(|(capitals, packed)| read(capitals, packed));
    others.find(|it| it.mistake.is_none()).unwrap_or(likeliest)
}

struct Tokeniser<'a> {
    line: &'a str,
    at: usize,
    dialect: Dialect,
    reading: Reading,
    bytes: Vec<u8>,
    /// For each byte, where in the line it came from.
    sources: Vec<usize>,
    unknown_character: Option<usize>,
    is_in_name: bool,
    is_in_parameters: bool,
}

impl<'a> Tokeniser<'a> {
    fn new(line: &'a str, at: usize, dialect: Dialect, reading: Reading) -> Self {
        Self {
            line,
            at,
            dialect,
            reading,
            bytes: Vec::new(),
            sources: Vec::new(),
            unknown_character: None,
            is_in_name: false,
            is_in_parameters: false,
        }
    }

    fn finish(mut self) -> Tokenised {
        while let Some(next) = self.rest().chars().next() {
            self.token(next);
        }
        self.put(&[END_OF_LINE], 0);
        let mistake = match self.unknown_character {
            Some(at) => Some(Mistake::unknown_character(self.line, at)),
            None => mistake_in(&self.bytes).map(|offset| {
                let at = self.sources.get(offset).copied();
                Mistake::nonsense(self.line, at.unwrap_or(self.line.len()))
            }),
        };
        Tokenised {
            bytes: self.bytes,
            mistake,
            has_keyword_as_name: self.reading.needs_capitals && !self.reading.is_packed,
        }
    }

    fn rest(&self) -> &'a str {
        &self.line[self.at..]
    }

    /// Puts these bytes for so much of the text.
    fn put(&mut self, bytes: &[u8], length: usize) {
        self.bytes.extend(bytes);
        self.sources.resize(self.bytes.len(), self.at);
        self.at += length;
    }

    fn token(&mut self, next: char) {
        if next.is_whitespace() {
            return self.put(&[], next.len_utf8());
        }
        let was_in_name = std::mem::take(&mut self.is_in_name);
        if let Some((keyword, length)) = self.keyword() {
            self.put(&[keyword.code()], length);
            return self.after_keyword(keyword);
        }
        if self.hidden_value() {
            self.is_in_parameters = false;
            return;
        }
        if !was_in_name && let Some((value, length)) = self.number() {
            return self.put_number(length, value);
        }
        let follows_parameter = was_in_name || self.bytes.ends_with(b"$");
        if self.is_in_parameters && follows_parameter && matches!(next, ',' | ')') {
            // A Spectrum keeps each argument here while it works the function out.
            self.put(&[NUMBER, 0, 0, 0, 0, 0], 0);
        }
        self.is_in_parameters &= next != ')';
        self.is_in_name = next.is_ascii_alphabetic() || was_in_name && next.is_ascii_digit();
        self.character();
        while next == '"' && !self.rest().is_empty() {
            let is_last = self.rest().starts_with('"');
            self.character();
            if is_last {
                break;
            }
        }
    }

    fn after_keyword(&mut self, keyword: Keyword) {
        match keyword {
            Keyword::DefFn => self.is_in_parameters = true,
            Keyword::Bin => {
                self.at = self.line.len() - self.rest().trim_start().len();
                let (value, length) = numbers::binary(self.rest());
                self.put_number(length, value);
            }
            Keyword::Rem => {
                // A remark does nothing, so a character that is lost from it is no mistake.
                let unknown_before = self.unknown_character;
                self.at += usize::from(self.rest().starts_with(' '));
                while !self.rest().is_empty() {
                    self.character();
                }
                self.unknown_character = unknown_before;
            }
            _ => {}
        }
    }

    /// One character, or one escape.
    fn character(&mut self) {
        let rest = self.rest();
        let bare = || escapes::in_braces(rest).filter(|_| self.dialect.has_bare_braces);
        if let Some((codes, length)) = escapes::backslashed(rest).or_else(bare) {
            return self.put(&codes, length);
        }
        let Some(next) = rest.chars().next() else {
            return;
        };
        let code = code_of(if next.is_whitespace() { ' ' } else { next });
        if code.is_none() {
            self.unknown_character.get_or_insert(self.at);
        }
        self.put(&[code.unwrap_or(b'?')], next.len_utf8());
    }

    /// The longest keyword that stands here, and its length.
    fn keyword(&self) -> Option<(Keyword, usize)> {
        let rest = self.rest().as_bytes();
        let is_joint = |at: usize| {
            let pair = self.line.as_bytes().get(at.wrapping_sub(1)..at + 1);
            !self.reading.is_packed && pair.is_some_and(|it| it.iter().all(u8::is_ascii_alphabetic))
        };
        let follows_escape = self.line[..self.at].bytes().nth_back(1) == Some(b'\\');
        if is_joint(self.at) && !follows_escape {
            return None;
        }
        let spellings = Keyword::ALL.iter().map(|&it| (it, it.spelling()));
        spellings
            .chain([(Keyword::Randomize, "RANDOMISE")])
            .filter_map(|(keyword, spelling)| Some((keyword, self.spelt(rest, spelling)?)))
            .filter(|&(_, length)| !is_joint(self.at + length))
            .max_by_key(|&(_, length)| length)
    }

    /// How much of a text is this spelling, in which a space stands for any number of them.
    fn spelt(&self, text: &[u8], spelling: &str) -> Option<usize> {
        spelling.bytes().try_fold(0, |at, wanted| {
            let &found = text.get(at)?;
            let is_small = !self.reading.needs_capitals && found.to_ascii_uppercase() == wanted;
            match wanted {
                b' ' => Some(text.len() - text[at..].trim_ascii_start().len()),
                _ => (found == wanted || is_small).then_some(at + 1),
            }
        })
    }

    fn number(&self) -> Option<(Option<Number>, usize)> {
        numbers::decimal(self.rest(), self.dialect.rounds_as_typed)
    }

    /// A number that is too big gets no value, and the compiler finds fault with it.
    fn put_number(&mut self, length: usize, value: Option<Number>) {
        self.put(&self.rest().as_bytes()[..length], length);
        if !self.hidden_value()
            && let Some(value) = value
        {
            self.hide(value.to_bytes(), 0);
        }
    }

    /// Takes `\{=VALUE}`, if it is next.
    fn hidden_value(&mut self) -> bool {
        let found = numbers::hidden(self.rest());
        found
            .inspect(|&(value, length)| self.hide(value, length))
            .is_some()
    }

    fn hide(&mut self, value: [u8; 5], length: usize) {
        self.put(&[NUMBER], 0);
        self.put(&value, length);
    }
}
