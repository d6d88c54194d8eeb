//! Files arriving from tape, only sooner. Each is a pilot tone, a header, another pilot tone and its
//! bytes. A screen's come in the order of memory: the bitmap by interleaved thirds, the colours last.

use crate::basic::characters;
use crate::format::tap;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Attr, BITMAP_BYTES, Color, Frame, Screen};
use crate::sound::Note;
use crate::tape::{File, Kind, Name};

const PILOT_HERTZ: u16 = 807;
/// Six times a real tape's speed.
const BYTES_PER_TICK: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Pilot,
    Header,
    Gap,
    SecondPilot,
    Data,
}

/// The start of every file: each phase with its length in ticks.
const LEADER: [(Phase, usize); 4] = [
    (Phase::Pilot, 50),
    (Phase::Header, 8),
    (Phase::Gap, 20),
    (Phase::SecondPilot, 40),
];
/// Whatever its length, a file that shows nothing takes no longer than this.
const MOST_UNSEEN_TICKS: usize = 150;

pub(super) struct Loader {
    /// A screen among them is the picture.
    files: Vec<File>,
    picture: Screen,
    ticks: usize,
}

impl Loader {
    /// A picture alone.
    pub(super) fn new(picture: Screen, name: Option<Name>) -> Self {
        let file = File::code(
            name.unwrap_or(tap::UNNAMED),
            tap::SCREEN_ADDRESS,
            picture.bytes(),
        );
        Self::of_files(vec![file], picture)
    }

    pub(super) fn of_files(files: Vec<File>, picture: Screen) -> Self {
        Self {
            files,
            picture,
            ticks: 0,
        }
    }

    /// Has the program that loads them come first.
    pub(super) fn after(mut self, loader: Option<File>) -> Self {
        self.files.splice(..0, loader);
        self
    }

    /// The picture, if one of the files brings it.
    pub(super) fn title(&self) -> Option<&Screen> {
        self.files.iter().any(is_screen).then_some(&self.picture)
    }

    pub(super) fn skip(&mut self) {
        self.ticks = usize::MAX;
    }

    /// Which file is arriving, its phase, and how many of that's ticks have passed.
    fn phase(&self) -> Option<(usize, Phase, usize)> {
        let mut ticks = self.ticks;
        for (at, file) in self.files.iter().enumerate() {
            let most = if is_screen(file) {
                Screen::BYTES / BYTES_PER_TICK
            } else {
                MOST_UNSEEN_TICKS
            };
            let data = (
                Phase::Data,
                file.data.len().div_ceil(BYTES_PER_TICK).min(most),
            );
            for (phase, length) in LEADER.into_iter().chain([data]) {
                match ticks.checked_sub(length) {
                    Some(later) => ticks = later,
                    None => return Some((at, phase, ticks)),
                }
            }
        }
        None
    }

    /// The border follows the signal: a pair of stripes is one bit, and a 1 is twice as thick.
    fn data_stripes(&self, screen: &mut Screen) {
        let mut rng = Rng::new(self.ticks as u64);
        let mut lines = Vec::new();
        while lines.len() < Frame::HEIGHT {
            let thickness = if rng.chance(50) { 4 } else { 8 };
            lines.extend(
                [Color::Blue, Color::Yellow]
                    .into_iter()
                    .flat_map(|color| [color].repeat(thickness)),
            );
        }
        screen.stripe_border(|line| lines[line]);
    }
}

impl Program for Loader {
    fn tick(&mut self, cx: &mut Context) {
        match self.phase() {
            Some((_, Phase::Pilot | Phase::SecondPilot, _)) => cx.sound(Note::Tone(PILOT_HERTZ)),
            Some((at, Phase::Header | Phase::Data, ticks)) => {
                let bytes = self.files[at]
                    .data
                    .iter()
                    .cycle()
                    .skip(ticks * BYTES_PER_TICK);
                cx.sound(Note::Data(
                    bytes.take(BYTES_PER_TICK).fold(0, |sum, byte| sum ^ byte),
                ));
            }
            Some((_, Phase::Gap, _)) | None => {}
        }
        self.ticks = self.ticks.saturating_add(1);
    }

    fn is_busy(&self) -> bool {
        self.phase().is_some()
    }

    fn draw(&self, screen: &mut Screen) {
        let Some((at, phase, ticks)) = self.phase() else {
            return screen.clone_from(&self.picture);
        };
        let (arrived, file) = (&self.files[..at], &self.files[at]);
        if arrived.iter().any(is_screen) {
            screen.clone_from(&self.picture);
        } else {
            let is_announced = !matches!(phase, Phase::Pilot | Phase::Header);
            for (file, row) in self.files[..at + usize::from(is_announced)].iter().zip(1..) {
                screen.print((0, row), &announcement(file), Attr::default());
            }
            if phase == Phase::Data && is_screen(file) {
                let bytes = ..ticks * BYTES_PER_TICK;
                screen.bytes_mut()[bytes].copy_from_slice(&self.picture.bytes()[bytes]);
            }
        }
        match phase {
            Phase::Pilot | Phase::SecondPilot => {
                screen.stripe_border(|line| [Color::Red, Color::Cyan][(line + self.ticks) / 10 % 2])
            }
            Phase::Header | Phase::Data => self.data_stripes(screen),
            Phase::Gap => {}
        }
    }
}

fn is_screen(file: &File) -> bool {
    (file.kind, file.parameters[0]) == (Kind::Code, tap::SCREEN_ADDRESS)
        && file.data.len() >= BITMAP_BYTES
}

/// In the ROM's words.
fn announcement(file: &File) -> String {
    let kind = file.kind.word();
    format!("{kind}: {}", characters::spelled_name(file.name))
}
