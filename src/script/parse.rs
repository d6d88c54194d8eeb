//! From a script's text to its steps.

use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

use percent_encoding::percent_decode_str;

use super::{
    BUTTON_NAMES, KEY_NAMES, LONGEST_RUN, REPLY_NAMES, REPORT_NAMES, Script, Start, Step, VERSION,
    too_long,
};
use crate::input::{Button, DiskReply, Event, Input, Key, Pointer};
use crate::machine::device::{PORTS, Report};
use crate::machine::{Answer, FolderEntry};
use crate::screen::{Cell, Point, Screen};
use crate::text::{self, quoted};
use crate::{Error, Result};

const VERBS: [&str; 21] = [
    "paste",
    "type",
    "click",
    "wait",
    "settle",
    "until",
    "expect",
    "expect-no",
    "expect-basic",
    "check",
    "run",
    "seed",
    "disk",
    "device",
    "hold",
    "release",
    "point",
    "wheel",
    "remembered",
    "language",
    "version",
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
                self.script.seed = Some(self.number("a seed", 0..=u64::MAX)?);
                return Ok(());
            }
            "click" => {
                let column = self.number("a column", 0..=Screen::COLUMNS - 1)?;
                let row = self.number("a row", 0..=Screen::ROWS - 1)?;
                Step::Send(Event::Click(Cell::new(column, row)))
            }
            "version" => return self.version(),
            "disk" => {
                self.script.stands_in_for_disk = true;
                if self.skip_word("none")? {
                    return Ok(());
                }
                let mut answers = vec![self.answer()?];
                while self.skip_word("and")? {
                    answers.push(self.answer()?);
                }
                Step::Answers(answers)
            }
            "device" => {
                self.script.stands_in_for_device = true;
                if self.skip_word("none")? {
                    return Ok(());
                }
                Step::Device(self.number("a port", 0..=PORTS - 1)?, self.report()?)
            }
            "remembered" => Step::Remembered(self.escaped_text(verb)?, self.escaped_text(verb)?),
            "paste" => Step::Paste(self.escaped_text(verb)?),
            "language" => Step::Language(self.word()?.unwrap_or_default().parse()?),
            "hold" => Step::Control(self.key_or_button(verb, Input::Hold, Input::HoldButton)?),
            "release" => {
                Step::Control(self.key_or_button(verb, Input::Release, Input::ReleaseButton)?)
            }
            "point" => Step::Control(Input::Point(self.place()?)),
            "wheel" => {
                let most = Pointer::MOST_NOTCHES;
                Step::Control(Input::Wheel(
                    self.number("a number of notches", -most..=most)?,
                ))
            }
            "wait" => Step::Wait(self.number("a number of ticks", 0..=LONGEST_RUN)?),
            "settle" => Step::Settle,
            "until" => Step::Until(self.string(verb)?),
            "expect" => Step::Expect(self.string(verb)?),
            "expect-no" => Step::ExpectNo(self.string(verb)?),
            "expect-basic" => Step::ExpectBasic(self.string(verb)?),
            "check" => Step::Check(self.string(verb)?),
            "run" => return self.start(verb, line),
            word => match named(&KEY_NAMES, word) {
                Some(key) => Step::Send(key.into()),
                None => return Err(unknown_step(verb)),
            },
        };
        self.push(line, step)
    }

    fn start(&mut self, verb: &str, line: usize) -> Result<()> {
        let is_setting = |step: &Step| matches!(step, Step::Remembered(..) | Step::Language(_));
        if self.script.start.is_some() || !self.script.steps.iter().all(|it| is_setting(&it.1)) {
            return Err(Error::new(
                "a script has one `run`, before its keys and its checks",
            ));
        }
        let target = self.string(verb)?;
        let file = self.is_at_string().then(|| self.string(verb)).transpose()?;
        let mut options = Vec::new();
        while let Some(option) = self.option()? {
            options.push(option);
        }
        self.script.start = Some(Start {
            line,
            target,
            file,
            options,
        });
        Ok(())
    }

    /// Only those that say how to read and solve a maze: a script must never start a command.
    fn option(&mut self) -> Result<Option<String>> {
        if self.skip_word("--invert")? {
            return Ok(Some("--invert".into()));
        }
        for name in [
            "--algorithm",
            "--moves",
            "--start",
            "--goal",
            "--wall",
            "--lines",
        ] {
            if self.skip_word(name)? {
                let value = if self.is_at_string() {
                    self.string(name)?
                } else {
                    self.word()?.unwrap_or_default().into()
                };
                return Ok(Some(format!("{name}={value}")));
            }
        }
        Ok(None)
    }

    fn version(&mut self) -> Result<()> {
        match self.number("a version", 1..=u64::MAX)? {
            ..=VERSION => Ok(()),
            later => Err(Error::new(format!(
                "the script is of version {later}, and this xagua reads up to {VERSION}; use a later release"
            ))),
        }
    }

    fn answer(&mut self) -> Result<Answer> {
        let word = self.word()?.unwrap_or_default();
        let (_, reply) = text::choose("disk reply", word, &REPLY_NAMES, |(name, _)| name)?;
        Ok(match reply {
            DiskReply::Loaded => {
                Answer::Loaded(percent_decode_str(&self.string("disk loaded")?).collect())
            }
            DiskReply::Listed => {
                let mut entries = Vec::new();
                while self.is_at_string() {
                    let name = self.escaped_text("disk listed")?;
                    entries.push(match name.strip_suffix('/') {
                        Some(folder) => FolderEntry::new(folder, true),
                        None => FolderEntry::new(name, false),
                    });
                }
                Answer::Listed(entries)
            }
            reply => reply.into(),
        })
    }

    fn report(&mut self) -> Result<Report> {
        let word = self.word()?.unwrap_or_default().to_lowercase();
        let plain = REPORT_NAMES.into_iter().find(|(name, _)| *name == word);
        match word.as_str() {
            "said" => self.escaped_text("said").map(Report::Said),
            "logged" => self.escaped_text("logged").map(Report::Logged),
            "failed" => self.escaped_text("failed").map(Report::Failed),
            _ => plain.map(|(_, report)| report).ok_or_else(|| {
                Error::new("after its port, `device` needs said, logged, failed, ready, reset, waiting or ended")
            }),
        }
    }

    fn escaped_text(&mut self, verb: &str) -> Result<String> {
        let text = self.string(verb)?;
        String::from_utf8(percent_decode_str(&text).collect()).map_err(|_| {
            let text = quoted(&text);
            Error::new(format!(
                "the escapes in {text} are not UTF-8; write a % as %25"
            ))
        })
    }

    fn key_or_button(
        &mut self,
        verb: &str,
        of_key: fn(Key) -> Input,
        of_button: fn(Button) -> Input,
    ) -> Result<Input> {
        let input = if self.is_at_string() {
            let character = self.string(verb)?.parse().ok();
            character.map(|c| of_key(Key::Char(c)))
        } else {
            let word = self.word()?.unwrap_or_default();
            let key = named(&KEY_NAMES, word).map(of_key);
            key.or(named(&BUTTON_NAMES, word).map(of_button))
        };
        input.ok_or_else(|| {
            Error::new(format!(
                "`{verb}` needs a key's name, one character in straight double quotes, or a \
                 button: {verb} left, {verb} \"a\", {verb} left-button"
            ))
        })
    }

    fn place(&mut self) -> Result<Option<Point>> {
        if self.skip_word("away")? {
            return Ok(None);
        }
        let (least, most) = Pointer::CORNERS;
        let x = self.number("`away` or an x", least.x..=most.x)?;
        Ok(Some(Point::new(x, self.number("a y", least.y..=most.y)?)))
    }

    fn push(&mut self, line: usize, step: Step) -> Result<()> {
        self.ticks += match step {
            Step::Send(_) | Step::Paste(_) | Step::Answers(_) => 1,
            Step::Wait(ticks) => ticks,
            _ => 0,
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

    /// Takes the next word if it is this one.
    fn skip_word(&mut self, wanted: &str) -> Result<bool> {
        let before = (self.rest, self.line);
        let is_there = self
            .word()?
            .is_some_and(|word| word.eq_ignore_ascii_case(wanted));
        if !is_there {
            (self.rest, self.line) = before;
        }
        Ok(is_there)
    }

    fn is_at_string(&mut self) -> bool {
        self.skip_blanks_and_comments();
        self.rest.starts_with('"')
    }

    fn number<N>(&mut self, what: &str, range: RangeInclusive<N>) -> Result<N>
    where
        N: FromStr + PartialOrd + Display,
    {
        let word = self.word()?;
        let number = word
            .and_then(|word| word.parse().ok())
            .filter(|number| range.contains(number));
        number.ok_or_else(|| {
            let found = word.map_or("the end of the script".to_owned(), quoted);
            let (least, most) = range.into_inner();
            Error::new(format!(
                "expected {what} from {least} to {most}, found {found}"
            ))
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

fn named<T: Copy>(names: &[(&str, T)], word: &str) -> Option<T> {
    let found = names
        .iter()
        .find(|(name, _)| name.eq_ignore_ascii_case(word));
    found.map(|&(_, value)| value)
}

fn unknown_step(word: &str) -> Error {
    let steps = VERBS.into_iter().chain(KEY_NAMES.map(|(name, _)| name));
    let cure = match text::nearest(word, steps).filter(|_| word.chars().count() > 1) {
        Some(step) => format!("did you mean `{step}`?"),
        None => "to press letters or digits, write: type \"text\"".to_owned(),
    };
    Error::new(format!("there is no step {}; {cure}", quoted(word)))
}
