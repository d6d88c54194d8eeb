//! Spectrum tapes, and the screens on them.
//!
//! A tape is a run of blocks: a length, a flag, the payload, and the XOR of flag and payload. A
//! file is two blocks, a 17-byte header and then its data.

use super::basic;
use crate::screen::Screen;
use crate::{Error, Result};

const HEADER: u8 = 0x00;
const DATA: u8 = 0xFF;
const PROGRAM: u8 = 0;
const CODE: u8 = 3;
const SCREEN_ADDRESS: u16 = 16_384;

#[derive(Default)]
pub(crate) struct Tape(Vec<u8>);

impl Tape {
    /// Adds a BASIC listing that runs as soon as it has loaded.
    pub(crate) fn program(self, name: &str, listing: &str) -> Self {
        const FIRST_LINE: u16 = 1;
        let program = basic::tokenise(listing);
        self.file(PROGRAM, name, &program, [FIRST_LINE, program.len() as u16])
    }

    /// Adds a `SCREEN$`.
    pub(crate) fn screen(self, name: &str, screen: &Screen) -> Self {
        const UNUSED: u16 = 32_768;
        self.file(CODE, name, screen.bytes(), [SCREEN_ADDRESS, UNUSED])
    }

    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.0
    }

    fn file(self, kind: u8, name: &str, data: &[u8], parameters: [u16; 2]) -> Self {
        let mut header = vec![kind];
        header.extend(format!("{name:10.10}").bytes());
        header.extend((data.len() as u16).to_le_bytes());
        header.extend(parameters.into_iter().flat_map(u16::to_le_bytes));
        self.block(HEADER, &header).block(DATA, data)
    }

    fn block(mut self, flag: u8, payload: &[u8]) -> Self {
        self.0.extend((payload.len() as u16 + 2).to_le_bytes());
        self.0.push(flag);
        self.0.extend(payload);
        self.0.push(flag ^ checksum(payload));
        self
    }
}

/// A tape that shows this screen. The pause keeps the ROM's closing report off the picture.
pub(crate) fn showing(screen: &Screen) -> Vec<u8> {
    let loader = format!(
        "10 BORDER {}: LOAD \"\" SCREEN$\n20 PAUSE 0",
        screen.border()[0] as u8
    );
    Tape::default()
        .program("xagua", &loader)
        .screen("xagua", screen)
        .into_bytes()
}

/// The first screen on a tape: code that loads over screen memory, or else any block of that
/// size. Like a Spectrum, it reads no further than it needs.
pub(crate) fn find_screen(mut tape: &[u8]) -> Result<Screen> {
    let mut loads_over_screen = false;
    let mut number = 0;
    while !tape.is_empty() {
        number += 1;
        let block =
            next_block(&mut tape).map_err(|error| error.about(format_args!("block {number}")))?;
        let [flag, payload @ .., _] = block else {
            continue;
        };
        if let Some(&bytes) = payload.first_chunk()
            && (loads_over_screen || payload.len() == Screen::BYTES)
        {
            return Ok(Screen::from_bytes(bytes));
        }
        let is_code_header = *flag == HEADER && payload.len() == 17 && payload[0] == CODE;
        loads_over_screen = is_code_header && payload[13..15] == SCREEN_ADDRESS.to_le_bytes();
    }
    Err(Error::new(
        "this tape holds no screen (a SCREEN$ of 6912 bytes)",
    ))
}

/// Whether these bytes open with a header block, or with a screen that has none.
pub(crate) fn looks_like_tape(bytes: &[u8]) -> bool {
    matches!(bytes, [19, 0, HEADER, ..] | [0x02, 0x1B, DATA, ..])
}

fn next_block<'a>(tape: &mut &'a [u8]) -> Result<&'a [u8]> {
    let cut_short = |why: String| Error::new(format!("the tape is cut short: {why}"));
    let (&length, rest) = tape
        .split_first_chunk()
        .ok_or_else(|| cut_short("half a length is left".into()))?;
    let length = usize::from(u16::from_le_bytes(length));
    let Some((block, rest)) = rest.split_at_checked(length) else {
        return Err(cut_short(format!(
            "{} of its {length} bytes are there",
            rest.len()
        )));
    };
    *tape = rest;
    match checksum(block) {
        0 => Ok(block),
        _ => Err(Error::new(
            "tape loading error: the checksum is wrong, so the file is damaged",
        )),
    }
}

fn checksum(bytes: &[u8]) -> u8 {
    bytes.iter().fold(0, |sum, byte| sum ^ byte)
}
