//! Screens on tape.

use crate::screen::Screen;
use crate::tape::{self, File, Kind};
use crate::{Error, Result};

const SCREEN_ADDRESS: u16 = 16_384;

/// A `SCREEN$`, as a `.tap` has it.
pub(crate) fn screen(name: &str, screen: &Screen) -> Vec<u8> {
    File::code(tape::name(name.as_bytes()), SCREEN_ADDRESS, screen.bytes()).to_tap()
}

/// A tape that shows this screen. The pause keeps the ROM's closing report off the picture.
pub(crate) fn showing(picture: &Screen) -> Vec<u8> {
    // Captures know nothing of the engines, so these are the bytes of `10 BORDER n: LOAD ""SCREEN$`
    // and `20 PAUSE 0`. A test holds them to the tokeniser's.
    let border = picture.border()[0] as u8;
    let data = [
        b"\0\x0A\x0E\0\xE7",
        &[b'0' + border, 0x0E, 0, 0, border, 0, 0][..],
        b":\xEF\"\"\xAA\r",
        b"\0\x14\x09\0\xF20\x0E\0\0\0\0\0\r",
    ]
    .concat();
    let loader = File {
        kind: Kind::Program,
        name: tape::name(b"xagua"),
        parameters: [1, data.len() as u16],
        data,
    };
    [loader.to_tap(), screen("xagua", picture)].concat()
}

/// The first screen on a tape: code that loads over screen memory, or else any block of that
/// size. Like a Spectrum, it reads no further than it needs.
pub(crate) fn find_screen(bytes: &[u8]) -> Result<Screen> {
    let mut loads_over_screen = false;
    for block in tape::blocks(bytes) {
        let block = block?;
        if let [_, payload @ .., _] = block
            && let Some(&bytes) = payload.first_chunk()
            && (loads_over_screen || payload.len() == Screen::BYTES)
        {
            return Ok(Screen::from_bytes(bytes));
        }
        loads_over_screen = File::announced_by(block).is_some_and(|(file, _)| {
            (file.kind, file.parameters[0]) == (Kind::Code, SCREEN_ADDRESS)
        });
    }
    Err(Error::new(
        "this tape holds no screen (a SCREEN$ of 6912 bytes)",
    ))
}
