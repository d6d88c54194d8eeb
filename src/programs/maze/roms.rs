//! The built-in mazes, in the order in which `N` goes through them.

use crate::maze::Maze;
use crate::programs::rom::Rom;

pub(crate) const MAZES: &[Rom] = &[
    rom!(
        "mazes",
        "labirintoa",
        ".txt",
        "8x8, in the manner of the article"
    ),
    rom!(
        "mazes",
        "no-path",
        ".txt",
        "8x8, with the cheese walled off"
    ),
    rom!(
        "mazes",
        "diagonal",
        ".txt",
        "8x8, passable only by slipping between corners"
    ),
    rom!(
        "mazes",
        "rooms",
        ".txt",
        "open rooms, where the mouse wanders and A* does not"
    ),
    rom!(
        "mazes",
        "spiral",
        ".txt",
        "18x18, one long way round to the middle"
    ),
    rom!(
        "mazes",
        "micromouse",
        ".txt",
        "thin walls, and four goals in the middle"
    ),
    rom!("mazes", "warren", ".txt", "41x41, which scrolls"),
];

pub(super) fn parsed(rom: &Rom) -> Maze {
    rom.text.parse().expect("the built-in mazes are tested")
}
