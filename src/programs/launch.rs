//! What a program is opened on.

use std::fmt;
use std::io::Read;

use super::rom::Rom;
use crate::Result;
use crate::machine::Program;
use crate::maze::{Algorithm, Moves, ReadOptions};
use crate::shell::{Fingerprint, Origin};

/// The way into a program.
pub(super) type Open = fn(Launch<'_>) -> Result<Box<dyn Program>>;

type Note<'a> = Box<dyn FnMut(&str) + 'a>;

/// What a program starts with.
#[derive(Default)]
#[must_use]
pub struct Launch<'a> {
    pub(super) seed: u64,
    pub(super) name: Option<String>,
    pub(super) file: Option<Box<dyn Read + 'a>>,
    /// Where the file is, if it can be opened again.
    pub(super) path: Option<String>,
    /// Whether the computer is switched on with it, so that the menu has not been seen.
    pub(super) is_first: bool,
    /// The file, if it is built in.
    pub(super) rom: Option<&'static Rom>,
    pub(super) maze: (ReadOptions, Option<Algorithm>, Option<Moves>),
    pub(super) note: Option<Note<'a>>,
}

impl<'a> Launch<'a> {
    /// Nothing but a seed for whatever is random.
    pub fn new(seed: u64) -> Self {
        Self {
            seed,
            ..Self::default()
        }
    }

    /// What to open: something built in, or else the title for the [`file`](Self::file).
    pub fn name(self, name: &str) -> Self {
        Self {
            name: Some(name.to_owned()),
            ..self
        }
    }

    /// The contents of a file to open.
    pub fn file(self, file: impl Read + 'a) -> Self {
        Self {
            file: Some(Box::new(file)),
            ..self
        }
    }

    /// Where that file is, so that it joins the recent ones and can be saved again.
    pub fn path(self, path: &str) -> Self {
        Self {
            path: Some(path.to_owned()),
            ..self
        }
    }

    /// How to read a maze, and how to solve it if not by the mouse under the maze's own rule.
    pub fn maze(
        self,
        reading: ReadOptions,
        algorithm: Option<Algorithm>,
        moves: Option<Moves>,
    ) -> Self {
        Self {
            maze: (reading, algorithm, moves),
            ..self
        }
    }

    /// Who is to be told of whatever in the file is passed over.
    pub(crate) fn noting(self, note: impl FnMut(&str) + 'a) -> Self {
        Self {
            note: Some(Box::new(note)),
            ..self
        }
    }

    pub(super) fn tell(&mut self, note: &str) {
        self.note.iter_mut().for_each(|tell| tell(note));
    }

    /// Where the file came from. `unnamed` is its title if it has no other.
    pub(super) fn origin(&self, unnamed: &str, fingerprint: Option<Fingerprint>) -> Origin {
        match &self.path {
            Some(path) => Origin::file(path.clone(), fingerprint),
            None => Origin::named(self.name.as_deref().unwrap_or(unnamed)),
        }
    }
}

impl fmt::Debug for Launch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Launch of {:?} with seed {}", self.name, self.seed)
    }
}
