//! A whole listing: its headers, its comments, and its lines in any order.

use std::ops::Range;

use super::labels::Labels;
use super::numbering::Line;
use super::recognising::{is_labelled, is_misnumbered};
use super::rows::rows;
use super::tokenise::{Dialect, Tokenised, with_labels};
use super::{LAST_LINE, Mistake, escapes, headers, line_number, tokenise_line};
use crate::basic::characters::END_OF_LINE;
use crate::basic::file::{BasicFile, ROOM, push_line};
use crate::basic::origin::{Origin, Row};
use crate::{Error, Result, tape, text};

const LAST_POSSIBLE: u16 = 16_383;

/// Each row that has a number, with the lines of the file that it takes, from 0.
pub(super) fn numbered_rows(listing: &str) -> Vec<(u16, Range<usize>)> {
    let numbered = |row: Row| Some((line_number(&row.text, LAST_POSSIBLE).ok()?.0?, row.span()));
    rows(listing).into_iter().filter_map(numbered).collect()
}

#[derive(Default)]
struct Reader<'a> {
    file: BasicFile,
    dialect: Dialect,
    is_ours: bool,
    is_as_listed: bool,
    numbered: Vec<Line<'a>>,
    labels: Labels,
    more_lines: Vec<u8>,
}

pub(in crate::basic) fn read(listing: &str) -> Result<BasicFile> {
    let (rows, mut reader) = (rows(listing), Reader::default());
    let is_escape = |(at, _)| escapes::backslashed(&listing[at..]).is_some();
    reader.dialect.has_bare_braces = !listing.match_indices('\\').any(is_escape);
    if is_labelled(&rows) {
        reader.take_labelled(&rows)?;
    } else {
        reader.take_numbered(&rows)?;
    }
    reader.finish()
}

impl<'a> Reader<'a> {
    fn take_numbered(&mut self, rows: &'a [Row]) -> Result<()> {
        for (at, row) in rows.iter().enumerate() {
            let last = if self.is_as_listed {
                LAST_POSSIBLE
            } else {
                LAST_LINE
            };
            match line_number(&row.text, last).map_err(|it| row.error(&it))? {
                (Some(number), from) => self.numbered.push(Line { number, row, from }),
                (None, _) if self.command(&row.text, at + 1 == rows.len()) => {}
                (None, _) => self.header(row).map_err(|it| it.at_line(row.first_line))?,
            }
        }
        if self.numbered.is_empty() && !self.is_ours {
            return Err(Error::new(
                "this is no BASIC listing: no line starts with a number",
            ));
        }
        Ok(())
    }

    fn take_labelled(&mut self, rows: &'a [Row]) -> Result<()> {
        (self.labels, self.numbered) = Labels::number(rows)?;
        let mut headers = rows.iter().filter(|row| headers::is_header(&row.text));
        headers.try_for_each(|row| self.header(row).map_err(|it| it.at_line(row.first_line)))
    }

    /// Takes what one types round a program: `NEW` before it, and `RUN` after it.
    fn command(&mut self, text: &str, is_last: bool) -> bool {
        let text = text.trim().to_ascii_uppercase();
        match text.strip_prefix("RUN").filter(|_| is_last).map(str::trim) {
            Some("") => true,
            Some(line) => line.parse().is_ok_and(|line| {
                self.file.start_line = Some(line);
                line <= LAST_LINE
            }),
            None => text == "NEW" && self.numbered.is_empty(),
        }
    }

    fn header(&mut self, row: &Row) -> Result<()> {
        let text = row.text.trim();
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        let unclear = || Error::new(format!("the header {} makes no sense", text::quoted(text)));
        let string = || headers::string(rest).ok_or_else(unclear);
        match headers::word(text).unwrap_or(word) {
            headers::OURS => self.options(rest)?,
            "#program" => {
                let name = string().unwrap_or_else(|_| rest.bytes().filter(u8::is_ascii).collect());
                self.file.name = Some(tape::name(&name));
            }
            "Auto" if rest.trim() == headers::NO_START && !self.is_ours => {}
            "Auto" | "#autostart" if rest.trim().parse::<u16>().is_ok() => {
                self.file.start_line = rest.trim().parse().ok().filter(|&it| it < tape::UNUSED / 2);
            }
            "Auto" | "#autostart" if rest.trim().starts_with('@') => {
                let found = self.labels.find(rest.trim());
                self.file.start_line = Some(found.ok_or_else(unclear)?.0);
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
                return Err(Error::new(
                    "this line holds a control code; save the file as UTF-8 text",
                ));
            }
            _ if self.numbered.is_empty()
                && tokenise_line(text).is_err()
                && !is_misnumbered(rest) => {}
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
        let tokenise = |&Line { row, from, .. }: &Line| {
            let line = with_labels(&row.text, from, dialect, &self.labels);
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
            self.numbered.sort_by_key(|line| line.number);
            self.numbered.dedup_by(|earlier, later| {
                let (number, is_same) = (later.number, earlier.number == later.number);
                self.file.repeats.extend(is_same.then(|| {
                    let first = earlier.row.first_line;
                    let cause =
                        format!("{number} is used on line {first} too, which this replaces");
                    later.row.error_at(1, cause)
                }));
                is_same
            });
        }
        let mut lines = self.tokenised(self.dialect)?;
        if !self.is_ours && lines.iter().any(|line| line.has_keyword_as_name) {
            lines = self.tokenised(Dialect {
                prefers_capitals: true,
                ..self.dialect
            })?;
        }
        for (Line { number, row, .. }, line) in self.numbered.iter().zip(lines) {
            if self.is_as_listed || line.bytes != [END_OF_LINE] {
                push_line(&mut self.file.lines, *number, &line.bytes);
            }
            let mistake = line.mistake.filter(|_| !self.is_as_listed);
            self.file.mistakes.extend(mistake.map(|it| row.error(&it)));
            if let (Some(at), None) = (line.accent, &self.file.accent) {
                let cause = "a tape cannot hold an accented letter; write the plain one";
                self.file.accent = Some(row.error(&Mistake::new(&row.text, at, cause)));
            }
            let (row, sources) = (Row::clone(row), line.sources);
            self.file.origins.insert(*number, Origin { row, sources });
        }
        self.file.lines.append(&mut self.more_lines);
        Ok(self.file)
    }
}

fn check_size(size: usize) -> Result<()> {
    if size > ROOM {
        Err(Error::new(format!(
            "the program is past the {ROOM} bytes that a 48K Spectrum holds"
        )))
    } else {
        Ok(())
    }
}
