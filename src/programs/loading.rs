//! A screen arriving from tape, only sooner: pilot tone, header, pilot tone, and then the bytes in
//! the order of memory, which is the bitmap by interleaved thirds and the colours last.

use crate::basic::characters;
use crate::format::tap;
use crate::machine::{Context, Program};
use crate::rng::Rng;
use crate::screen::{Attr, Color, Frame, Screen};
use crate::sound::Note;
use crate::tape::Name;

const PILOT_HERTZ: u16 = 807;
/// Six times a real tape's speed.
const BYTES_PER_TICK: usize = 24;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Pilot,
    Header,
    Gap,
    Data,
}

/// Each with its length in ticks.
const PHASES: [(Phase, usize); 5] = [
    (Phase::Pilot, 50),
    (Phase::Header, 8),
    (Phase::Gap, 20),
    (Phase::Pilot, 40),
    (Phase::Data, Screen::BYTES / BYTES_PER_TICK),
];

pub(super) struct Loader {
    picture: Screen,
    name: Name,
    ticks: usize,
}

impl Loader {
    pub(super) fn new(picture: Screen, name: Option<Name>) -> Self {
        let name = name.unwrap_or(tap::UNNAMED);
        Self {
            picture,
            name,
            ticks: 0,
        }
    }

    pub(super) fn skip(&mut self) {
        self.ticks = usize::MAX;
    }

    /// The phase, and how many of its ticks have passed; none once the picture is whole.
    fn phase(&self) -> Option<(Phase, usize)> {
        let mut ticks = self.ticks;
        for (phase, length) in PHASES {
            match ticks.checked_sub(length) {
                Some(later) => ticks = later,
                None => return Some((phase, ticks)),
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
            Some((Phase::Pilot, _)) => cx.sound(Note::Tone(PILOT_HERTZ)),
            Some((Phase::Header | Phase::Data, ticks)) => {
                let bytes = &self.picture.bytes()[ticks * BYTES_PER_TICK..][..BYTES_PER_TICK];
                cx.sound(Note::Data(bytes.iter().fold(0, |sum, byte| sum ^ byte)));
            }
            Some((Phase::Gap, _)) | None => {}
        }
        self.ticks = self.ticks.saturating_add(1);
    }

    fn is_busy(&self) -> bool {
        self.phase().is_some()
    }

    fn draw(&self, screen: &mut Screen) {
        let Some((phase, ticks)) = self.phase() else {
            return screen.clone_from(&self.picture);
        };
        if self.ticks >= PHASES[0].1 + PHASES[1].1 {
            let name = characters::spelled_name(self.name);
            screen.print((0, 1), &format!("Bytes: {name}"), Attr::default());
        }
        match phase {
            Phase::Pilot => {
                screen.stripe_border(|line| [Color::Red, Color::Cyan][(line + self.ticks) / 10 % 2])
            }
            Phase::Header | Phase::Data => self.data_stripes(screen),
            Phase::Gap => {}
        }
        if phase == Phase::Data {
            let arrived = ticks * BYTES_PER_TICK;
            screen.bytes_mut()[..arrived].copy_from_slice(&self.picture.bytes()[..arrived]);
        }
    }
}
