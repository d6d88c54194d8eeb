//! Whether bytes that nothing calls a screen are a picture, or code that would show as noise.
//!
//! In a picture, a line of pixels is like the lines under it, which are 256 bytes away, and a cell
//! has the colours of a neighbour. Code is like nothing at that distance.

use crate::screen::{Area, BITMAP_BYTES, Cell, Screen, Tile};

/// A kind of picture, in percentages that part real tapes' screens from their code.
struct Kind {
    /// At most: how much lines differ from those below, against lines that are far apart.
    unlike: u32,
    /// At least: cells whose ink is not their paper.
    two_toned: usize,
    /// At least: cells with the colours of a neighbour.
    repeating: usize,
    /// At most.
    flashing: usize,
}

#[rustfmt::skip]
const KINDS: [Kind; 4] = [
    Kind { unlike: 70, two_toned: 10, repeating: 45, flashing: 5 },  // a drawing
    Kind { unlike: 55, two_toned: 90, repeating: 35, flashing: 0 },  // one of many colours
    Kind { unlike: 92, two_toned: 90, repeating: 45, flashing: 0 },  // a dithered photograph
    Kind { unlike: 85, two_toned: 80, repeating: 80, flashing: 20 }, // a few words
];

pub(super) fn is_picture(screen: &Screen) -> bool {
    let percent = |test: &dyn Fn(Cell) -> bool| {
        let cells = || Area::SCREEN.cells();
        100 * cells().filter(|&cell| test(cell)).count() / cells().count()
    };
    let attr = |cell| screen.attr(cell);
    let flashing = percent(&|cell| attr(cell).is_flashing());
    let two_toned = percent(&|cell| attr(cell).ink() != attr(cell).paper());
    let repeating = percent(&|cell| {
        [cell.offset(-1, 0), cell.offset(0, -1)]
            .map(attr)
            .contains(&attr(cell))
    });
    let tiles = Area::SCREEN.cells().map(|cell| screen.tile(cell));
    let drawn: Vec<Tile> = tiles.filter(|&tile| tile != [0; 8]).collect();

    // A chequered shade repeats every second line.
    let near = unlikeness(&drawn, 1, 0).min(unlikeness(&drawn, 2, 0));
    let far = unlikeness(&drawn, 1, drawn.len() / 3 + 5);
    let is_of = |kind: &Kind| {
        100 * near < kind.unlike * far
            && two_toned >= kind.two_toned
            && repeating >= kind.repeating
            && flashing <= kind.flashing
    };
    let has_likeness = drawn.len() >= 10 && KINDS.iter().any(is_of);
    has_likeness && !is_text(drawn.as_flattened()) || turns_to_colours(screen) && two_toned >= 75
}

/// The pixels that differ between each line and one so far below it and so many tiles along.
fn unlikeness(tiles: &[Tile], lines: usize, along: usize) -> u32 {
    let pairs = tiles.iter().zip(tiles.iter().cycle().skip(along));
    let bytes = pairs.flat_map(|(tile, other)| tile[..6].iter().zip(&other[lines..]));
    bytes.map(|(a, b)| (a ^ b).count_ones()).sum()
}

/// Text in lines of 32 or 64 characters is like itself 256 bytes on.
fn is_text(bytes: &[u8]) -> bool {
    let letters = bytes.iter().filter(|it| (b' '..=b'~').contains(it));
    10 * letters.count() > 8 * bytes.len()
}

/// Even a picture of snow shows where its colours start: the top bit, which is FLASH, stops there.
fn turns_to_colours(screen: &Screen) -> bool {
    let (pixels, colours) = screen.bytes().split_at(BITMAP_BYTES);
    let high = |bytes: &[u8]| bytes.iter().filter(|it| !it.is_ascii()).count();
    let is_varied = colours.windows(2).filter(|it| it[0] != it[1]).count() > colours.len() / 2;
    is_varied && high(colours) == 0 && high(&pixels[BITMAP_BYTES - 32..]) >= 4
}
