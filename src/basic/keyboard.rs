//! The Spectrum's forty keys, as `INKEY$` and `IN` see them, and a Kempston joystick.

use std::collections::VecDeque;

/// The half-rows, in the order of the address bits that select them, each from its outer key.
const HALF_ROWS: [&[u8; 5]; 8] = [
    b"\0zxcv", b"asdfg", b"qwert", b"12345", b"09876", b"poiuy", b"\rlkjh", b" \0mnb",
];
/// The frames for which a key that is typed counts as held.
const TAP_FRAMES: u8 = 5;
const MOST_TYPED_AHEAD: usize = 256;

#[derive(Default)]
pub(crate) struct Keyboard {
    /// The codes of the keys that are down now.
    pub(crate) held: Vec<u8>,
    /// Bits 0 to 4: right, left, down, up and fire.
    pub(crate) joystick: u8,
    tapped: Option<(u8, u8)>,
    /// What has been typed since a wait began.
    pub(super) typed: VecDeque<u8>,
}

impl Keyboard {
    pub(super) fn tap(&mut self, code: u8) {
        self.tapped = Some((code, TAP_FRAMES));
        self.typed
            .extend((self.typed.len() < MOST_TYPED_AHEAD).then_some(code));
    }

    pub(super) fn pass_frame(&mut self) {
        self.tapped = self
            .tapped
            .map(|(code, frames)| (code, frames - 1))
            .filter(|tap| tap.1 > 0);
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

    pub(super) fn port(&self, port: u16) -> u8 {
        let [low, rows] = port.to_le_bytes();
        if low & 1 == 1 {
            return if low & 0x20 == 0 { self.joystick } else { 0xFF };
        }
        let selected = HALF_ROWS
            .iter()
            .zip(0..)
            .filter(|(_, bit)| rows >> bit & 1 == 0);
        let keys = selected.flat_map(|(keys, _)| keys.iter().zip(0..));
        let down = keys.filter(|&(&key, _)| self.down().any(|it| it.to_ascii_lowercase() == key));
        down.fold(0xBF, |bits, (_, bit)| bits & !(1 << bit))
    }
}
