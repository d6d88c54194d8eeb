//! Everything that can reach a program from outside.

mod controls;

use crate::screen::Cell;

pub(crate) use controls::Controls;
pub use controls::{Button, Input, Pointer};

/// One thing that happens to a program. There are presses only: a game asks
/// [`Context::is_held`](crate::Context::is_held) which keys are down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Event {
    /// A key is pressed, or repeats.
    Key(Key),
    /// A cell of the screen is clicked.
    Click(Cell),
    /// The host answers a request. [`Context::take_answer`](crate::Context::take_answer) tells
    /// which, and has the contents.
    Disk(DiskReply),
    /// Text is pasted. [`Context::pasted`](crate::Context::pasted) has it.
    Paste,
}

/// A key, by what it means and not by where it is, so that any keyboard layout works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Key {
    /// A printable character; the space bar is `Char(' ')`.
    Char(char),
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Backspace,
    /// Erases forwards.
    Delete,
    Tab,
    /// Turns the sound off or on. The machine takes this key, and programs never see it.
    Mute,
    /// F1.
    Help,
    PageUp,
    PageDown,
    Home,
    End,
    /// Ctrl or Cmd with Z.
    Undo,
    /// Ctrl or Cmd with S.
    Save,
    /// Switches off, unless a program has work to ask about. The machine takes this key too.
    Off,
}

impl Key {
    /// The same key whether or not Shift or Caps Lock is on.
    #[must_use]
    pub fn lowercase(self) -> Self {
        match self {
            Self::Char(c) => Self::Char(c.to_ascii_lowercase()),
            other => other,
        }
    }

    /// An arrow's change of column and row.
    pub fn arrow(self) -> Option<(i32, i32)> {
        match self {
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            _ => None,
        }
    }
}

impl From<Key> for Event {
    fn from(key: Key) -> Self {
        Self::Key(key)
    }
}

/// What came of a request to the disk. Unless it is `Saved`, the disk is as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum DiskReply {
    /// The file is written whole.
    Saved,
    /// The name is taken, and the program did not ask to overwrite.
    Exists,
    /// The folder does not exist.
    NoFolder,
    /// The file or its folder may not be written, or read.
    Denied,
    /// There is no room.
    Full,
    /// Something else went wrong.
    Failed,
    /// The file is read whole.
    Loaded,
    /// The folder is listed.
    Listed,
    /// There is no file of that name to load.
    NoFile,
    /// The file is past the limit that the program set.
    TooLarge,
}
