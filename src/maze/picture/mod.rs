//! PNGs at one pixel a cell: dark is wall, and the gaps in the outer wall are the ends.

use std::io::{self, Cursor, Read, Write};

use png::{Decoder, InterlaceInfo, Transformations};

use super::read::Rows;
use super::{FLOOR, MazeFile, Moves, Path, ReadOptions, WALL, check_size};
use crate::{Error, Result, text};

const SIGNATURE: &[u8] = b"\x89PNG";
/// The signature, and the chunk that gives the size.
const HEADER_BYTES: u64 = 33;
/// Room for the largest maze in full colour, uncompressed.
const LARGEST_FILE_MIB: u64 = 1100;

/// The picture that a maze was found in.
#[derive(Debug)]
pub struct Picture(super::Maze);

impl Picture {
    /// A path as points `[x, y]` of the picture, counted from 1.
    pub fn trace(&self, path: &Path) -> Vec<[u32; 2]> {
        path.cells().map(|pos| [pos.column, pos.row]).collect()
    }

    /// Writes the picture as a PNG, with the path in red.
    pub fn draw_png(&self, out: &mut dyn Write, path: Option<&Path>) -> io::Result<()> {
        self.0.draw_png(out, path)
    }
}

pub(super) fn recognises(head: &[u8]) -> bool {
    head.starts_with(SIGNATURE)
}

pub(super) fn read(input: &mut dyn Read, options: ReadOptions) -> Result<MazeFile> {
    let unreadable = |error| Error::new(format!("it is not a sound PNG: {error}"));
    let mut header = Vec::new();
    input.take(HEADER_BYTES).read_to_end(&mut header)?;
    let (width, height) = Decoder::new(Cursor::new(&header))
        .read_header_info()
        .map_err(unreadable)?
        .size();
    let (width, height) = (width as usize, height as usize);
    check_size(width, height)
        .map_err(|error| error.about(format_args!("the picture is {width}x{height}")))?;

    let mut decoder = Decoder::new(Cursor::new(text::read_bytes(
        header.chain(input),
        LARGEST_FILE_MIB,
    )?));
    decoder.set_transformations(Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().map_err(unreadable)?;
    let samples = reader.output_color_type().0.samples();
    let (mut rows, mut passes) = (Rows::default(), Vec::new());
    while let Some(row) = reader.next_interlaced_row().map_err(unreadable)? {
        let cells: Vec<u8> = row.data().chunks_exact(samples).map(cell).collect();
        match row.interlace() {
            InterlaceInfo::Null(_) => rows.push(&cells, 0)?,
            InterlaceInfo::Adam7(place) => passes.push((*place, cells)),
        }
    }
    // An interlaced picture is laid out only once it has proved to be all there.
    if !passes.is_empty() {
        let mut whole = vec![FLOOR; width * height];
        for (place, cells) in passes {
            png::expand_interlaced_row(&mut whole, width, &cells, &place, 8);
        }
        whole.chunks(width).try_for_each(|row| rows.push(row, 0))?;
    }
    let mut sheet = rows.finish(Moves::Four)?;
    sheet.gaps_are_ends = true;
    let mut file = sheet.into_file(options)?;
    file.picture = Some(Picture(file.maze.clone()));
    Ok(file)
}

/// Whatever is see-through is floor, and so is the red of a path that was drawn in.
fn cell(pixel: &[u8]) -> u8 {
    const HALF: u8 = 128;
    let (color, alpha) = match pixel {
        [color @ .., alpha] if pixel.len().is_multiple_of(2) => (color, *alpha),
        color => (color, u8::MAX),
    };
    if alpha >= HALF && color.iter().all(|&channel| channel < HALF) {
        WALL
    } else {
        FLOOR
    }
}
