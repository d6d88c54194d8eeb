//! The whole of a maze that scrolls, in a few cells: where the search has been, and where the view is.

use super::viewport::Viewport;
use crate::maze::{Maze, Pos};
use crate::screen::{Area, Attr, Cell, Color, Screen};

pub(super) const COLUMNS: i32 = 6;
pub(super) const ROWS: i32 = 4;
const WIDTH: u32 = COLUMNS as u32 * 8;
const HEIGHT: u32 = ROWS as u32 * 8;
/// However large the maze, the view's box stays large enough to see.
const SMALLEST_BOX: u32 = 5;

/// A bit for each pixel of the map.
#[derive(Default)]
pub(super) struct Sketch([u64; HEIGHT as usize]);

impl Sketch {
    pub(super) fn mark(&mut self, maze: &Maze, pos: Pos) {
        self.0[((pos.row - 1) * HEIGHT / maze.height()) as usize] |=
            1 << ((pos.column - 1) * WIDTH / maze.width());
    }

    pub(super) fn draw(&self, screen: &mut Screen, at: Cell, maze: &Maze, view: &Viewport) {
        screen.fill(
            Area::new(at.column, at.row, COLUMNS, ROWS),
            Attr::new(Color::Yellow, Color::Blue).bright(),
        );
        let (left, right) = extent(view.first.column, view.span().0, maze.width(), WIDTH);
        let (top, bottom) = extent(view.first.row, view.span().1, maze.height(), HEIGHT);
        for (y, marks) in (0..HEIGHT).zip(self.0) {
            for x in 0..WIDTH {
                let in_box = (left..=right).contains(&x) && (top..=bottom).contains(&y);
                let on_box = in_box && (x == left || x == right || y == top || y == bottom);
                // Only every other mark shows, so that the solid box stands out from them.
                if on_box || marks >> x & 1 == 1 && (x + y) % 2 == 0 {
                    screen.plot(at.corner().offset(x as i32, y as i32));
                }
            }
        }
    }
}

/// The first and last pixel of the view, along a side of so many cells and so many pixels.
fn extent(first: u32, span: u32, cells: u32, pixels: u32) -> (u32, u32) {
    let length = (span * pixels / cells).max(SMALLEST_BOX);
    let start = (first - 1) * (pixels - length) / (cells - span).max(1);
    (start, start + length - 1)
}
