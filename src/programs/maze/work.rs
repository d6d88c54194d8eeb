//! A maze as a piece of work: out of a file, and back into one.

use std::io::Read;

use super::asking::{Asking, Source};
use crate::Result;
use crate::maze::{EditedMaze, MazeFile, ReadOptions, Unread};
use crate::shell::{Fingerprint, Origin, Work};

/// Enough of a file to tell whether we wrote it.
const HEAD_BYTES: usize = 64 << 10;
/// A file up to this size is kept, so that the player can be asked about it.
const KEPT_TEXT: u64 = 4 << 20;
const KEPT_PICTURE: u64 = 60 << 20;

impl Work for EditedMaze {
    fn version(&self) -> Option<u64> {
        Some(self.version())
    }

    fn to_bytes(&self) -> Result<Vec<u8>> {
        self.maze().to_file()
    }
}

pub(super) enum Opened {
    /// With its file, unless that is too large to keep.
    Maze(Origin, Box<MazeFile>, Option<Source>),
    Question(Box<Asking>),
}

/// Only a file in the format that we save has a fingerprint: saving over any other would destroy it.
pub(super) fn read(
    input: impl Read,
    options: ReadOptions,
    origin: impl FnOnce(Option<Fingerprint>) -> Origin,
) -> Result<Opened> {
    let (mut fingerprint, mut bytes) = (Fingerprint::default(), Vec::new());
    let mut input = fingerprint.taking(input);
    let mut has_more = |bytes: &mut Vec<u8>, more: u64| {
        (&mut input)
            .take(more)
            .read_to_end(bytes)
            .map(|count| count as u64 == more)
    };
    let is_cut = has_more(&mut bytes, KEPT_TEXT)?
        && (!MazeFile::is_picture(&bytes) || has_more(&mut bytes, KEPT_PICTURE)?);
    let read = MazeFile::read(bytes.as_slice().chain(input), options);
    let origin =
        origin(MazeFile::is_current(&bytes[..bytes.len().min(HEAD_BYTES)]).then_some(fingerprint));
    let source = (!is_cut).then(|| Source {
        origin: origin.detached(),
        bytes: bytes.into(),
    });
    let asking = match (read, source) {
        (Ok(file), Some(source)) if file.picture.as_ref().is_some_and(|it| it.is_freehand()) => {
            Asking::tracing(source, file)?
        }
        (Ok(file), source) => return Ok(Opened::Maze(origin, Box::new(file), source)),
        (Err(Unread::Doubt(doubt)), Some(source)) => Asking::about(source, doubt)?,
        (Err(unread), _) => return Err(unread.into_error()),
    };
    Ok(Opened::Question(Box::new(asking)))
}
