//! The built-in mazes, in the order in which `N` goes through them.

use crate::programs::Rom;

macro_rules! maze {
    ($name:literal, $about:literal) => {
        Rom {
            name: $name,
            about: $about,
            text: include_str!(concat!("../../../roms/mazes/", $name, ".txt")),
        }
    };
}

pub(in crate::programs) const MAZES: &[Rom] = &[
    maze!("labirintoa", "8x8, in the manner of the article"),
    maze!("no-path", "8x8, with the cheese walled off"),
    maze!("diagonal", "8x8, passable only by slipping between corners"),
    maze!(
        "rooms",
        "open rooms, where the mouse wanders and A* does not"
    ),
    maze!("spiral", "18x18, one long way round to the middle"),
    maze!("micromouse", "thin walls, and four goals in the middle"),
    maze!("warren", "41x41, which scrolls"),
];
