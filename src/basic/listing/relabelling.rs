//! Writing changes into a listing that has labels. A line gets a number only where counting would
//! give it another.

use super::changes::Changes;
use super::labels::{Labels, head_of, implied};
use super::numbering::Line;
use super::rows::rows;
use crate::basic::origin::Row;

impl Changes<'_> {
    /// As [`write_numbered`](Self::write_numbered), from the rows that were read.
    pub(super) fn write_labelled(
        &self,
        listing: &[Row],
        file: &[Vec<u8>],
        spell: impl Fn(Option<u16>, &[u8]) -> String,
    ) -> Option<Vec<Vec<u8>>> {
        // Which line each label names is known only once all are in place.
        let draft = self.joined(&self.written(listing, file, &spell)?);
        let (labels, _) = Labels::number(&rows(&String::from_utf8_lossy(&draft))).ok()?;
        self.written(listing, file, &|was, text| {
            labels.put_into(&spell(was, text))
        })
    }

    fn written(
        &self,
        listing: &[Row],
        file: &[Vec<u8>],
        spell: &dyn Fn(Option<u16>, &[u8]) -> String,
    ) -> Option<Vec<Vec<u8>>> {
        let (labels, lines) = Labels::number(listing).ok()?;
        let top = listing
            .iter()
            .find(|row| {
                row.text.trim_start().starts_with('@')
                    || lines
                        .first()
                        .is_some_and(|it| it.row.first_line == row.first_line)
            })?
            .span()
            .start;
        let (mut file, mut inserted) = (file.to_vec(), vec![Vec::new(); file.len()]);
        let ended = |text: String| [text.trim_end().as_bytes(), self.ending].concat();
        let is_added = |(number, _): &(&u16, _)| {
            !self.is_renumbered && lines.binary_search_by_key(*number, |it| it.number).is_err()
        };
        let mut added = self.new.iter().filter(is_added).peekable();
        let (mut count, mut end) = (Count::default(), top);

        for &Line { number, row, from } in &lines {
            let now = self.moved.get(&number).copied().unwrap_or(number);
            while let Some((&number, text)) = added.next_if(|it| *it.0 < now) {
                inserted[end].extend(ended(count.on_to(number) + &spell(None, text)));
            }
            let (span, head) = (row.span(), &row.text[..head_of(&row.text)]);
            let before = self.old.get(&number);
            let after = self
                .new
                .get(&now)
                .filter(|_| before.is_some() || !self.is_renumbered);
            end = span.end;
            let text = match after {
                Some(_) if before == after && !self.misread.contains(&now) => {
                    let (number, has_own) = (count.on_to(now), from > head.len());
                    if has_own && self.is_renumbered || !has_own && !number.is_empty() {
                        let rest = file[span.start].get(from..)?.trim_ascii_start();
                        file[span.start] = [head.as_bytes(), number.as_bytes(), rest].concat();
                    }
                    count.has_numbers |= has_own;
                    continue;
                }
                Some(text) => count.on_to(now) + &spell(Some(number), text),
                None if self.is_renumbered || self.new.range(now..).next().is_none() => {
                    String::new()
                }
                // A bare number keeps the place of a line that is gone, so that no other moves.
                None => {
                    (count.previous, count.has_numbers) = (Some(now), true);
                    now.to_string()
                }
            };
            let text = format!("{head}{text}");
            file[span.clone()].fill(Vec::new());
            if !text.trim().is_empty() {
                file[span.start] = ended(text);
            }
        }
        for (&number, text) in added {
            inserted[end].extend(ended(count.on_to(number) + &spell(None, text)));
        }
        // With numbers and no label, the other lines would be refused for having none.
        if count.has_numbers && labels.is_empty() {
            inserted[top].splice(..0, ended("@start:".into()));
        }
        Some(
            inserted
                .into_iter()
                .zip(file)
                .flat_map(<[Vec<u8>; 2]>::from)
                .collect(),
        )
    }
}

#[derive(Default)]
struct Count {
    previous: Option<u16>,
    has_numbers: bool,
}

impl Count {
    /// What the next line must start with, to have this number.
    fn on_to(&mut self, number: u16) -> String {
        if implied(self.previous.replace(number)) == number {
            return String::new();
        }
        self.has_numbers = true;
        format!("{number} ")
    }
}
