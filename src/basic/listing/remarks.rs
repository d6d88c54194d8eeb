//! A remark may hold letters that a Spectrum lacks. Its line keeps only a `?` for each, so when
//! that line is spelt anew, the remark is taken from the listing.

use std::collections::BTreeMap;

use super::read::read;
use super::spell;
use super::tokenise::Dialect;
use crate::basic::characters::END_OF_LINE;
use crate::basic::compile::lines;
use crate::basic::keyword::Keyword;

/// By its line's number: each remark's bytes, and its text.
pub(super) struct Remarks(BTreeMap<u16, (Vec<u8>, String)>);

impl Remarks {
    pub(super) fn of(listing: &str) -> Self {
        let file = (!listing.is_ascii()).then(|| read(listing).ok()).flatten();
        let file = file.unwrap_or_default();
        let remark = |(number, bytes): (u16, &[u8])| {
            let origin = file.origins.get(&number)?;
            let text_from = |at: usize| origin.row.text.get(*origin.sources.get(at)?..);
            let is_rem = |&at: &usize| {
                let word = text_from(at).and_then(|it| it.get(..3));
                bytes[at] == Keyword::Rem.code()
                    && word.is_some_and(|it| it.eq_ignore_ascii_case("rem"))
            };
            let at = (0..bytes.len()).find(is_rem)?;
            let text = text_from(at).filter(|it| !it.is_ascii())?;
            Some((number, (bytes[at..].to_vec(), text.to_owned())))
        };
        Self(lines(&file.lines).filter_map(remark).collect())
    }

    /// A line's statements. `was` is the number that it had, unless it is new.
    pub(super) fn spell(&self, was: Option<u16>, line: &[u8], dialect: Dialect) -> String {
        let remark = was.and_then(|number| self.0.get(&number));
        match remark.and_then(|(bytes, text)| Some((line.strip_suffix(&bytes[..])?, text))) {
            Some((before, text)) => {
                let before = spell::exactly(&[before, &[END_OF_LINE]].concat(), dialect);
                format!("{before} {text}").trim_start().to_owned()
            }
            None => spell::exactly(line, dialect),
        }
    }
}
