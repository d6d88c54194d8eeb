//! Fleets on the disk, which are inputs for the judge: knowing one, and LOAD.

use std::io::Read;

use super::game::Game;
use super::previews::preview;
use crate::battleship::Replay;
use crate::machine::Context;
use crate::shell::load::{Browser, Load};
use crate::text;

const PROGRAM: &str = "battleship";

pub(super) fn load(seed: u64, cx: &mut Context) -> Load {
    let browser = Browser::new(Some(PROGRAM), |_| PROGRAM, preview, cx);
    Load::new(browser, seed, |seed, file| {
        let replay = Replay::read(&mut &file.bytes[..])?;
        Ok(Box::new(Game::replaying(replay, seed)))
    })
}

/// Whether this starts as the judge's reader wants: two numbers, and a grid. A fault further on
/// does not disown it, so that it is reported as a fleet's fault and not as a maze's.
pub(in crate::programs) fn recognises(head: &[u8]) -> bool {
    let mut bytes = Vec::new();
    _ = text::decoded(head).read_to_end(&mut bytes);
    let text = String::from_utf8_lossy(&bytes);
    let Some((columns, rest)) = number(&text).and_then(|(_, rest)| number(rest)) else {
        return false;
    };
    let is_cell = |c| matches!(c, '.' | 'V' | 'v');
    let after = rest.trim_start_matches(|c| is_cell(c) || is_separator(c));
    let grid = &rest[..rest.len() - after.len()];
    let cells = grid.matches(is_cell).count();
    // A maze may have a size and dots too, but then come its walls, and not a ship or a shot.
    if after.is_empty() {
        cells > 0
    } else {
        cells >= columns && (grid.contains(['V', 'v']) || starts_with_shot(after))
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, ',' | ';')
}

/// The first word, if it is a number, and what follows it.
fn number(text: &str) -> Option<(usize, &str)> {
    let (word, rest) = (text.trim_start_matches(is_separator)).split_once(is_separator)?;
    Some((word.parse().ok()?, rest))
}

fn starts_with_shot(text: &str) -> bool {
    let mut signs = text.chars().filter(|&c| !is_separator(c));
    signs.next().is_some_and(|c| c.is_ascii_alphabetic())
        && signs.next().is_some_and(|c| c.is_ascii_digit())
}
