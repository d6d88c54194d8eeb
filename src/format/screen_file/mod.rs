//! Any file that holds a screen, or from which one can be made. It tells which by the content.

mod convert;
mod likeness;
mod reel;
mod scr;
mod sna;
mod z80;

use std::io::Read;

pub(crate) use self::convert::Conversion;
use self::convert::Original;
use self::reel::Named;
use crate::screen::Screen;
use crate::{Error, Reason, Result, picture, tape, text};

/// Far more than both sides of any cassette.
const LARGEST_FILE_MIB: u64 = 16;
/// How much of a longer file is there to tell its kind by.
const HEAD_BYTES: usize = 64 << 10;
/// Files that are taken for ours by their names, and what each is.
const STRANGERS: [(&[u8], &str); 6] = [
    (b"ZXST", "SZX"),
    (b"RZX!", "RZX"),
    (b"PZXT", "PZX"),
    (b"MV - SNA", "Amstrad CPC"),
    (b"C64-TAPE-RAW", "Commodore 64"),
    (b"\xC3KC-TAPE", "KC 85"),
];

pub(crate) struct ScreenFile {
    content: Content,
    /// What was passed over.
    pub(crate) note: Option<String>,
}

enum Content {
    Memory(Box<Screen>),
    Tape(Vec<Named>),
    Picture(Original),
}

impl ScreenFile {
    /// Whether a file that starts so is a Spectrum's. Any picture can be read too.
    pub(crate) fn recognises(head: &[u8]) -> bool {
        let has_its_shape = || {
            scr::recognises(head)
                || is_whole_tape(head)
                || sna::read(head).is_some()
                || z80::read(head).is_some()
                || head.len() >= HEAD_BYTES && sna::may_start(head)
        };
        // A maze may be 6912 bytes long too.
        tape::recognises(head)
            || stranger(head).is_some()
            || picture::format(head).is_none() && has_its_shape() && !is_text(head)
    }

    pub(crate) fn read(mut input: impl Read) -> Result<Self> {
        let mut head = Vec::new();
        (input.by_ref().take(HEAD_BYTES as u64)).read_to_end(&mut head)?;
        let mut whole = head.as_slice().chain(input);
        if picture::format(&head).is_none() {
            return Self::of_a_spectrum(&text::read_bytes(whole, LARGEST_FILE_MIB)?);
        }
        let original = match picture::File::read(&mut whole) {
            // Three bytes of pixels can spell the start of a JPEG.
            Err(_) if head.len() == Screen::BYTES => return Self::of_a_spectrum(&head),
            file => Original::read(&file?)?,
        };
        let content = match original.exact() {
            Some(screen) => Content::Memory(Box::new(screen)),
            None => Content::Picture(original),
        };
        Ok(Self {
            content,
            note: None,
        })
    }

    fn of_a_spectrum(bytes: &[u8]) -> Result<Self> {
        if let Some(format) = stranger(bytes) {
            return Err(scr::cannot_show(format));
        }
        let memory = match is_whole_tape(bytes) {
            true => None,
            false if bytes.len() == Screen::BYTES => Some(scr::read(bytes)),
            false => (z80::read(bytes).or_else(|| sna::read(bytes).map(Ok)))
                .or_else(|| scr::recognises(bytes).then(|| scr::read(bytes))),
        };
        let (content, note) = match memory {
            Some(screen) => (Content::Memory(Box::new(screen?)), None),
            None if is_whole_tape(bytes) || tape::recognises(bytes) => {
                let (screens, note) = reel::screens(bytes)?;
                (Content::Tape(screens), note)
            }
            None => {
                return Err(Error::new(format!(
                    "it is {} bytes long, but a .scr is 6912, and it is no tape, snapshot or picture",
                    bytes.len()
                ))
                .because(Reason::NoScreen));
            }
        };
        Ok(Self { content, note })
    }

    /// How many screens it has, which is at least one.
    pub(crate) fn count(&self) -> usize {
        match &self.content {
            Content::Tape(screens) => screens.len(),
            Content::Memory(_) | Content::Picture(_) => 1,
        }
    }

    pub(crate) fn is_tape(&self) -> bool {
        matches!(self.content, Content::Tape(_))
    }

    /// The picture that is to be converted, unless the file is a screen already.
    pub(crate) fn original(&self) -> Option<&Original> {
        match &self.content {
            Content::Picture(original) => Some(original),
            Content::Memory(_) | Content::Tape(_) => None,
        }
    }

    /// One of the screens that it [counts](Self::count).
    pub(crate) fn screen(&self, index: usize, conversion: Conversion) -> Named {
        match &self.content {
            Content::Memory(screen) => (Screen::clone(screen), None),
            Content::Tape(screens) => screens[index].clone(),
            Content::Picture(original) => (original.converted(conversion), None),
        }
    }
}

fn stranger(head: &[u8]) -> Option<&'static str> {
    let found = STRANGERS.iter().find(|(start, _)| head.starts_with(start));
    found.map(|&(_, name)| name)
}

/// A sound tape is one whatever its length, and whatever its first block is.
fn is_whole_tape(bytes: &[u8]) -> bool {
    let starts_with_data = matches!(bytes, [low, high, 0xFF, ..] if low | high != 0);
    (starts_with_data || tape::recognises(bytes)) && tape::blocks(bytes).all(|it| it.is_ok())
}

fn is_text(bytes: &[u8]) -> bool {
    let is_code = |c: char| c.is_control() && !c.is_ascii_whitespace();
    text::read_text(bytes, LARGEST_FILE_MIB).is_ok_and(|text| {
        !text.contains(is_code) && (text.contains(['\n', '\r']) || text.is_ascii())
    })
}
