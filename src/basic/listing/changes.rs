//! Writing a program's changed lines into its listing, and leaving the others as they are.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::basic::compile::lines;
use crate::basic::origin::Row;

/// What has become of a program's lines.
pub(super) struct Changes<'a> {
    pub(super) old: BTreeMap<u16, &'a [u8]>,
    pub(super) new: BTreeMap<u16, &'a [u8]>,
    /// Each old line's number now.
    pub(super) moved: BTreeMap<u16, u16>,
    pub(super) is_renumbered: bool,
    /// The new numbers of the lines that must be spelt anew even if they are unchanged.
    pub(super) misread: &'a BTreeSet<u16>,
    /// How the file ends its lines.
    pub(super) ending: &'a [u8],
}

impl<'a> Changes<'a> {
    pub(super) fn new(
        old: &'a [u8],
        new: &'a [u8],
        misread: &'a BTreeSet<u16>,
        ending: &'a [u8],
    ) -> Self {
        let [old, new]: [BTreeMap<u16, &[u8]>; 2] = [old, new].map(|it| lines(it).collect());
        let is_renumbered = old.len() == new.len() && !old.keys().eq(new.keys());
        let numbers = if is_renumbered {
            new.keys()
        } else {
            old.keys()
        };
        let moved = old.keys().copied().zip(numbers.copied()).collect();
        Self {
            old,
            new,
            moved,
            is_renumbered,
            misread,
            ending,
        }
    }

    /// `rows` are the file's lines, each with its end, and room for more. `spell` gives a line's
    /// statements, and is told the number that it had.
    pub(super) fn write_numbered(
        &self,
        numbered: &[(u16, Range<usize>)],
        mut rows: Vec<Vec<u8>>,
        spell: impl Fn(Option<u16>, &[u8]) -> String,
    ) -> Vec<Vec<u8>> {
        let (old, new, moved, is_renumbered) =
            (&self.old, &self.new, &self.moved, self.is_renumbered);
        let spelt = |was: Option<u16>, number: u16, text: &[u8]| {
            [
                format!("{number} {}", spell(was, text)).as_bytes(),
                self.ending,
            ]
            .concat()
        };
        // Of the rows with one number, the last counts.
        let counting: BTreeMap<u16, Range<usize>> = numbered.iter().cloned().collect();

        for (number, span) in numbered {
            let now = moved.get(number).unwrap_or(number);
            let (before, after) = (old.get(number), new.get(now));
            let (counts, is_kept) = (
                counting[number] == *span,
                before == after && !self.misread.contains(now),
            );
            if is_kept && counts && now != number {
                rows[span.start] = renumbered(&rows[span.start], *now);
            } else if !is_kept || is_renumbered && !(counts && before.is_some()) {
                rows[span.clone()].fill(Vec::new());
                if let Some(text) = after.filter(|_| counts && before.is_some()) {
                    rows[span.start] = spelt(Some(*number), *now, text);
                }
            }
        }
        let added = new
            .iter()
            .filter(|(number, _)| !is_renumbered && !old.contains_key(number));
        // A new line follows the line before it, or else it goes before the first.
        for (&number, text) in added.rev() {
            let before = old
                .range(..number)
                .next_back()
                .and_then(|(it, _)| counting.get(it));
            let first = numbered
                .first()
                .map_or(rows.len() - 1, |(_, span)| span.start);
            let at = before.map_or(first, |span| span.end);
            rows[at] = [&spelt(None, number, text)[..], &rows[at]].concat();
        }
        rows
    }

    /// Renumbers the line that a row such as `Auto 100` names, as a jump to it would be.
    pub(super) fn move_start(&self, row: &Row, file: &mut [Vec<u8>]) {
        let text = row.text.trim_end();
        let is_in_word = |c: char| c == '#' || c.is_alphabetic();
        let number = text
            .trim_start()
            .trim_start_matches(is_in_word)
            .trim_start();
        let line = number
            .parse::<u16>()
            .ok()
            .filter(|&it| it > 0 && self.is_renumbered);
        if let Some((_, now)) = line.and_then(|line| self.moved.range(line..).next()) {
            let word = &text[..text.len() - number.len()];
            file[row.span()].fill(Vec::new());
            file[row.span().start] = [format!("{word}{now}").as_bytes(), self.ending].concat();
        }
    }

    /// One after another, with an end for any but the last that lacks one.
    pub(super) fn joined(&self, rows: &[Vec<u8>]) -> Vec<u8> {
        let mut text = Vec::new();
        for row in rows.iter().filter(|row| !row.is_empty()) {
            if !matches!(text.last(), None | Some(b'\n' | b'\r')) {
                text.extend(self.ending);
            }
            text.extend(row);
        }
        text
    }
}

fn renumbered(row: &[u8], number: u16) -> Vec<u8> {
    let rest = row.trim_ascii_start();
    let digits = rest.iter().take_while(|it| it.is_ascii_digit()).count();
    let width = if rest.len() < row.len() {
        row.len() - rest.len() + digits
    } else {
        0
    };
    [format!("{number:width$}").as_bytes(), &rest[digits..]].concat()
}
