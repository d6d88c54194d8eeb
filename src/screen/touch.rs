//! What a screen tells a host that is worked by finger, for which its cells are too small.

use super::{Area, Cell, Screen};

/// The keys that a screen needs, for a host that has no keyboard.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Pad {
    /// The arrows and Enter.
    #[default]
    Arrows,
    /// The same, and a finger that slides on the screen draws.
    Canvas,
    /// The arrows, and the diagonals on Q, E, Z and C.
    Diagonals,
    /// The arrows and Space, which are held.
    Joystick,
    /// Letters and digits. The screen has a field that takes typed or pasted text.
    Keyboard,
}

impl Screen {
    /// The keys that this screen needs.
    pub fn pad(&self) -> Pad {
        self.pad
    }

    pub(crate) fn set_pad(&mut self, pad: Pad) {
        self.pad = pad;
    }

    /// The buttons and the rows that can be clicked, each with its words and one of its cells.
    ///
    /// ```
    /// let mut machine = xagua::programs::boot(0, None);
    /// let (_, cell) = machine.screen().targets().find(|&(words, _)| words == "BASIC").unwrap();
    /// machine.tick(&[xagua::Event::Click(cell)]);
    /// assert_eq!(machine.screen().pad(), xagua::Pad::Keyboard);
    /// ```
    pub fn targets(&self) -> impl Iterator<Item = (&str, Cell)> {
        self.targets.iter().map(|(words, at)| (words.as_str(), *at))
    }

    pub(crate) fn add_target(&mut self, words: &str, area: Area) {
        self.targets.push((words.to_owned(), area.at(0, 0)));
    }

    /// Something now covers them all.
    pub(crate) fn clear_targets(&mut self) {
        self.targets.clear();
    }
}
