//! The maze workshop: watch a solver, race two, compare three, walk, edit and generate.

mod article;
mod board;
mod compare;
mod draft;
mod editor;
mod generating;
mod lesson;
mod minimap;
mod night;
mod offer;
mod origin;
mod overview;
mod panel;
mod playback;
mod race;
mod recovery;
mod roms;
mod saving;
mod stroke;
mod tape;
mod thumbnail;
mod viewport;
mod walk;
mod watch;
mod workshop;

pub(super) use self::origin::Origin;
pub(super) use self::playback::Playback;
pub(super) use self::recovery::offer_unsaved;
pub(super) use self::roms::MAZES;
pub use self::tape::{maze_tape, maze_tape_with};
pub(super) use self::thumbnail::preview;
pub(super) use self::workshop::Workshop;
use super::launch::Launch;
use crate::Result;
use crate::machine::Program;
use crate::maze::Maze;

pub(super) fn open(launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let ((reading, algorithm, moves), mut note) = (launch.maze, launch.note);
    let note = |text: &str| note.iter_mut().for_each(|note| note(text));
    let origin = match (launch.rom, &launch.file) {
        (Some(rom), _) => Origin::BuiltIn(rom),
        (None, Some(_)) => Origin::own(launch.name.as_deref().unwrap_or("maze")),
        (None, None) => Origin::BuiltIn(&MAZES[0]),
    };
    let file = launch.file.unwrap_or(Box::new(MAZES[0].text.as_bytes()));
    let maze = Maze::read_noting(file, reading, note)?;
    let (algorithm, moves) = (algorithm.unwrap_or_default(), moves.unwrap_or(maze.rule()));
    let workshop = Workshop::new(launch.seed, origin, maze, algorithm, moves);
    Ok(Box::new(workshop.launched(launch.path, launch.is_first)))
}
