//! The one-bit beeper. Sound is data: a note for each tick, turned into samples only on request.

use std::collections::VecDeque;

pub(crate) const SAMPLE_RATE: u32 = 44_100;
pub(crate) const SAMPLES_PER_TICK: usize = 882;
/// The speaker is either in or out; a fifth of full scale is loud enough for a square wave.
const LEVEL: i16 = i16::MAX / 5;

/// What the speaker does for one tick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Note {
    #[default]
    Rest,
    Click,
    /// A square wave of so many hertz.
    Tone(u16),
    /// The speaker thrown in or out at random, so many times a second.
    Noise(u16),
    /// A byte as a tape plays it: a short wave for a 0 and a long one for a 1.
    Data(u8),
}

/// Notes, each with its length in ticks.
pub(crate) type Effect = &'static [(Note, u8)];

pub(crate) mod effect {
    use super::Effect;
    use super::Note::{Click, Noise, Rest, Tone};

    pub(crate) const KEY_CLICK: Effect = &[(Click, 1)];
    pub(crate) const REFUSAL: Effect = &[(Tone(110), 5)];
    /// A gun, and its shell's whistle.
    pub(crate) const SHELL: Effect = &[
        (Noise(1500), 2),
        (Tone(2093), 2),
        (Tone(1865), 2),
        (Tone(1568), 2),
        (Tone(1319), 1),
    ];
    pub(crate) const SPLASH: Effect = &[
        (Tone(900), 1),
        (Tone(500), 1),
        (Noise(9000), 4),
        (Noise(6000), 5),
    ];
    pub(crate) const HIT: Effect = &[(Noise(2400), 3), (Noise(1200), 5), (Noise(600), 8)];
    pub(crate) const SINKING: Effect = &[
        (Noise(1200), 8),
        (Tone(392), 5),
        (Tone(311), 5),
        (Tone(247), 5),
        (Tone(196), 6),
        (Noise(400), 12),
    ];
    pub(crate) const FANFARE: Effect = &[
        (Tone(523), 5),
        (Tone(659), 5),
        (Tone(784), 5),
        (Tone(1047), 8),
        (Rest, 2),
        (Tone(784), 5),
        (Tone(1047), 15),
    ];
    const LAMENT: Effect = &[
        (Tone(294), 9),
        (Tone(277), 9),
        (Tone(262), 9),
        (Tone(247), 18),
    ];

    pub(crate) fn finale(is_happy: bool) -> Effect {
        if is_happy { FANFARE } else { LAMENT }
    }
}

#[derive(Debug, Default)]
pub(crate) struct Beeper {
    queue: VecDeque<(Note, u32)>,
    now: Note,
    muted: bool,
}

impl Beeper {
    /// A new sound cuts the old one short, so that sound never lags behind the picture.
    pub(crate) fn play(&mut self, notes: impl IntoIterator<Item = (Note, u32)>) {
        self.queue.clear();
        self.queue
            .extend(notes.into_iter().filter(|&(_, ticks)| ticks > 0));
    }

    pub(crate) fn is_idle(&self) -> bool {
        self.queue.is_empty()
    }

    pub(crate) fn toggle_mute(&mut self) {
        self.muted = !self.muted;
    }

    pub(crate) fn is_muted(&self) -> bool {
        self.muted
    }

    pub(crate) fn tick(&mut self) {
        self.now = Note::Rest;
        if let Some((note, ticks)) = self.queue.pop_front() {
            self.now = note;
            if ticks > 1 {
                self.queue.push_front((note, ticks - 1));
            }
        }
    }

    pub(crate) fn note(&self) -> Note {
        if self.muted { Note::Rest } else { self.now }
    }
}

impl Note {
    /// A wave's phase follows from the tick's number, so a held note has no seams.
    pub(crate) fn samples(self, tick: u64) -> impl ExactSizeIterator<Item = i16> {
        const CLICK_SAMPLES: usize = 24;
        let level = |out: bool| if out { LEVEL } else { -LEVEL };
        (0..SAMPLES_PER_TICK).map(move |sample| {
            let time = tick * SAMPLES_PER_TICK as u64 + sample as u64;
            let periods = |rate: u64| time * rate / u64::from(SAMPLE_RATE);
            let square = |hertz: u16| level(periods(2 * u64::from(hertz)) % 2 == 0);
            match self {
                Self::Click if sample < CLICK_SAMPLES => LEVEL,
                Self::Rest | Self::Click => 0,
                Self::Tone(hertz) => square(hertz),
                Self::Noise(rate) => level(coin(periods(rate.into()))),
                Self::Data(byte) => {
                    let bit = byte << (sample * 8 / SAMPLES_PER_TICK) & 0x80;
                    square(if bit == 0 { 2046 } else { 1023 })
                }
            }
        })
    }
}

/// A toss that depends on its number alone.
fn coin(toss: u64) -> bool {
    const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;
    let mixed = toss.wrapping_mul(MIXER);
    (mixed ^ mixed >> 29).wrapping_mul(MIXER) >> 63 == 0
}
