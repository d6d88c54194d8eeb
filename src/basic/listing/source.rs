//! A program together with its listing as it was read, so that saving changes only the lines that
//! the player has changed.

use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use super::changes::Changes;
use super::headers;
use super::read::{numbered_rows, read};
use super::recognising::is_labelled;
use super::remarks::Remarks;
use super::rows::rows;
use super::tokenise::Dialect;
use super::write::listing_of;
use crate::basic::compile::lines;
use crate::basic::file::BasicFile;
use crate::tape;

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

#[derive(Clone)]
pub(crate) struct Source {
    /// UTF-8, but for any stray bytes that the file had.
    text: Vec<u8>,
    program: Vec<u8>,
}

/// One way to write the changes. The first that reads back to the same program is taken.
#[derive(Clone, Copy)]
struct Attempt {
    rounds_as_typed: bool,
    /// Our own header goes on top, since the file's conventions cannot spell some line.
    has_header: bool,
}

impl Source {
    /// `file` is what was read from these bytes. A tape gets a listing of ours.
    pub(crate) fn new(file: &BasicFile, bytes: &[u8]) -> Self {
        let text = match encoding_rs::Encoding::for_bom(bytes) {
            _ if tape::recognises(bytes) => file.to_listing().into_bytes(),
            Some((encoding, _)) if encoding != encoding_rs::UTF_8 => {
                encoding.decode(bytes).0.into_owned().into_bytes()
            }
            _ => bytes.to_vec(),
        };
        let program = file.lines.clone();
        Self { text, program }
    }

    /// Lines that have no listing yet.
    pub(crate) fn of_program(program: &[u8]) -> Self {
        let (text, program) = (listing_of(program).into_bytes(), program.to_vec());
        Self { text, program }
    }

    /// The lines alone.
    pub(crate) fn to_file(&self) -> BasicFile {
        let lines = self.program.clone();
        BasicFile {
            lines,
            ..BasicFile::default()
        }
    }

    pub(crate) fn text(&self) -> &[u8] {
        &self.text
    }

    /// The lines, as a Spectrum keeps them.
    pub(crate) fn program(&self) -> &[u8] {
        &self.program
    }

    /// The same listing, after one change to its lines. None if no listing can hold them.
    pub(crate) fn changed_to(&self, program: &[u8]) -> Option<Self> {
        let attempts = [(false, false), (false, true), (true, false), (true, true)];
        let attempts = attempts.map(|(has_header, rounds_as_typed)| Attempt {
            rounds_as_typed,
            has_header,
        });
        let plain = |attempt: Attempt| self.rewritten(program, attempt, &BTreeSet::new());
        // A line that now reads otherwise is spelt anew, though it has not changed.
        let mended = |attempt: Attempt| {
            let read = read_back(&plain(attempt)).unwrap_or_default();
            let read: BTreeMap<u16, &[u8]> = lines(&read).collect();
            let misread = lines(program).filter(|(number, text)| read.get(number) != Some(text));
            self.rewritten(program, attempt, &misread.map(|it| it.0).collect())
        };
        let mut texts = (attempts.into_iter().map(plain))
            .chain(attempts.into_iter().map(mended))
            .chain(iter::once_with(|| self.listed_anew(program)));
        let text = texts.find(|text| read_back(text).as_deref() == Some(program))?;
        let program = program.to_vec();
        Some(Self { text, program })
    }

    /// Our own listing of the lines, under all the comments and headers.
    fn listed_anew(&self, program: &[u8]) -> Vec<u8> {
        let (old, new) = (encoding_rs::UTF_8.decode(&self.text).0, listing_of(program));
        let is_kept = |row: &&str| match headers::word(row) {
            Some(word) => ![headers::OURS, "MoreLines"].contains(&word),
            None => row.trim_start().starts_with('#'),
        };
        let (heading, listing) = new.split_once('\n').unwrap_or((&new, ""));
        let kept = old.split(['\n', '\r']).filter(is_kept);
        let rows = [heading].into_iter().chain(kept).chain([listing]);
        Vec::from_iter(rows).join("\n").into_bytes()
    }

    fn rewritten(&self, program: &[u8], attempt: Attempt, misread: &BTreeSet<u16>) -> Vec<u8> {
        let body = self
            .text
            .strip_prefix(BYTE_ORDER_MARK)
            .unwrap_or(&self.text);
        let ending: &[u8] = if body.windows(2).any(|it| it == b"\r\n") {
            b"\r\n"
        } else {
            b"\n"
        };
        let (mut file, listing) = (physical_lines(body), String::from_utf8_lossy(body));
        let dialect = Dialect {
            rounds_as_typed: attempt.rounds_as_typed,
            ..Dialect::default()
        };
        let changes = Changes::new(&self.program, program, misread, ending);
        let (remarks, read) = (Remarks::of(&listing), rows(&listing));
        let spell = |was: Option<u16>, text: &[u8]| remarks.spell(was, text, dialect);
        for row in read.iter().filter(|it| headers::is_start(&it.text)) {
            changes.move_start(row, &mut file);
        }
        let mut rows = if is_labelled(&read) {
            changes
                .write_labelled(&read, &file, spell)
                .unwrap_or_default()
        } else {
            if let Some(run) = read
                .last()
                .filter(|it| it.text.trim_start().starts_with(['R', 'r']))
            {
                changes.move_start(run, &mut file);
            }
            changes.write_numbered(&numbered_rows(&listing), file, spell)
        };

        if attempt.has_header {
            rows.retain(|row| !row.starts_with(headers::OURS.as_bytes()));
            let options = if attempt.rounds_as_typed {
                headers::AS_TYPED
            } else {
                ""
            };
            let header = format!("{} {} {options}", headers::OURS, headers::VERSION);
            rows.insert(0, [header.trim_end().as_bytes(), ending].concat());
        }
        [
            &self.text[..self.text.len() - body.len()],
            &changes.joined(&rows),
        ]
        .concat()
    }
}

fn read_back(text: &[u8]) -> Option<Vec<u8>> {
    let file = read(&encoding_rs::UTF_8.decode(text).0);
    file.ok().map(|it| it.lines)
}

/// Each with its line end, and then room for a last row that is continued and for a new one.
fn physical_lines(mut text: &[u8]) -> Vec<Vec<u8>> {
    let mut rows = Vec::new();
    while !text.is_empty() {
        let end = text.iter().position(|byte| b"\r\n".contains(byte));
        let length = end.map_or(text.len(), |at| {
            at + 1 + usize::from(text[at..].starts_with(b"\r\n"))
        });
        rows.extend(text.split_off(..length).map(<[u8]>::to_vec));
    }
    rows.extend([Vec::new(), Vec::new()]);
    rows
}
