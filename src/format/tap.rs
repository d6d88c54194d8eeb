//! Putting a screen on tape.

use crate::screen::Screen;
use crate::tape::{File, Kind, Name};

/// The name of a screen that has none.
pub(crate) const UNNAMED: Name = *b"xagua     ";
pub(crate) const SCREEN_ADDRESS: u16 = 16_384;
pub(super) const BORDER: u8 = 0xE7;
/// It follows a number's digits.
pub(super) const NUMBER: u8 = 0x0E;

/// A `SCREEN$`, as a `.tap` has it.
pub(crate) fn screen(name: Name, screen: &Screen) -> Vec<u8> {
    File::code(name, SCREEN_ADDRESS, screen.bytes()).to_tap()
}

/// A tape that shows this screen. The pause keeps the ROM's closing report off the picture.
pub(crate) fn showing(name: Name, picture: &Screen) -> Vec<u8> {
    // Captures know nothing of the engines, so these are the bytes of `10 BORDER n: LOAD ""SCREEN$`
    // and `20 PAUSE 0`. A test holds them to the tokeniser's.
    let border = picture.border()[0] as u8;
    let data = [
        b"\0\x0A\x0E\0",
        &[BORDER, b'0' + border, NUMBER, 0, 0, border, 0, 0][..],
        b":\xEF\"\"\xAA\r",
        b"\0\x14\x09\0\xF20\x0E\0\0\0\0\0\r",
    ]
    .concat();
    [program(name, data), screen(name, picture)].concat()
}

/// Lines of BASIC that run once they have loaded, as a `.tap` has them.
pub(crate) fn program(name: Name, data: Vec<u8>) -> Vec<u8> {
    let file = File {
        kind: Kind::Program,
        name,
        parameters: [1, data.len() as u16],
        data,
    };
    file.to_tap()
}
