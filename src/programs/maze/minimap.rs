//! The whole of a maze that scrolls, in a few cells: its walls and its cheese, where the search has
//! been, and where the view is.

use super::board::Look;
use super::thumbnail;
use super::viewport::Viewport;
use crate::maze::{Maze, Pos};
use crate::screen::{Area, Attr, Cell, Color, Screen};

pub(super) const COLUMNS: i32 = 6;
pub(super) const ROWS: i32 = 4;
const WIDTH: u32 = COLUMNS as u32 * 8;
const HEIGHT: u32 = ROWS as u32 * 8;
/// However large the maze, the view's box stays large enough to see.
const SMALLEST_BOX: u32 = 7;
const CHEESE: Attr = Attr::new(Color::Yellow, Color::Black).bright();

/// What has been seen in each character of the map, which gives it its paper.
#[derive(Default)]
pub(super) struct Sketch([[Option<Look>; COLUMNS as usize]; ROWS as usize]);

impl Sketch {
    pub(super) fn mark(&mut self, maze: &Maze, pos: Pos, look: Look) {
        let (column, row) = place(maze, pos);
        self.0[row as usize][column as usize] = Some(look);
    }

    pub(super) fn draw(&self, screen: &mut Screen, at: Cell, maze: &Maze, view: &Viewport) {
        let map = Area::new(at.column, at.row, COLUMNS, ROWS);
        let (left, right) = extent(view.first.column, view.span().0, maze.width(), WIDTH);
        let (top, bottom) = extent(view.first.row, view.span().1, maze.height(), HEIGHT);
        let [first, last] =
            [(left, top), (right, bottom)].map(|(x, y)| at.corner().offset(x, y).cell());
        for (cell, look) in map.cells().zip(self.0.as_flattened()) {
            let attr = Attr::new(Color::Blue, look.unwrap_or(Look::Floor).attr().paper());
            let is_in_view = (first.column..=last.column).contains(&cell.column)
                && (first.row..=last.row).contains(&cell.row);
            screen.set_attr(
                cell,
                if is_in_view {
                    attr.with_ink(Color::Black).bright()
                } else {
                    attr
                },
            );
        }
        thumbnail::walls(maze, screen, at.corner(), (WIDTH as i32, HEIGHT as i32));
        // The box has a blank margin, so that it stands out from the walls.
        for (x, y) in (0..HEIGHT as i32).flat_map(|y| (0..WIDTH as i32).map(move |x| (x, y))) {
            match (x - left).min(right - x).min(y - top).min(bottom - y) {
                0 | 1 => screen.plot(at.corner().offset(x, y)),
                -2 | -1 | 2 => screen.unplot(at.corner().offset(x, y)),
                _ => {}
            }
        }
        let (column, row) = place(maze, maze.goals()[0]);
        screen.put(map.at(column, row), '◭', CHEESE);
    }
}

/// The column and the row of the map that hold a cell.
fn place(maze: &Maze, pos: Pos) -> (i32, i32) {
    let along =
        |at: u32, cells: u32, places: i32| (2 * at as i32 - 1) * places / (2 * cells as i32);
    (
        along(pos.column, maze.width(), COLUMNS),
        along(pos.row, maze.height(), ROWS),
    )
}

/// The first and last pixel of the view, along a side of so many cells and so many pixels.
fn extent(first: u32, span: u32, cells: u32, pixels: u32) -> (i32, i32) {
    let length = (span * pixels / cells).max(SMALLEST_BOX);
    let start = (first - 1) * (pixels - length) / (cells - span).max(1);
    (start as i32, (start + length - 1) as i32)
}
