//! The referee of Jutge.org's problem P84528, "Juguem a barcos?", from its input to its output.

use std::io::{Read, Write};

use super::eight_bytes::{self, WORD_BYTES};
use super::judge_input::Reader;
use super::{Coord, Verdict};
use crate::{Error, Result};

/// The end of each verdict's line, padded so that all three are copied alike.
const ENDINGS: [(&[u8; ENDING_BYTES], usize); 3] = [
    (b": aigua\n        ", ": aigua\n".len()),
    (b": tocat\n        ", ": tocat\n".len()),
    (b": enfonsat\n     ", ": enfonsat\n".len()),
];
const ENDING_BYTES: usize = 16;
/// The most that writing a line can touch: a letter, a number and an ending.
const LINE_BYTES: usize = 1 + WORD_BYTES + ENDING_BYTES;

/// Referees a game in the judge's format: a line for each shot, an empty line, and the final grid.
///
/// Shots are answered, and `output` flushed, as they arrive. Time is linear in the input, and
/// memory depends on the grid alone.
///
/// ```
/// let input = "3 6\n......\n.VV.V.\n......\nb1 a0 b4";
/// let mut output = Vec::new();
/// xagua::battleship::judge(input.as_bytes(), &mut output)?;
/// let expected = "b1: tocat\na0: aigua\nb4: enfonsat\n\n......\n.TV...\n......\n";
/// assert_eq!(output, expected.as_bytes());
/// # Ok::<(), xagua::Error>(())
/// ```
///
/// # Errors
/// A ragged or short grid, a bent ship, a shot off the grid, or a grid of more than 26 rows or
/// 2,000,000 columns. The shots before a bad one have been answered by then.
pub fn judge(mut input: impl Read, mut output: impl Write) -> Result<()> {
    referee(&mut input, &mut output)
}

/// Not generic, so that it is compiled here, where the engine can be inlined into it.
fn referee(input: &mut dyn Read, output: &mut dyn Write) -> Result<()> {
    let mut reader = Reader::new(input);
    let mut sea = reader.sea()?;
    let (mut shots, mut verdicts, mut text) = (Vec::new(), Vec::new(), Vec::new());
    loop {
        reader.shots(&sea, &mut shots)?;
        if shots.is_empty() {
            break;
        }
        verdicts.clear();
        verdicts.extend(shots.iter().map(|&shot| sea.fire(shot)));
        send(output, spell_answers(&shots, &verdicts, &mut text))?;
    }
    send(output, b"\n")?;
    for row in 0..sea.rows() {
        sea.spell_row(row, &mut text);
        text.push(b'\n');
        send(output, &text)?;
    }
    Ok(())
}

/// Writes the lines at the start of `room`, and returns them.
fn spell_answers<'a>(shots: &[Coord], verdicts: &[Verdict], room: &'a mut Vec<u8>) -> &'a [u8] {
    room.resize(room.len().max(shots.len() * LINE_BYTES), 0);
    let mut length = 0;
    for (shot, &verdict) in shots.iter().zip(verdicts) {
        let (number, digits) = eight_bytes::write_number(shot.column());
        let (ending, ending_length) = ENDINGS[verdict as usize];
        let line = &mut room[length..][..LINE_BYTES];
        line[0] = shot.letter() as u8;
        line[1..][..WORD_BYTES].copy_from_slice(&number);
        line[1 + digits..][..ENDING_BYTES].copy_from_slice(ending);
        length += 1 + digits + ending_length;
    }
    &room[..length]
}

/// Writes and flushes, for someone may be waiting for the answer.
pub(super) fn send(output: &mut dyn Write, text: &[u8]) -> Result<()> {
    let sent = output.write_all(text).and_then(|()| output.flush());
    sent.map_err(|error| Error::from(error).about("cannot write the output"))
}
