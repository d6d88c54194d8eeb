//! Which cells of a maze are on the screen, and where: large if they fit, then a character each,
//! then a part of the whole.

use crate::maze::{Maze, Pos};
use crate::screen::{Area, Cell, Point};
use crate::shell::Scroll;

#[derive(Clone, Copy)]
pub(super) struct Viewport {
    /// The characters that the visible cells cover.
    pub(super) board: Area,
    /// Characters to a cell's side: 1 or 2.
    pub(super) zoom: i32,
    /// Whether the ring of walls fits around the board.
    pub(super) has_ring: bool,
    /// The top left of the visible cells.
    pub(super) first: Pos,
    maze_size: (u32, u32),
}

impl Viewport {
    pub(super) fn new(maze: &Maze, room: Area) -> Self {
        Self::sparing(2, maze, room)
    }

    /// One that will do without the ring to have large cells.
    pub(super) fn tight(maze: &Maze, room: Area) -> Self {
        Self::sparing(0, maze, room)
    }

    /// Its cells are large if that leaves so many characters each way.
    fn sparing(spare: i32, maze: &Maze, room: Area) -> Self {
        let (width, height) = (maze.width() as i32, maze.height() as i32);
        let fits = |zoom: i32, spare: i32| {
            width * zoom + spare <= room.width && height * zoom + spare <= room.height
        };
        let zoom = if fits(2, spare) { 2 } else { 1 };
        let (columns, rows) = (
            (width * zoom).min(room.width),
            (height * zoom).min(room.height),
        );
        let corner = room.at((room.width - columns) / 2, (room.height - rows + 1) / 2);
        let mut viewport = Self {
            board: Area::new(corner.column, corner.row, columns, rows),
            zoom,
            has_ring: fits(zoom, 2),
            first: Pos::new(1, 1),
            maze_size: (maze.width(), maze.height()),
        };
        viewport.follow(maze.start());
        viewport
    }

    pub(super) fn is_for(&self, maze: &Maze) -> bool {
        self.maze_size == (maze.width(), maze.height())
    }

    /// How many columns and rows of the maze are visible.
    pub(super) fn span(&self) -> (u32, u32) {
        (
            (self.board.width / self.zoom) as u32,
            (self.board.height / self.zoom) as u32,
        )
    }

    pub(super) fn scrolls(&self) -> bool {
        self.span() != self.maze_size
    }

    pub(super) fn visible(&self) -> impl Iterator<Item = Pos> + use<> {
        let (first, (columns, rows)) = (self.first, self.span());
        (0..rows).flat_map(move |row| {
            (0..columns).map(move |column| Pos::new(first.column + column, first.row + row))
        })
    }

    /// The characters of a maze's cell, which are off the board if it is not visible.
    pub(super) fn area_of(&self, pos: Pos) -> Area {
        let offset = |at: u32, first: u32| (at as i32 - first as i32) * self.zoom;
        let corner = self.board.at(
            offset(pos.column, self.first.column),
            offset(pos.row, self.first.row),
        );
        Area::new(corner.column, corner.row, self.zoom, self.zoom)
    }

    pub(super) fn shows(&self, pos: Pos) -> bool {
        self.board.contains(self.area_of(pos).at(0, 0))
    }

    pub(super) fn centre_of(&self, pos: Pos) -> Point {
        self.area_of(pos)
            .at(0, 0)
            .corner()
            .offset(4 * self.zoom, 4 * self.zoom)
    }

    pub(super) fn pos_at(&self, cell: Cell) -> Option<Pos> {
        self.visible().find(|&pos| self.area_of(pos).contains(cell))
    }

    /// The visible cell that is nearest to this one.
    pub(super) fn nearest(&self, pos: Pos) -> Pos {
        let (first, (columns, rows)) = (self.first, self.span());
        Pos::new(
            pos.column.clamp(first.column, first.column + columns - 1),
            pos.row.clamp(first.row, first.row + rows - 1),
        )
    }

    /// The columns and rows to scroll by. The top and the bottom are corners.
    pub(super) fn leap(&self, by: Scroll) -> (i32, i32) {
        let rows = by.lines(self.span().1 as i32) as i32;
        (
            if matches!(by, Scroll::Top | Scroll::Bottom) {
                rows
            } else {
                0
            },
            rows,
        )
    }

    pub(super) fn is_at_foot(&self) -> bool {
        self.first.row + self.span().1 > self.maze_size.1
    }

    pub(super) fn scroll(&mut self, (columns, rows): (i32, i32)) {
        let (span, size) = (self.span(), self.maze_size);
        let moved = |first: u32, by: i32, span: u32, size: u32| {
            first.saturating_add_signed(by).clamp(1, size - span + 1)
        };
        self.first = Pos::new(
            moved(self.first.column, columns, span.0, size.0),
            moved(self.first.row, rows, span.1, size.1),
        );
    }

    /// Scrolls no more than it takes to keep a cell clear of the edges.
    pub(super) fn follow(&mut self, pos: Pos) {
        const MARGIN: i32 = 5;
        let stray = |at: u32, first: u32, span: u32| {
            let (inside, last) = (at as i32 - first as i32, span as i32 - 1);
            (inside - MARGIN).min(0) + (inside - (last - MARGIN)).max(0)
        };
        let (columns, rows) = self.span();
        self.scroll((
            stray(pos.column, self.first.column, columns),
            stray(pos.row, self.first.row, rows),
        ));
    }
}
