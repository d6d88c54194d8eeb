//! A look into a fleet's file, or into an unfinished game.

use super::board::{Board, Ships};
use super::cell_art;
use super::kept::KeptGame;
use super::target::Target;
use crate::battleship::{CellState, Coord, Replay, Sea};
use crate::screen::{Area, Screen};
use crate::shell::{Phrase, Text};

/// The shots of whoever fires next. It shows no ship, since anyone may be looking.
pub(super) fn of_kept(draft: &[u8], screen: &mut Screen, area: Area) -> Option<Phrase> {
    let kept = KeptGame::read(draft)?;
    let target = Target::of_front(kept.fronts.get(kept.turn)?);
    Board::within(area, &target.sea).draw(screen, &target, Ships::Hidden);
    Some(Text("battleship.shots.count").with(target.score.shots))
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
