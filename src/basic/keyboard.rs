//! The Spectrum's forty keys, as `INKEY$` and `IN` see them, and a Kempston joystick.

use std::collections::VecDeque;

use super::characters::Character;

/// The half-rows, in the order of the address bits that select them, each from its outer key:
/// the codes that they give alone, with CAPS SHIFT, and with SYMBOL SHIFT.
const LEGENDS: [&[u8; 40]; 3] = [
    b"\0zxcvasdfgqwert1234509876poiuy\rlkjh \0mnb",
    b"\0ZXCVASDFGQWERT\x07\x06\x04\x05\x08\x0C\x0F\x09\x0B\x0APOIUY\0LKJH\0\0MNB",
    b"\0:`?/~|\\{}\0\0\0<>!@#$%_)('&\";\x7F][\0=+-^\0\0.,*",
];
/// The shift key that each of those needs, as a bit among the forty.
const SHIFTS: [u64; 3] = [0, 1, 1 << 36];
/// The frames for which a key that is typed counts as held.
const TAP_FRAMES: u8 = 5;
/// Room for a paste that fills an `INPUT`.
const MOST_TYPED_AHEAD: usize = 512;

#[derive(Clone, Default)]
pub(crate) struct Keyboard {
    /// The codes of the keys that are down now.
    pub(crate) held: Vec<u8>,
    /// Bits 0 to 4: right, left, down, up and fire.
    pub(crate) joystick: u8,
    tapped: Option<(u8, u8)>,
    /// What has been typed since a wait began.
    pub(super) typed: VecDeque<Character>,
    /// Whether `OUT` has left the speaker on. From issue 3 of the Spectrum, the EAR bit shows it.
    pub(super) hears_speaker: bool,
}

/// Which of the forty keys gives a code, and with which of the legends.
fn locate(code: u8) -> Option<(usize, usize)> {
    let key = |legend: usize| LEGENDS[legend].iter().position(|&it| it == code && it != 0);
    (0..LEGENDS.len()).find_map(|legend| Some((key(legend)?, legend)))
}

impl Keyboard {
    pub(super) fn tap(&mut self, typed: Character) {
        self.tapped = Some((typed.code, TAP_FRAMES));
        self.typed
            .extend((self.typed.len() < MOST_TYPED_AHEAD).then_some(typed));
    }

    pub(super) fn pass_frame(&mut self) {
        if let Some((code, frames)) = self.tapped {
            self.tapped = (frames > 1).then_some((code, frames - 1));
        }
    }

    fn down(&self) -> impl Iterator<Item = u8> {
        self.tapped
            .map(|(code, _)| code)
            .into_iter()
            .chain(self.held.iter().copied())
    }

    pub(super) fn key(&self) -> Option<u8> {
        self.down().next()
    }

    /// The capital or digit on the key that is down, whatever the shifts.
    pub(super) fn key_cap(&self) -> Option<u8> {
        let (key, _) = locate(self.key()?)?;
        Some(LEGENDS[0][key].to_ascii_uppercase())
    }

    pub(super) fn port(&self, port: u16) -> u8 {
        let [low, rows] = port.to_le_bytes();
        if low & 1 == 1 {
            return if low & 0x20 == 0 { self.joystick } else { 0xFF };
        }
        let keys = self.down().filter_map(locate);
        let down = keys.fold(0, |down, (key, legend)| down | 1 << key | SHIFTS[legend]);
        let selected = (0..8).filter(|row| rows >> row & 1 == 0);
        let idle = 0xBF | u8::from(self.hears_speaker) << 6;
        selected.fold(idle, |bits, row| bits & !((down >> (5 * row)) as u8 & 0x1F))
    }
}
