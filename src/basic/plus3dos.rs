//! Files from the disk of a Spectrum +3, which start with much the same header as on tape.

use crate::tape::{self, File, Kind};

/// It has no name.
pub(super) fn file(bytes: &[u8]) -> Option<File> {
    const KINDS: [Kind; 4] = [Kind::Program, Kind::Numbers, Kind::Characters, Kind::Code];
    let (header, data) = bytes.split_first_chunk::<128>()?;
    let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
    header.starts_with(b"PLUS3DOS\x1A").then_some(File {
        kind: *KINDS.get(usize::from(header[15]))?,
        name: tape::name(b""),
        parameters: [word(18), word(20)],
        // The disk fills a file out to a whole record.
        data: data.get(..word(16).into()).unwrap_or(data).to_vec(),
    })
}
