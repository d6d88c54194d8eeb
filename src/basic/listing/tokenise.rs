//! One line, from text to the bytes that a Spectrum keeps.
//!
//! Spelt out, a keyword may be hard to tell from a name. So a line is read in several ways, the
//! likeliest first, and the first that makes sense is taken.

use super::labels::Labels;
use super::{Mistake, escapes, numbers};
use crate::basic::characters::{Character, END_OF_LINE, NUMBER};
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
    /// A curly quote ends a string that a straight one began.
    mixes_quotes: bool,
}

impl Reading {
    /// How much of a text is this spelling, in which a space stands for any number of them.
    fn spelt(self, text: &[u8], spelling: &str) -> Option<usize> {
        spelling.bytes().try_fold(0, |at, wanted| {
            let &found = text.get(at)?;
            let is_small = !self.needs_capitals && found.to_ascii_uppercase() == wanted;
            match wanted {
                b' ' => Some(text.len() - text[at..].trim_ascii_start().len()),
                _ => (found == wanted || is_small).then_some(at + 1),
            }
        })
    }
}

/// As word processors write them.
const CURLY_QUOTES: [char; 3] = ['“', '”', '„'];

/// The sign that was typed, where a word processor has put a finer one.
fn as_typed(character: char) -> char {
    match character {
        '‘' | '’' => '\'',
        '‐' | '‑' | '–' | '—' | '−' => '-',
        '×' => '*',
        other if other.is_whitespace() => ' ',
        other => other,
    }
}

#[derive(Default)]
pub(super) struct Tokenised {
    /// With the closing 13.
    pub(super) bytes: Vec<u8>,
    /// For each byte, where in the line it came from.
    pub(super) sources: Vec<usize>,
    pub(super) mistake: Option<Mistake>,
    /// The first accented letter in a string, which no tape can hold.
    pub(super) accent: Option<usize>,
    /// It makes sense only if some word that is spelt as a keyword is a name.
    pub(super) has_keyword_as_name: bool,
}

/// The statements that start at `from` in a line.
pub(super) fn statements(line: &str, from: usize, dialect: Dialect) -> Tokenised {
    with_labels(line, from, dialect, &Labels::default())
}

pub(super) fn with_labels(line: &str, from: usize, dialect: Dialect, labels: &Labels) -> Tokenised {
    let read = |needs_capitals, is_packed, mixes_quotes| {
        let reading = Reading {
            needs_capitals,
            is_packed,
            mixes_quotes,
        };
        Tokeniser::new(line, from, dialect, reading, labels).finish()
    };
    let likeliest = read(dialect.prefers_capitals, false, false);
    if likeliest.mistake.is_none() {
        return likeliest;
    }
    let others = [
        (dialect.prefers_capitals, false, true),
        (!dialect.prefers_capitals, false, false),
        (true, true, false),
        (false, true, false),
    ];
    let mut others = (others.into_iter())
        .filter(|&(.., mixed)| !mixed || line.contains(CURLY_QUOTES))
        .map(|(capitals, packed, mixed)| read(capitals, packed, mixed));
    others.find(|it| it.mistake.is_none()).unwrap_or(likeliest)
}

/// Whether a text makes sense as it is, or might once its labels are known.
pub(super) fn is_statement(text: &str) -> bool {
    let line = statements(text, 0, Dialect::default());
    let is_command = Keyword::of(line.bytes[0]).is_some_and(|it| it >= Keyword::DefFn);
    is_command && (line.mistake.is_none() || text.contains('@'))
}

struct Tokeniser<'a> {
    line: &'a str,
    at: usize,
    dialect: Dialect,
    reading: Reading,
    labels: &'a Labels,
    bytes: Vec<u8>,
    sources: Vec<usize>,
    unknown_character: Option<usize>,
    accent: Option<usize>,
    is_in_name: bool,
    is_in_parameters: bool,
}

impl<'a> Tokeniser<'a> {
    fn new(
        line: &'a str,
        at: usize,
        dialect: Dialect,
        reading: Reading,
        labels: &'a Labels,
    ) -> Self {
        Self {
            line,
            at,
            dialect,
            reading,
            labels,
            bytes: Vec::new(),
            sources: Vec::new(),
            unknown_character: None,
            accent: None,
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
                let bytes = self.bytes.get(offset..).unwrap_or_default();
                Mistake::nonsense(self.line, at.unwrap_or(self.line.len()), bytes)
            }),
        };
        Tokenised {
            bytes: self.bytes,
            sources: self.sources,
            mistake,
            accent: self.accent,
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
        if let Some((keyword, length)) = self.keyword(self.reading) {
            self.put(&[keyword.code()], length);
            return self.after_keyword(keyword);
        }
        if let Some(line) = self.label() {
            return self.hide(Number::from(line).to_bytes(), 0);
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
        if next == '"' || CURLY_QUOTES.contains(&next) {
            return self.string(next);
        }
        let at = self.at;
        // Only a string may have an accent.
        if self.character().is_none_or(|is_accented| is_accented) || next == '@' {
            self.unknown_character.get_or_insert(at);
        }
    }

    fn string(&mut self, opener: char) {
        let is_quote = |c: char| c == '"' || CURLY_QUOTES.contains(&c);
        let any_ends = opener != '"' || self.reading.mixes_quotes;
        let (expression, mut is_nested) = (self.reading_for_val(), false);
        self.put(b"\"", opener.len_utf8());
        while let Some(next) = self.rest().chars().next() {
            let at = self.at;
            if is_quote(next) {
                self.put(b"\"", next.len_utf8());
                if next == '"' || any_ends {
                    match self
                        .rest()
                        .chars()
                        .next()
                        .filter(|&it| it == '"' || any_ends && is_quote(it))
                    {
                        Some(twin) => self.at += twin.len_utf8(),
                        None => return,
                    }
                }
                self.put(b"\"", 0);
                is_nested ^= true;
            } else if !expression.is_some_and(|it| !is_nested && self.function_or_spaces(it)) {
                match self.character() {
                    Some(is_accented) => self.accent = self.accent.or(is_accented.then_some(at)),
                    None => {
                        // Outside the quotes, its `?` stops the program instead of being printed.
                        self.bytes.pop();
                        self.put(b"\"?\"", 0);
                        self.unknown_character.get_or_insert(at);
                    }
                }
            }
        }
    }

    /// How keywords are read in the string that comes next, if `VAL` is to work it out. They are
    /// in capitals if that word is.
    fn reading_for_val(&self) -> Option<Reading> {
        let is_val = matches!(
            Keyword::of(*self.bytes.last()?)?,
            Keyword::Val | Keyword::ValString
        );
        is_val.then_some(Reading {
            needs_capitals: !self.line[*self.sources.last()?..].starts_with('v'),
            is_packed: false,
            ..self.reading
        })
    }

    /// Takes a keyword of an expression with the spaces round it, or else spaces, if either is next.
    fn function_or_spaces(&mut self, reading: Reading) -> bool {
        let spaces = |it: &Self| it.rest().bytes().take_while(|&it| it == b' ').count();
        let before = spaces(self);
        self.at += before;
        match self.keyword(reading).filter(|it| it.0.is_in_expressions()) {
            Some((keyword, length)) => {
                self.put(&[keyword.code()], length);
                self.at += spaces(self);
                true
            }
            None => {
                self.put(&vec![b' '; before], 0);
                before > 0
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
                self.at += usize::from(self.rest().starts_with(' '));
                while !self.rest().is_empty() {
                    self.character();
                }
            }
            _ => {}
        }
    }

    /// One character, or one escape. Returns whether it has an accent, or none if we lack it, and
    /// have put a `?`.
    fn character(&mut self) -> Option<bool> {
        if self.label().is_some() {
            return Some(false);
        }
        let rest = self.rest();
        let bare = || escapes::in_braces(rest).filter(|_| self.dialect.has_bare_braces);
        let dots = || {
            rest.starts_with('…')
                .then(|| (b"...".to_vec(), '…'.len_utf8()))
        };
        if let Some((codes, length)) = escapes::backslashed(rest).or_else(bare).or_else(dots) {
            self.put(&codes, length);
            return Some(false);
        }
        let next = rest.chars().next()?;
        let is_quote = CURLY_QUOTES.contains(&next);
        let known = Character::of(if is_quote { '"' } else { as_typed(next) });
        self.put(&known.unwrap_or(b'?'.into()).in_line(), next.len_utf8());
        known.map(|it| it.accented().is_some())
    }

    /// The longest keyword that stands here, and its length.
    fn keyword(&self, reading: Reading) -> Option<(Keyword, usize)> {
        let rest = self.rest().as_bytes();
        let is_joint = |at: usize| {
            let pair = self.line.as_bytes().get(at.wrapping_sub(1)..at + 1);
            !reading.is_packed && pair.is_some_and(|it| it.iter().all(u8::is_ascii_alphabetic))
        };
        let follows_escape = self.line[..self.at].bytes().nth_back(1) == Some(b'\\');
        if is_joint(self.at) && !follows_escape {
            return None;
        }
        let spellings = Keyword::ALL.iter().map(|&it| (it, it.spelling()));
        spellings
            .chain([(Keyword::Randomize, "RANDOMISE")])
            .filter_map(|(keyword, spelling)| Some((keyword, reading.spelt(rest, spelling)?)))
            .filter(|&(_, length)| !is_joint(self.at + length))
            .max_by_key(|&(_, length)| length)
    }

    /// Takes a label, if one is next, and puts the digits of its line.
    fn label(&mut self) -> Option<u16> {
        let (line, length) = self.labels.find(self.rest())?;
        self.put(line.to_string().as_bytes(), length);
        Some(line)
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
