//! Screen memory as a file, and the kindred formats that a plain Spectrum cannot show.

use crate::format::tap::SCREEN_ADDRESS;
use crate::screen::{Area, BITMAP_BYTES, Color, Screen};
use crate::{Error, Reason, Result};

pub(super) const ULA_PLUS: &str = "ULAplus";
pub(super) const TIMEX_COLOUR: &str = "Timex hi-colour";
pub(super) const TIMEX_WIDE: &str = "Timex hi-res";

const PLUS3_SIGNATURE: &[u8] = b"PLUS3DOS\x1A";
const PLUS3_HEADER: usize = 128;

/// The format that a file of this length is in, if it needs more colours or pixels than ours.
pub(super) fn other_mode(length: usize) -> Option<&'static str> {
    Some(match length {
        6976 | 12_352 | 12_353 => ULA_PLUS,
        9216 => "8x2 multicolour",
        11_136 | 11_904 => "BSC border art",
        12_288 => TIMEX_COLOUR,
        12_289 | 24_578 => TIMEX_WIDE,
        13_824 => "Gigascreen",
        14_080 | 15_616 | 18_688 | 19_456 => "MultiArtist",
        18_432 => "Tricolor",
        49_664 => "Spectrum Next",
        _ => return None,
    })
}

pub(super) fn cannot_show(format: &'static str) -> Error {
    let message = format!("it seems to be in the {format} format, which xagua cannot show truly");
    let cure = "save it from an emulator as a PNG, and open that";
    Error::new(format!("{message}; {cure}")).because(Reason::OtherScreenFormat { format })
}

pub(super) fn recognises(bytes: &[u8]) -> bool {
    [BITMAP_BYTES, Screen::BYTES].contains(&bytes.len())
        || other_mode(bytes.len()).is_some()
        || bytes.starts_with(PLUS3_SIGNATURE)
}

/// A whole screen or its pixels alone, bare or as a file of the +3's disk.
pub(super) fn read(bytes: &[u8]) -> Result<Screen> {
    let (address, data) = match bytes.split_first_chunk::<PLUS3_HEADER>() {
        Some((header, rest)) if header.starts_with(PLUS3_SIGNATURE) => {
            let word = |at: usize| u16::from_le_bytes([header[at], header[at + 1]]);
            // The disk fills a file out to a whole record.
            (word(18), rest.get(..word(16).into()).unwrap_or(rest))
        }
        _ => (SCREEN_ADDRESS, bytes),
    };
    if let Some(format) = other_mode(data.len()) {
        return Err(cannot_show(format));
    }
    let screen = starting_with(data);
    let is_whole = [BITMAP_BYTES, Screen::BYTES].contains(&data.len());
    if is_whole && (address == SCREEN_ADDRESS || super::likeness::is_picture(&screen)) {
        Ok(framed(screen))
    } else {
        Err(Error::new("this +3DOS file holds no screen").because(Reason::NoScreen))
    }
}

/// The screen at the start of this memory. What is missing is as on a blank one.
pub(super) fn starting_with(memory: &[u8]) -> Screen {
    let (mut screen, length) = (Screen::new(), memory.len().min(Screen::BYTES));
    screen.bytes_mut()[..length].copy_from_slice(&memory[..length]);
    screen
}

/// Gives a screen that came with no border the commonest colour along its edge. That goes by what
/// is seen, since a picture of the screen does not say which colour is the paper.
pub(super) fn framed(mut screen: Screen) -> Screen {
    let inside = Area::new(1, 1, Screen::COLUMNS - 2, Screen::ROWS - 2);
    let mut pixels = [0; Color::ALL.len()];
    for cell in Area::SCREEN.cells().filter(|&cell| !inside.contains(cell)) {
        let ink = u64::from_be_bytes(screen.tile(cell));
        pixels[screen.attr(cell).ink() as usize] += ink.count_ones();
        pixels[screen.attr(cell).paper() as usize] += ink.count_zeros();
    }
    let commonest = Color::ALL.into_iter().max_by_key(|&it| pixels[it as usize]);
    screen.set_border(commonest.unwrap_or(Color::White));
    screen
}
