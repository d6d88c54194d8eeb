//! Fleets on the disk, which are inputs for the judge: knowing one, a look into it, and LOAD.

use std::io::Read;

use super::board::{Board, Ships};
use super::cell_art;
use super::game::Game;
use super::target::Target;
use crate::battleship::{CellState, Coord, Replay, Sea};
use crate::machine::Context;
use crate::programs::load::{Browser, Load};
use crate::screen::{Area, Screen};
use crate::text;
use crate::ui::{Phrase, Text};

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
    match after.is_empty() {
        true => cells > 0,
        false => cells >= columns && (grid.contains(['V', 'v']) || starts_with_shot(after)),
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

/// The fleet before its first shot.
pub(in crate::programs) fn preview(
    mut file: &[u8],
    screen: &mut Screen,
    area: Area,
) -> Option<Phrase> {
    let Replay { sea, score, .. } = Replay::read(&mut file).ok()?;
    let caption = Text("battleship.preview").with(sea.ships());
    if sea.columns() <= area.width as usize && sea.rows() <= area.height as usize {
        let target = Target::of_file(sea, score);
        Board::within(area, &target.sea).draw(screen, &target, Ships::Shown);
    } else {
        draw_chart(screen, area, &sea);
    }
    Some(caption)
}

/// A large sea at a few pixels to a cell: all of it, or else its western end.
fn draw_chart(screen: &mut Screen, area: Area, sea: &Sea) {
    let (width, height) = (area.width * 8, area.height * 8);
    let (columns, rows) = ((sea.columns() as i32).min(width), sea.rows() as i32);
    let side = (width / columns).min(height / rows).max(1);
    let margins = ((width - columns * side) / 2, (height - rows * side) / 2);
    let origin = area.at(0, 0).corner().offset(margins.0, margins.1);
    screen.fill(area, cell_art::SHIP);
    for (row, column) in (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column))) {
        let state = sea.state(Coord::new(row as usize, column as usize));
        if !matches!(state, CellState::Water | CellState::Miss) {
            let corner = origin.offset(column * side, row * side);
            screen.fill_rectangle(corner, corner.offset(side - 1, side - 1));
        }
    }
}
