//! A drag across the editor's board, which spreads what the click at its start did.

use super::viewport::Viewport;
use crate::maze::{EditedMaze, Pos};
use crate::screen::Cell;

pub(super) struct Stroke {
    model: Pos,
    /// The character that the pointer was last on.
    last: Cell,
}

impl Stroke {
    pub(super) fn new(model: Pos, clicked: Cell) -> Self {
        Self {
            model,
            last: clicked,
        }
    }

    /// Draws on to a character, and returns the last cell of the maze on the way there.
    pub(super) fn draw_to(
        &mut self,
        to: Cell,
        view: &Viewport,
        edited: &mut EditedMaze,
    ) -> Option<Pos> {
        let from = std::mem::replace(&mut self.last, to);
        let cells = line(from, to).filter_map(|cell| view.pos_at(cell));
        cells.inspect(|&pos| edited.spread(self.model, pos)).last()
    }
}

/// The characters after `from`. No step is diagonal, or the mouse would slip through the wall.
fn line(from: Cell, to: Cell) -> impl Iterator<Item = Cell> {
    let (columns, rows) = (to.column - from.column, to.row - from.row);
    let steps = columns.abs() + rows.abs();
    (1..=steps).map(move |step| {
        let across = (step * columns.abs() + steps / 2) / steps;
        from.offset(across * columns.signum(), (step - across) * rows.signum())
    })
}
