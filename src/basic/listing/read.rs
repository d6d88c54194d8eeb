//! A whole listing: its headers, its comments, and its lines in any order.

use super::tokenise::{Dialect, Tokenised, statements};
use super::{LAST_LINE, Mistake, escapes, line_number, tokenise_line};
use crate::basic::characters::END_OF_LINE;
use crate::basic::file::{BasicFile, ROOM};
use crate::{Error, Result, text};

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
            _ if matches!(line.trim_start().chars().next(), None | Some('#')) => continue,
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
        let is_header = row.text.starts_with("Var ") && row.text.contains(": ");
        is_header || matches!(tokenise_line(&row.text), Ok((Some(_), bytes)) if bytes[0] > 127)
    };
    rows(head).iter().take(20).any(is_basic)
}

pub(in crate::basic) fn read(listing: &str) -> Result<BasicFile> {
    let rows = rows(listing);
    let is_escape = |(at, _)| escapes::backslashed(&listing[at..]).is_some();
    let dialect = Dialect {
        has_bare_braces: !listing.match_indices('\\').any(is_escape),
        ..Dialect::default()
    };
    let mut file = BasicFile::default();
    let mut numbered = Vec::new();
    for row in &rows {
        let (number, from) = line_number(&row.text, LAST_LINE).map_err(|it| row.error(&it))?;
        match (number, row.text[from..].split_once(' ')) {
            (Some(number), _) => numbered.push((number, row, from)),
            (None, Some(("Auto", line))) => file.start_line = line.trim().parse().ok(),
            (None, Some(("Check" | "Var", _))) => {}
            (None, _) if numbered.is_empty() && tokenise_line(&row.text).is_err() => {}
            (None, _) => {
                let cause = format!("{} has no line number", text::quoted(row.text.trim()));
                return Err(row.error(&Mistake::new(&row.text, from, cause)));
            }
        }
    }
    if numbered.is_empty() {
        return Err(Error::new(
            "this is no BASIC listing: no line starts with a number",
        ));
    }
    // As on a Spectrum, a line replaces an earlier one with its number.
    numbered.reverse();
    numbered.sort_by_key(|line| line.0);
    numbered.dedup_by_key(|line| line.0);

    let tokenised = |dialect| -> Vec<Tokenised> {
        let lines = numbered.iter();
        lines
            .map(|(_, row, from)| statements(&row.text, *from, dialect))
            .collect()
    };
    let mut lines = tokenised(dialect);
    if lines.iter().any(|line| line.has_keyword_as_name) {
        lines = tokenised(Dialect {
            prefers_capitals: true,
            ..dialect
        });
    }
    for ((number, row, _), line) in numbered.iter().zip(lines) {
        if line.bytes == [END_OF_LINE] {
            continue;
        }
        file.mistakes.extend(line.mistake.map(|it| row.error(&it)));
        file.lines.extend(number.to_be_bytes());
        file.lines.extend((line.bytes.len() as u16).to_le_bytes());
        file.lines.extend(line.bytes);
        if file.lines.len() > ROOM {
            let cause = format!("the program is past the {ROOM} bytes that a 48K Spectrum holds");
            return Err(Error::new(cause).at_line(row.first_line));
        }
    }
    Ok(file)
}
