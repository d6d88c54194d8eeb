//! A program out of a listing or a tape, told apart by content.

use std::io::Read;

use super::file::BasicFile;
use super::listing;
use crate::tape::{self, Kind};
use crate::{Error, Result, text};

impl BasicFile {
    pub(crate) const MEGABYTES: u64 = 1;

    /// Reads a listing, or the first program on a tape. It tells which by the content.
    ///
    /// # Errors
    ///
    /// If the file is past 1 MiB, is damaged, or holds no program that fits a 48K Spectrum. A line
    /// that makes no sense is kept, as a tape would keep it: see [`mistakes`](Self::mistakes).
    pub fn read(input: impl Read) -> Result<Self> {
        let bytes = text::read_bytes(input, Self::MEGABYTES)?;
        if !tape::recognises(&bytes) {
            return listing::read(&text::read_text(&bytes[..], Self::MEGABYTES)?);
        }
        let is_other =
            |file: &Result<tape::File>| matches!(file, Ok(it) if it.kind != Kind::Program);
        let first = tape::files(&bytes).find(|file| !is_other(file));
        let first = first.ok_or_else(|| Error::new("this tape holds no BASIC program"))??;
        Ok(Self {
            tape: bytes,
            ..Self::of(&first)
        })
    }

    /// What was wrong with the rest of its tape: the first damage, and the blocks that are not read.
    pub(crate) fn notes(&self) -> impl Iterator<Item = String> {
        let damage = tape::files(&self.tape).find_map(Result::err);
        let mut causes = Vec::from_iter(
            [damage, tape::unread(&self.tape)]
                .iter()
                .flatten()
                .map(Error::to_string),
        );
        causes.dedup();
        causes
            .into_iter()
            .map(|cause| format!("part of the tape is passed over: {cause}"))
    }

    /// Whether a file that starts with these bytes is a listing, or a tape that starts with a
    /// program.
    pub(crate) fn recognises(head: &[u8]) -> bool {
        if tape::recognises(head) {
            matches!(tape::blocks(head).next(), Some(Ok([0, 0, ..])))
        } else {
            text::read_text(head, Self::MEGABYTES).is_ok_and(|it| listing::recognises(&it))
        }
    }
}
