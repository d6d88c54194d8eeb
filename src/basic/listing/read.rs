//! A whole listing: its headers, its comments, and its lines in any order.

use super::tokenise::{Dialect, Tokenised, statements};
use super::{LAST_LINE, Mistake, escapes, headers, line_number, tokenise_line};
use crate::basic::characters::END_OF_LINE;
use crate::basic::file::{BasicFile, ROOM, push_line};
use crate::{Error, Result, tape, text};

/// A line of BASIC, which backslashes may have spread over several lines of the file.
struct Row {
    text: String,
    first_line: usize,
    /// How many characters come before each further line.
    joints: Vec<usize>,
}

impl Row {
    fn error(&self, mistake: &Mistake) -> Error {
        let passed = self.joints.partition_point(|&it| it < mistake.column);
        let before = self.joints[..passed].last().unwrap_or(&0);
        Error::new(mistake).at(self.first_line + passed, mistake.column - before)
    }
}

fn rows(listing: &str) -> Vec<Row> {
    // DOS ended its files with a control-Z.
    let listing = listing.trim_end_matches('\x1A').replace("\r\n", "\n");
    let (mut rows, mut open) = (Vec::<Row>::new(), None);
    for (line, first_line) in listing.split(['\n', '\r']).zip(1..) {
        let is_continued = (line.len() - line.trim_end_matches('\\').len()) % 2 == 1;
        let piece = &line[..line.len() - usize::from(is_continued)];
        match (open, rows.last_mut()) {
            (Some(length), Some(row)) => {
                row.joints.push(length);
                row.text += piece;
            }
            _ if line.trim().is_empty() || is_comment(line) => continue,
            _ => rows.push(Row {
                text: piece.into(),
                first_line,
                joints: Vec::new(),
            }),
        }
        open = is_continued.then(|| open.unwrap_or(0) + piece.chars().count());
    }
    rows
}

/// Whether the start of a text has a numbered line that makes sense.
pub(in crate::basic) fn recognises(head: &str) -> bool {
    let is_basic = |row: &Row| {
        let is_header = row.text.starts_with(headers::OURS)
            || row.text.starts_with("Var ") && row.text.contains(": ");
        is_header || matches!(tokenise_line(&row.text), Ok((Some(_), bytes)) if bytes[0] > 127)
    };
    rows(head).iter().take(20).any(is_basic)
}

fn is_comment(line: &str) -> bool {
    let mut words = line.split_whitespace();
    let first = words.next().unwrap_or_default();
    first.starts_with('#') && ![headers::OURS, "#program", "#autostart"].contains(&first)
}

#[derive(Default)]
struct Reader<'a> {
    file: BasicFile,
    dialect: Dialect,
    is_ours: bool,
    is_as_listed: bool,
    /// Each with where its statements start.
    numbered: Vec<(u16, &'a Row, usize)>,
    more_lines: Vec<u8>,
}

pub(in crate::basic) fn read(listing: &str) -> Result<BasicFile> {
    const LAST_POSSIBLE: u16 = 16_383;
    let (rows, mut reader) = (rows(listing), Reader::default());
    let is_escape = |(at, _)| escapes::backslashed(&listing[at..]).is_some();
    reader.dialect.has_bare_braces = !listing.match_indices('\\').any(is_escape);
    for row in &rows {
        let last = if reader.is_as_listed {
            LAST_POSSIBLE
        } else {
            LAST_LINE
        };
        match line_number(&row.text, last).map_err(|it| row.error(&it))? {
            (Some(number), from) => reader.numbered.push((number, row, from)),
            (None, _) => reader
                .header(row)
                .map_err(|it| it.at_line(row.first_line))?,
        }
    }
    if reader.numbered.is_empty() && !reader.is_ours {
        return Err(Error::new(
            "this is no BASIC listing: no line starts with a number",
        ));
    }
    reader.finish()
}

impl Reader<'_> {
    fn header(&mut self, row: &Row) -> Result<()> {
        let text = row.text.trim();
        let (word, rest) = text.split_once(' ').unwrap_or((text, ""));
        let unclear = || Error::new(format!("the header {} makes no sense", text::quoted(text)));
        let string = || headers::string(rest).ok_or_else(unclear);
        match word {
            headers::OURS => self.options(rest)?,
            "#program" => {
                let name = string().unwrap_or_else(|_| rest.bytes().filter(u8::is_ascii).collect());
                self.file.name = Some(tape::name(&name));
            }
            // BASin writes this, which is two spaces read as a number, where there is no start line.
            "Auto" if rest.trim() == "8224" && !self.is_ours => {}
            "Auto" | "#autostart" if rest.trim().parse::<u16>().is_ok() => {
                self.file.start_line = rest.trim().parse().ok().filter(|&it| it < tape::UNUSED / 2);
            }
            "#autostart" => self.file.start_line = Some(0),
            "Var" => match headers::variable(rest) {
                Some(variable) => self.file.variables.extend(variable.to_bytes()),
                None => self.file.mistakes.push(unclear().at_line(row.first_line)),
            },
            "MoreVars" => self.file.variables.extend(string()?),
            "MoreLines" => self.more_lines.extend(string()?),
            "Check" => {}
            // Such a line is more likely one of the program's than a title.
            _ if text.contains(|c: char| c.is_control() && c != '\t') => {
                return Err(Error::new("this line holds a control code"));
            }
            _ if self.numbered.is_empty() && tokenise_line(text).is_err() => {}
            _ => {
                return Err(Error::new(format!(
                    "{} has no line number",
                    text::quoted(text)
                )));
            }
        }
        Ok(())
    }

    fn options(&mut self, text: &str) -> Result<()> {
        (self.is_ours, self.dialect.has_bare_braces) = (true, false);
        for word in text.split_whitespace() {
            match word {
                headers::VERSION => {}
                headers::AS_TYPED => self.dialect.rounds_as_typed = true,
                headers::AS_LISTED => self.is_as_listed = true,
                _ => {
                    let word = text::quoted(word);
                    return Err(Error::new(format!(
                        "{word} is unknown here: the listing may need a later xagua"
                    )));
                }
            }
        }
        Ok(())
    }

    fn tokenised(&self, dialect: Dialect) -> Result<Vec<Tokenised>> {
        let mut size = self.file.variables.len() + self.more_lines.len();
        check_size(size)?;
        let tokenise = |&(_, row, from): &(u16, &Row, usize)| {
            let line = statements(&row.text, from, dialect);
            size += 4 + line.bytes.len();
            check_size(size)
                .map(|()| line)
                .map_err(|it| it.at_line(row.first_line))
        };
        self.numbered.iter().map(tokenise).collect()
    }

    fn finish(mut self) -> Result<BasicFile> {
        if !self.is_as_listed {
            // As on a Spectrum, a line replaces an earlier one with its number.
            self.numbered.reverse();
            self.numbered.sort_by_key(|line| line.0);
            self.numbered.dedup_by_key(|line| line.0);
        }
        let mut lines = self.tokenised(self.dialect)?;
        if !self.is_ours && lines.iter().any(|line| line.has_keyword_as_name) {
            lines = self.tokenised(Dialect {
                prefers_capitals: true,
                ..self.dialect
            })?;
        }
        for ((number, row, _), line) in self.numbered.iter().zip(lines) {
            if self.is_as_listed || line.bytes != [END_OF_LINE] {
                push_line(&mut self.file.lines, *number, &line.bytes);
            }
            let mistake = line.mistake.filter(|_| !self.is_as_listed);
            self.file.mistakes.extend(mistake.map(|it| row.error(&it)));
        }
        self.file.lines.append(&mut self.more_lines);
        Ok(self.file)
    }
}

fn check_size(size: usize) -> Result<()> {
    match size > ROOM {
        true => Err(Error::new(format!(
            "the program is past the {ROOM} bytes that a 48K Spectrum holds"
        ))),
        false => Ok(()),
    }
}
