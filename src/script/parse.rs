//! From a script's text to its steps.

use super::{KEY_NAMES, LONGEST_RUN, REPLY_NAMES, Script, Step, too_long};
use crate::input::{Event, Key};
use crate::screen::{Cell, Screen};
use crate::text::{self, quoted};
use crate::{Error, Result};

const VERBS: [&str; 8] = [
    "type", "click", "wait", "settle", "until", "expect", "seed", "disk",
];

/// Each bad byte has become `�`. In a source that had none, that is a character like any other.
pub(super) fn script(source: &str, has_bad_bytes: bool) -> Result<Script> {
    let mut parser = Parser {
        rest: source,
        has_bad_bytes,
        line: 1,
        ticks: 0,
        script: Script::default(),
    };
    while let Some(verb) = parser.word()? {
        let line = parser.line;
        parser.step(verb, line).map_err(|error| {
            let line = error.line().unwrap_or(line);
            error.at_line(line)
        })?;
    }
    Ok(parser.script)
}

struct Parser<'a> {
    rest: &'a str,
    has_bad_bytes: bool,
    line: usize,
    /// The least that the steps so far will take.
    ticks: u64,
    script: Script,
}

impl<'a> Parser<'a> {
    fn step(&mut self, verb: &str, line: usize) -> Result<()> {
        let step = match verb.to_lowercase().as_str() {
            "type" => {
                let typed = self.string(verb)?;
                let mut keys = typed.chars().map(|c| Step::Send(Key::Char(c).into()));
                return keys.try_for_each(|step| self.push(line, step));
            }
            "seed" => {
                self.script.seed = Some(self.number("a seed", u64::MAX)?);
                return Ok(());
            }
            "click" => {
                let column = self.number("a column", Screen::COLUMNS as u64 - 1)?;
                let row = self.number("a row", Screen::ROWS as u64 - 1)?;
                Step::Send(Event::Click(Cell::new(column as i32, row as i32)))
            }
            "disk" => {
                let word = self.word()?.unwrap_or_default();
                let (_, reply) = text::choose("disk reply", word, &REPLY_NAMES, |(name, _)| name)?;
                Step::Send(Event::Disk(reply))
            }
            "wait" => Step::Wait(self.number("a number of ticks", LONGEST_RUN)?),
            "settle" => Step::Settle,
            "until" => Step::Until(self.string(verb)?),
            "expect" => Step::Expect(self.string(verb)?),
            word => match KEY_NAMES.iter().find(|(name, _)| *name == word) {
                Some(&(_, key)) => Step::Send(key.into()),
                None => return Err(unknown_step(verb)),
            },
        };
        self.push(line, step)
    }

    fn push(&mut self, line: usize, step: Step) -> Result<()> {
        self.ticks += match step {
            Step::Send(_) => 1,
            Step::Wait(ticks) => ticks,
            Step::Settle | Step::Until(_) | Step::Expect(_) => 0,
        };
        if self.ticks > LONGEST_RUN {
            return Err(too_long());
        }
        self.script.steps.push((line, step));
        Ok(())
    }

    /// Takes the text up to the first character that `ends` it.
    fn take_until(&mut self, ends: impl Fn(char) -> bool) -> &'a str {
        let (taken, rest) = self
            .rest
            .split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        self.rest = rest;
        taken
    }

    fn skip_blanks_and_comments(&mut self) {
        loop {
            let blanks = self.take_until(|c| !c.is_whitespace());
            self.line += blanks.matches(['\n', '\r']).count() - blanks.matches("\r\n").count();
            if !self.rest.starts_with('#') {
                return;
            }
            self.take_until(|c| c == '\n' || c == '\r');
        }
    }

    fn check_decoded(&self, text: &str) -> Result<()> {
        if self.has_bad_bytes && text.contains(char::REPLACEMENT_CHARACTER) {
            let cause = format!("{} is not UTF-8; save the script as UTF-8", quoted(text));
            return Err(Error::new(cause).at_line(self.line));
        }
        Ok(())
    }

    fn word(&mut self) -> Result<Option<&'a str>> {
        self.skip_blanks_and_comments();
        let word = self.take_until(|c| c.is_whitespace() || c == '#');
        self.check_decoded(word)?;
        Ok(Some(word).filter(|word| !word.is_empty()))
    }

    fn number(&mut self, what: &str, most: u64) -> Result<u64> {
        let word = self.word()?;
        let number = word
            .and_then(|word| word.parse().ok())
            .filter(|&number| number <= most);
        number.ok_or_else(|| {
            let found = word.map_or("the end of the script".to_owned(), quoted);
            Error::new(format!("expected {what} from 0 to {most}, found {found}"))
        })
    }

    fn string(&mut self, verb: &str) -> Result<String> {
        self.skip_blanks_and_comments();
        let Some(inside) = self.rest.strip_prefix('"') else {
            // A word processor's quotes may be bad bytes, which is the first thing to mend.
            self.word()?;
            return Err(Error::new(format!(
                "`{verb}` needs its text in straight double quotes: {verb} \"text\""
            )));
        };
        let mut chars = inside.chars();
        let mut string = String::new();
        loop {
            match chars.next() {
                Some('"') => break,
                None | Some('\n' | '\r') => {
                    return Err(Error::new("the text has no closing quote"));
                }
                Some(c) if c.is_control() => {
                    return Err(Error::new(
                        "the text holds a control code; press a key such as `tab` by its name",
                    ));
                }
                Some('\\') if chars.as_str().starts_with(['"', '\\']) => {
                    string.extend(chars.next())
                }
                Some(c) => string.push(c),
            }
        }
        self.check_decoded(&string)?;
        self.rest = chars.as_str();
        Ok(string)
    }
}

fn unknown_step(word: &str) -> Error {
    let steps = VERBS.into_iter().chain(KEY_NAMES.map(|(name, _)| name));
    let cure = match text::nearest(word, steps).filter(|_| word.chars().count() > 1) {
        Some(step) => format!("did you mean `{step}`?"),
        None => "to press letters or digits, write: type \"text\"".to_owned(),
    };
    Error::new(format!("there is no step {}; {cure}", quoted(word)))
}
