//! The maze workshop: watch a solver, race two, compare them all, walk, edit and generate.

mod article;
mod asking;
mod board;
mod collection;
mod compare;
mod controls;
mod editor;
mod generating;
mod lesson;
mod minimap;
mod overview;
#[cfg(feature = "cli")]
mod own_mouse;
mod panel;
mod playback;
mod race;
mod roms;
mod stroke;
mod tape;
mod thumbnail;
mod viewport;
mod walk;
mod watch;
mod work;
mod workshop;

#[cfg(feature = "cli")]
pub(crate) use self::own_mouse::OwnMouse;
pub(crate) use self::roms::MAZES;
#[cfg(feature = "cli")]
pub(crate) use self::tape::maze_tape;
pub(super) use self::thumbnail::preview;
use self::work::Opened;
pub(super) use self::workshop::{WORK, Workshop};
use super::launch::Launch;
use crate::Result;
use crate::machine::Program;

pub(super) fn open(mut launch: Launch<'_>) -> Result<Box<dyn Program>> {
    let (reading, algorithm, rule) = launch.maze;
    let rom = launch.rom.or(launch.file.is_none().then_some(&MAZES[0]));
    let input = (launch.file.take()).unwrap_or(Box::new(MAZES[0].text.as_bytes()));
    let workshop = match work::read(input, reading, |it| launch.origin("maze", it))? {
        Opened::Question(asking) => Workshop::opening_with(launch.seed, asking),
        Opened::Maze(origin, file, source) => {
            file.notes.iter().for_each(|text| launch.tell(text));
            let mut workshop = match rom {
                Some(rom) => Workshop::of_rom(launch.seed, rom.name, file.maze),
                None => Workshop::new(launch.seed, origin, file.maze),
            };
            workshop.note_source(source.filter(|_| rom.is_none()));
            workshop.owes_offer = launch.is_first;
            workshop
        }
    };
    Ok(Box::new(
        workshop.solving(algorithm.unwrap_or_default(), rule),
    ))
}
