//! Gives a number to each line of a listing that has labels.

use super::labels::{Labels, defined_in, implied};
use super::{LAST_LINE, Mistake, headers, line_number};
use crate::basic::origin::Row;
use crate::{Result, text};

/// A row that holds a line of the program.
pub(super) struct Line<'a> {
    pub(super) number: u16,
    pub(super) row: &'a Row,
    /// Where its statements start.
    pub(super) from: usize,
}

impl Labels {
    /// Numbers the rows, but for the headers. One may have a number of its own, as the editor
    /// gives to a line that is put between two others.
    pub(super) fn number(rows: &[Row]) -> Result<(Self, Vec<Line<'_>>)> {
        let (mut labels, mut lines) = (Self::default(), Vec::<Line>::new());
        let mut waiting = Vec::new();
        for row in rows.iter().filter(|row| !headers::is_header(&row.text)) {
            let fail = |at, cause: String| row.error(&Mistake::new(&row.text, at, cause));
            let mut head = 0;
            while let Some((name, end)) = defined_in(&row.text[head..]) {
                if labels.0.insert(name.to_owned(), 0).is_some() {
                    let name = text::quoted(&format!("@{name}"));
                    return Err(fail(head, format!("the label {name} is defined twice")));
                }
                waiting.push(name);
                head += end;
            }
            if row.text[head..].trim().is_empty() {
                continue;
            }
            let previous = lines.last().map(|it| it.number);
            let (own, from) =
                line_number(&row.text[head..], LAST_LINE).map_err(|it| fail(head, it.cause))?;
            let number = own.unwrap_or(implied(previous));
            if let Some(previous) = previous.filter(|&it| it >= number) {
                let cause =
                    format!("the line before this one is {previous}; take off the {number}");
                return Err(fail(head, cause));
            } else if number > LAST_LINE {
                return Err(fail(head, format!("line numbers end at {LAST_LINE}")));
            }
            labels.settle(waiting.drain(..), number);
            lines.push(Line {
                number,
                row,
                from: head + from,
            });
        }
        labels.settle(waiting, implied(lines.last().map(|it| it.number)));
        Ok((labels, lines))
    }

    fn settle<'a>(&mut self, names: impl IntoIterator<Item = &'a str>, number: u16) {
        (self.0).extend(names.into_iter().map(|name| (name.to_owned(), number)));
    }
}
