//! Finding the screens on a tape.

use std::ops::Range;

use super::likeness::is_picture;
use super::scr;
use crate::format::tap::{BORDER, NUMBER, SCREEN_ADDRESS};
use crate::screen::{BITMAP_BYTES, Color, Screen};
use crate::tape::{self, File, Kind, Name};
use crate::{Error, Reason, Result};

/// Bounds the memory that a tape of small pieces can ask for.
const MOST_SCREENS: usize = 1000;
const TIMEX_SECOND_SCREEN: u16 = 24_576;
/// The length of a ULAplus screen.
const WITH_PALETTE: usize = Screen::BYTES + 64;
const LOAD: u8 = 0xEF;

/// A screen, and the name that it has on its tape.
pub(crate) type Named = (Screen, Option<Name>);

/// Every screen on a tape, of which there is at least one, and a note of what was passed over.
pub(super) fn screens(bytes: &[u8]) -> Result<(Vec<Named>, Option<String>)> {
    let (mut reel, mut header) = (Reel::default(), None);
    for block in tape::blocks(bytes) {
        match block {
            _ if reel.screens.len() > MOST_SCREENS => break,
            Ok(block @ [_, data @ .., _]) => match File::announced_by(block) {
                Some((file, _)) => header = Some(file),
                None => reel.take(header.take(), data),
            },
            Ok(_) => {}
            Err(error) => {
                header = None;
                reel.pass_over(error);
            }
        }
    }
    reel.finish();
    if reel.screens.len() > MOST_SCREENS {
        reel.screens.truncate(MOST_SCREENS);
        reel.trouble = Some(Error::new(format!("the limit is {MOST_SCREENS} screens")));
    }
    let trouble = match (reel.trouble, tape::unread(bytes)) {
        (Some(trouble), Some(unread)) => Some(trouble.about(format_args!("{unread}; also"))),
        (trouble, unread) => trouble.or(unread),
    };
    match (reel.screens.is_empty(), trouble) {
        // Only a `.tzx` can hold the blocks of a loader that has other checksums than the ROM's.
        (true, Some(error)) if tape::is_tzx(bytes) && error.reason().is_none() => Err(error.about(
            "a loader of its own may hide its screen, which a snapshot would show; or else",
        )),
        (true, Some(error)) => Err(error),
        (true, None) => Err(Error::new(
            "this tape holds no screen, or only one that its own code unpacks; \
             a snapshot from an emulator would show that",
        )
        .because(Reason::NoScreen)),
        (false, trouble) => {
            let note = trouble.map(|it| format!("part of the tape is passed over: {it}"));
            Ok((reel.screens, note))
        }
    }
}

/// A tape as it plays.
#[derive(Default)]
struct Reel {
    screens: Vec<Named>,
    arriving: Option<Arriving>,
    /// The block before: where its header sent it, and its length.
    last: Option<(Option<(Kind, u16)>, usize)>,
    /// The one that the last BASIC loader set.
    border: Option<Color>,
    /// The first thing that was passed over.
    trouble: Option<Error>,
}

/// A screen of which more pieces may come.
struct Arriving {
    named: Named,
    pieces: Vec<Range<usize>>,
}

impl Reel {
    fn take(&mut self, header: Option<File>, data: &[u8]) {
        let name = header.as_ref().map(|file| file.name);
        let address = header.map(|file| (file.kind, file.parameters[0]));
        let has_only_pixels = |it: &Arriving| it.pieces.iter().eq([&(0..BITMAP_BYTES)]);
        let follows_second_screen = self.last.replace((address, data.len()))
            == Some((Some((Kind::Code, TIMEX_SECOND_SCREEN)), BITMAP_BYTES));
        match (address, data.len()) {
            (Some((Kind::Program, _)), _) => self.take_program(data),
            (Some((Kind::Code, SCREEN_ADDRESS)), length @ (WITH_PALETTE | 12_288 | 12_289))
            | (None, length @ WITH_PALETTE) => {
                if let Some(format) = scr::other_mode(length) {
                    self.pass_over(scr::cannot_show(format));
                }
            }
            (Some((Kind::Code, SCREEN_ADDRESS)), BITMAP_BYTES) if follows_second_screen => {
                self.pass_over(scr::cannot_show(scr::TIMEX_COLOUR));
            }
            (Some((Kind::Code, TIMEX_SECOND_SCREEN)), BITMAP_BYTES)
                if self.arriving.take_if(|it| has_only_pixels(it)).is_some() =>
            {
                self.pass_over(scr::cannot_show(scr::TIMEX_COLOUR));
            }
            (Some((Kind::Code, address)), _)
                if (SCREEN_ADDRESS..SCREEN_ADDRESS + Screen::BYTES as u16).contains(&address) =>
            {
                self.paint(name, usize::from(address - SCREEN_ADDRESS), data);
            }
            // Machine code may load this over the screen, or copy it there. A longer block for
            // another address is nearly always sprites or tables, which can pass for a picture.
            (None, Screen::BYTES..) | (Some((Kind::Code, _)), Screen::BYTES) => {
                let screen = scr::starting_with(data);
                if is_picture(&screen) {
                    self.finish();
                    self.add((screen, name));
                }
            }
            _ => {}
        }
    }

    fn take_program(&mut self, program: &[u8]) {
        self.finish();
        let before_load = program.split(|&it| it == LOAD).next().unwrap_or_default();
        self.border = before_load.windows(3).find_map(|bytes| match *bytes {
            [BORDER, digit @ b'0'..=b'7', NUMBER] => Some(Color::ALL[usize::from(digit - b'0')]),
            _ => None,
        });
        // Port 48955, in `LD BC` or as a number in BASIC. The picture after it may well be an
        // ordinary one, since a palette is often an extra.
        let is_palette_port =
            |bytes: &[u8]| matches!(bytes, [NUMBER, 0, 0, 0x3B, 0xBF] | [_, _, 1, 0x3B, 0xBF]);
        if program.windows(5).any(is_palette_port) {
            self.pass_over(scr::cannot_show(scr::ULA_PLUS));
        }
    }

    /// A piece that covers an earlier one starts a new screen.
    fn paint(&mut self, name: Option<Name>, start: usize, data: &[u8]) {
        let piece = start..Screen::BYTES.min(start + data.len());
        let overlaps = |old: &Range<usize>| old.start < piece.end && piece.start < old.end;
        if (self.arriving.iter()).any(|it| it.pieces.iter().any(overlaps)) {
            self.finish();
        }
        let arriving = self.arriving.get_or_insert_with(|| Arriving {
            named: (Screen::new(), name),
            pieces: Vec::new(),
        });
        arriving.named.0.bytes_mut()[piece.clone()].copy_from_slice(&data[..piece.len()]);
        if !piece.is_empty() {
            arriving.pieces.push(start..start + data.len());
        }
    }

    /// Programs keep code in screen memory too, so only a piece of the very size is taken on trust.
    fn finish(&mut self) {
        let Some(Arriving { named, pieces }) = self.arriving.take() else {
            return;
        };
        let is_announced = |piece| [&(0..BITMAP_BYTES), &(0..Screen::BYTES)].contains(&piece);
        let is_large = pieces.iter().map(Range::len).sum::<usize>() >= BITMAP_BYTES / 3;
        if pieces.iter().any(is_announced) || is_large && is_picture(&named.0) {
            self.add(named);
        }
    }

    fn add(&mut self, (screen, name): Named) {
        let mut screen = scr::framed(screen);
        self.border.into_iter().for_each(|it| screen.set_border(it));
        self.screens.push((screen, name));
    }

    fn pass_over(&mut self, error: Error) {
        self.trouble.get_or_insert(error);
    }
}
