//! Reading mazes in the forms that people have them in, told apart by content.
//!
//! The head of the file decides the format. The rest is streamed a row at a time, so a file costs
//! a byte a cell, and one that is too large is refused as soon as that shows.

mod brackets;
mod drawing;
mod ends;
mod fields;
mod lines;
mod matrix;
mod micromouse;
mod movingai;
mod prose;
mod rows;

use std::io::Read;

use self::lines::Lines;
use super::{MazeFile, ReadOptions};
use crate::{Error, Result, text};

/// Above a saved matrix, this keeps a move rule that is not the matrices' custom.
pub(super) const MOVES_LINE: &str = "moves:";
/// Room for a title and several of the widest rows.
const HEAD_BYTES: u64 = 1 << 20;

pub(super) fn read(input: &mut dyn Read, options: ReadOptions) -> Result<MazeFile> {
    read_text(&mut text::decoded(input), options)?.into_file(options)
}

fn read_text(input: &mut dyn Read, options: ReadOptions) -> Result<ends::Sheet> {
    let mut head = Vec::new();
    input.take(HEAD_BYTES).read_to_end(&mut head)?;
    if head.contains(&0) {
        return Err(Error::new(
            "it is neither text nor a PNG, so it is not a maze",
        ));
    }
    let text = String::from_utf8_lossy(&head);
    let mut sample: Vec<&str> = text
        .split(['\n', '\r'])
        .filter(|line| !line.is_empty())
        .collect();
    if head.len() as u64 == HEAD_BYTES && sample.len() > 1 {
        // It is cut short, and would pass for a ragged row.
        sample.pop();
    }
    let mut whole = head.as_slice().chain(input);
    let lines = Lines::new(&mut whole);

    if movingai::recognises(&sample) {
        movingai::read(lines, options)
    } else if micromouse::recognises(&sample) {
        micromouse::read(lines)
    } else if micromouse::recognises_numbers(&sample) {
        micromouse::read_numbers(lines)
    } else if drawing::recognises(&sample) {
        drawing::read(lines, &sample)
    } else if brackets::recognises(&sample) {
        brackets::read(lines, &sample)
    } else {
        matrix::read(lines, &sample)
    }
}
