//! A listing's text, cut into rows that remember where they stood.

use super::{Mistake, headers};
use crate::Error;
use crate::basic::origin::Row;

impl Row {
    pub(super) fn error(&self, mistake: &Mistake) -> Error {
        self.error_at(mistake.column, mistake)
    }
}

pub(super) fn rows(listing: &str) -> Vec<Row> {
    // DOS ended its files with a control-Z.
    let listing = listing.trim_end_matches('\x1A').replace("\r\n", "\n");
    let (mut rows, mut open) = (Vec::<Row>::new(), None);
    for (line, first_line) in listing.split(['\n', '\r']).zip(1..) {
        // Web pages and joined files leave these, and no editor shows them.
        let line = line.trim_start_matches(['\u{200B}', '\u{FEFF}']);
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

fn is_comment(line: &str) -> bool {
    line.trim_start().starts_with('#') && !headers::is_header(line)
}
