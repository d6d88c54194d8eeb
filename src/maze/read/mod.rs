//! Mazes in text, read in three steps.
//!
//! 1. The text is cut into a grid of signs: by [`table`], or by [`code`] if it is a program's.
//! 2. The signs get their meaning: from [`blocks`], or from [`strokes`] if walls are drawn as lines.
//! 3. [`ends`] chooses the start and the goal.
//!
//! Formats with a specification skip the first two. Wherever two readings would give two answers,
//! the step refuses. The head of the file decides the format, and the rest is streamed.

mod blocks;
mod cells;
mod code;
mod ends;
mod grid;
mod header;
mod lines;
mod movingai;
mod strokes;
mod table;
mod wall_bits;
mod walls;

use std::io::Read;

use self::lines::Lines;
use super::{MazeFile, ReadOptions, no_maze};
use crate::{Result, text};

/// Above a saved matrix, this keeps a move rule that is not the matrices' custom.
pub(super) const MOVES_LINE: &str = "moves:";
/// Room for a title and several of the widest rows.
const HEAD_BYTES: u64 = 1 << 20;

pub(super) fn read(input: &mut dyn Read, options: ReadOptions) -> Result<MazeFile> {
    let (mut input, mut head) = (text::decoded(input), Vec::new());
    (&mut input).take(HEAD_BYTES).read_to_end(&mut head)?;
    if let Some(layout) = wall_bits::binary(&head) {
        return layout?.with_ends(options);
    }
    if head.contains(&0) {
        return Err(no_maze("it is neither text nor a picture of a maze"));
    }
    let text = String::from_utf8_lossy(&head);
    let is_said = |line: &&str| !line.trim().is_empty();
    let mut sample: Vec<&str> = text.split(['\n', '\r']).filter(is_said).collect();
    if head.len() as u64 == HEAD_BYTES && sample.len() > 1 {
        // It is cut short, and would pass for a ragged row.
        sample.pop();
    }
    let mut whole = head.as_slice().chain(input);
    let lines = Lines::new(&mut whole);

    let layout = if movingai::recognises(&sample) {
        movingai::read(lines, options)?
    } else if wall_bits::is_numbered(&sample) {
        wall_bits::numbered(lines)?
    } else if wall_bits::is_hexadecimal(&sample) {
        wall_bits::hexadecimal(lines)?
    } else {
        let grid = match code::recognises(&sample) {
            true => code::read(lines)?,
            false => table::read(lines, &sample)?,
        };
        let cropped = grid.cropped();
        let has_ground = walls::grounds(&cropped).iter().any(|&it| it != grid::BLANK);
        if !has_ground && grid.signs(|sign| ends::is_end(grid.name(sign))).is_empty() {
            return Err(no_maze("there is no maze in it: no matrix, and no drawing"));
        }
        match strokes::recognises(&cropped).then(|| strokes::read(&cropped)) {
            Some(layout) if layout.is_ok() || options.named_walls().is_empty() => layout?,
            _ => return blocks::read(&grid, &cropped, options),
        }
    };
    layout.with_ends(options)
}
