//! Spectrum tapes: `.tap` and `.tzx`, their blocks, and the files in those.
//!
//! A block is a flag, a payload, and the XOR of both. A file is two blocks, a 17-byte header and
//! then its data. A `.tap` is nothing but blocks, each after its length.

mod signal;
mod splice;
mod tzx;

use crate::{Error, Result};

const HEADER: u8 = 0x00;
const DATA: u8 = 0xFF;
/// With its flag and its checksum.
const HEADER_LENGTH: usize = 19;
/// The silence after each block.
const PAUSE_MS: u16 = 1000;
/// A parameter that means nothing; for a program, that it has no start line.
pub(crate) const UNUSED: u16 = 32_768;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
    Program,
    Numbers,
    Characters,
    Code,
}

#[cfg(feature = "programs")]
impl Kind {
    /// What the ROM prints before a file's name.
    pub(crate) fn word(self) -> &'static str {
        match self {
            Self::Program => "Program",
            Self::Numbers => "Number array",
            Self::Characters => "Character array",
            Self::Code => "Bytes",
        }
    }
}

/// In the Spectrum's characters, filled out with spaces.
pub(crate) type Name = [u8; 10];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct File {
    pub(crate) kind: Kind,
    pub(crate) name: Name,
    /// A program's start line and its length without variables; code's address; an array's name.
    pub(crate) parameters: [u16; 2],
    pub(crate) data: Vec<u8>,
}

/// What does not fit is cut off.
pub(crate) fn name(codes: &[u8]) -> Name {
    std::array::from_fn(|at| codes.get(at).copied().unwrap_or(b' '))
}

impl File {
    pub(crate) fn code(name: Name, address: u16, data: &[u8]) -> Self {
        Self {
            kind: Kind::Code,
            name,
            parameters: [address, UNUSED],
            data: data.to_vec(),
        }
    }

    /// Its two blocks, as a `.tap` has them. Such tapes can be joined end to end.
    pub(crate) fn to_tap(&self) -> Vec<u8> {
        let [first, second] = self.parameters;
        let words = [self.data.len() as u16, first, second].map(u16::to_le_bytes);
        let header = [&[self.kind as u8], &self.name[..], words.as_flattened()].concat();
        [block(HEADER, &header), block(DATA, &self.data)].concat()
    }

    /// A file with no data yet, and the length that its header promises.
    pub(crate) fn announced_by(block: &[u8]) -> Option<(Self, usize)> {
        // Some tools write a header one byte too long, and a Spectrum never reads that byte.
        let ([HEADER, kind, rest @ ..], [] | [_]) = block.split_first_chunk::<HEADER_LENGTH>()?
        else {
            return None;
        };
        let kinds = [Kind::Program, Kind::Numbers, Kind::Characters, Kind::Code];
        let word = |at: usize| u16::from_le_bytes([rest[at], rest[at + 1]]);
        let file = Self {
            kind: *kinds.get(usize::from(*kind))?,
            name: name(rest),
            parameters: [word(12), word(14)],
            data: Vec::new(),
        };
        Some((file, word(10).into()))
    }
}

/// Whether these bytes open as a `.tzx`, with a header block, or with a screen that has none.
pub(crate) fn recognises(head: &[u8]) -> bool {
    // Some tools start with an empty block.
    let first = head.strip_prefix(&[0, 0]).unwrap_or(head);
    matches!(first, [19 | 20, 0, HEADER, ..] | [0x02, 0x1B, DATA, ..]) || is_tzx(head)
}

pub(crate) fn is_tzx(head: &[u8]) -> bool {
    tzx::body(head).is_some()
}

/// A whole tape as a `.tap`. It fails if any of it would be lost.
pub(crate) fn to_tap(tape: &[u8]) -> Result<Vec<u8>> {
    if let Some(error) = unread(tape) {
        return Err(error);
    } else if tzx::body(tape).is_some_and(tzx::has_own_speed) {
        return Err(Error::new(
            "it has blocks at a speed of their own, which would be lost",
        ));
    }
    let counted = |block: &[u8]| [&(block.len() as u16).to_le_bytes(), block].concat();
    let all: Result<Vec<Vec<u8>>> = blocks(tape).map(|block| block.map(counted)).collect();
    Ok(all?.concat())
}

/// A tape of our own as a `.tzx`.
pub(crate) fn to_tzx(tap: &[u8]) -> Vec<u8> {
    tzx::write(blocks(tap).flatten(), PAUSE_MS)
}

/// A tape of our own as sound, at so many samples a second.
pub(crate) fn to_samples(tap: &[u8], rate: u32) -> impl Iterator<Item = i8> {
    signal::samples(blocks(tap).flatten(), rate)
}

/// Names the parts of a `.tzx` that may hold data, and are not among its [`blocks`].
pub(crate) fn unread(tape: &[u8]) -> Option<Error> {
    let names = tzx::unread(tzx::body(tape)?).join(", ");
    (!names.is_empty()).then(|| Error::new(format!("these TZX blocks are not read: {names}")))
}

/// Each block in turn, with its flag and its checksum. Those after a damaged one still follow.
pub(crate) fn blocks(tape: &[u8]) -> impl Iterator<Item = Result<&[u8]>> {
    let inside_tzx = tzx::body(tape);
    let mut rest = inside_tzx.unwrap_or(tape);
    let found = std::iter::from_fn(move || match inside_tzx {
        _ if rest.is_empty() => None,
        Some(_) => tzx::next_block(&mut rest).transpose(),
        None => Some(take_counted(&mut rest, 2, 1)),
    });
    found.zip(1..).map(|(block, number): (_, usize)| {
        block
            .and_then(checked)
            .map_err(|error| error.about(format_args!("block {number}")))
    })
}

/// Each file in turn. Blocks with no header are for machine code to load, and are passed over.
/// What is [`unread`] comes last, as an error.
pub(crate) fn files(tape: &[u8]) -> impl Iterator<Item = Result<File>> {
    let mut blocks = blocks(tape);
    let found = std::iter::from_fn(move || {
        let header = blocks.find_map(|block| block.map(File::announced_by).transpose())?;
        Some(
            header.and_then(|(file, length)| match blocks.next().transpose()? {
                Some([DATA, data @ .., _]) if data.len() >= length => Ok(File {
                    data: data[..length].to_vec(),
                    ..file
                }),
                _ => Err(Error::new(format!(
                    "the tape is cut short: a header promises {length} bytes that do not follow it"
                ))),
            }),
        )
    });
    found.chain(unread(tape).map(Err))
}

fn block(flag: u8, payload: &[u8]) -> Vec<u8> {
    let length = (payload.len() as u16).wrapping_add(2).to_le_bytes();
    [&length[..], &[flag], payload, &[flag ^ checksum(payload)]].concat()
}

fn checked(block: &[u8]) -> Result<&[u8]> {
    let is_long_header =
        File::announced_by(block).is_some() && checksum(&block[..HEADER_LENGTH]) == 0;
    if checksum(block) == 0 || is_long_header {
        Ok(block)
    } else {
        Err(Error::new(
            "tape loading error: the checksum is wrong, so the file is damaged",
        ))
    }
}

fn checksum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum ^ byte)
}

/// Takes so many bytes. If they are not there, nothing is left.
fn take<'a>(tape: &mut &'a [u8], length: usize) -> Result<&'a [u8]> {
    let all = std::mem::take(tape);
    let (taken, rest) = all.split_at_checked(length).ok_or_else(|| {
        let there = all.len();
        Error::new(format!(
            "the tape is cut short: {there} of its {length} bytes are there"
        ))
    })?;
    *tape = rest;
    Ok(taken)
}

/// Takes a count that is `width` bytes wide, and then that many items of `size` bytes.
fn take_counted<'a>(tape: &mut &'a [u8], width: usize, size: usize) -> Result<&'a [u8]> {
    let count = take(tape, width)
        .map_err(|_| Error::new("the tape is cut short: half a length is left"))?;
    let count = (count.iter().rev()).fold(0, |count, &byte| count << 8 | usize::from(byte));
    take(tape, count.saturating_mul(size))
}
