//! The opponent over a pipe: a shot goes out on a line, and a verdict comes back on a line.

use std::io::{BufRead, BufReader, Read, Write};

use super::judge::send;
use super::{Level, Opponent};
use crate::rng::Rng;
use crate::{Error, Result, text};

const LONGEST_LINE: u64 = 256;

/// Plays game after game: writes a shot such as `b7`, and reads `aigua`, `tocat` or `enfonsat`,
/// until the answers end. A new game starts after each fifth sinking.
///
/// ```
/// use xagua::battleship::{Level, shoot};
///
/// let mut shots = Vec::new();
/// shoot(Level::Hard, 1, "aigua\ntocat\n".as_bytes(), &mut shots)?;
/// assert_eq!(String::from_utf8_lossy(&shots).lines().count(), 3);
/// # Ok::<(), xagua::Error>(())
/// ```
///
/// # Errors
/// A line that is not a verdict, or a verdict that no legal fleet could give.
pub fn shoot(level: Level, seed: u64, answers: impl Read, mut shots: impl Write) -> Result<()> {
    let mut answers = BufReader::new(text::decoded(answers));
    let mut seeds = Rng::new(seed);
    let mut line = 0;
    loop {
        let mut opponent = Opponent::new(level, seeds.seed());
        while let Some(shot) = opponent.shot() {
            send(&mut shots, format!("{shot}\n").as_bytes())?;
            let Some(answer) = next_answer(&mut answers, &mut line)? else {
                return Ok(());
            };
            // The judge's own lines, such as `b7: tocat`, will do as well.
            let word = answer.strip_prefix(&format!("{shot}:")).unwrap_or(&answer);
            let heard = word.trim().parse().and_then(|word| opponent.hear(word));
            heard.map_err(|error| error.at_line(line))?;
        }
    }
}

/// The next line that is not blank.
fn next_answer(answers: &mut impl BufRead, line: &mut usize) -> Result<Option<String>> {
    loop {
        let mut bytes = Vec::new();
        let length = answers.take(LONGEST_LINE).read_until(b'\n', &mut bytes)?;
        *line += 1;
        if length as u64 == LONGEST_LINE {
            let cause = "the line is too long; answer aigua, tocat or enfonsat";
            return Err(Error::new(cause).at_line(*line));
        }
        match String::from_utf8_lossy(&bytes).trim() {
            _ if length == 0 => return Ok(None),
            "" => {}
            answer => return Ok(Some(answer.to_owned())),
        }
    }
}
