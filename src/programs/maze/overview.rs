//! A search on the whole of any maze, at a few pixels a cell or at less than one.
//!
//! A character has one ink, so it takes the colour of the foremost thing in it. That is drawn
//! solid, the rest of its floor faintly, and walls are black: no cell is shown as what it is not.

use std::collections::HashSet;

use super::board::Look;
use crate::maze::{Maze, Pos};
use crate::screen::{Area, Attr, Color, Point, Screen, Tile};

/// Below so many pixels a side, a cell has no room for a pattern.
const FAINT_FROM: u32 = 2;

/// In the order in which they give way to each other.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Layer {
    Wall,
    Floor,
    DeadEnd,
    Visited,
    Frontier,
    Path,
}

impl Layer {
    fn of(look: Look) -> Self {
        match look {
            Look::Floor | Look::Squared => Self::Floor,
            Look::DeadEnd => Self::DeadEnd,
            Look::Visited | Look::Trail(_) => Self::Visited,
            Look::Frontier | Look::Next => Self::Frontier,
            Look::Path(_) => Self::Path,
        }
    }

    fn attr(self) -> Attr {
        let on_black = |ink| Attr::new(ink, Color::Black);
        match self {
            Self::Wall | Self::Floor => on_black(Color::White),
            Self::DeadEnd => on_black(Color::Cyan),
            Self::Visited => on_black(Color::Yellow).bright(),
            Self::Frontier => on_black(Color::Green).bright(),
            Self::Path => on_black(Color::Red).bright(),
        }
    }
}

/// A path, no finer than the screen can show it. Sampling would miss so thin a line.
pub(super) struct Route {
    /// Cells to the side of a square.
    grain: u32,
    squares: HashSet<Pos>,
    last: Option<Pos>,
}

impl Route {
    pub(super) fn new(maze: &Maze) -> Self {
        Self {
            grain: (maze.width().max(maze.height()) / Screen::WIDTH as u32).max(1),
            squares: HashSet::new(),
            last: None,
        }
    }

    pub(super) fn add(&mut self, pos: Pos) {
        let first = |at: u32| at - (at - 1) % self.grain;
        let square = Pos::new(first(pos.column), first(pos.row));
        if self.last.replace(square) != Some(square) {
            self.squares.insert(square);
        }
    }
}

pub(super) struct Overview<'a> {
    maze: &'a Maze,
    room: Area,
    corner: Point,
    /// The maze's size in blocks, a thin wall being one, and in pixels.
    blocks: [u32; 2],
    pixels: [u32; 2],
}

impl<'a> Overview<'a> {
    pub(super) fn new(maze: &'a Maze, room: Area) -> Self {
        let blocks = <[u32; 2]>::from(maze.size_in_blocks());
        let space = [room.width, room.height].map(|side| 8 * side as u32);
        let tight = usize::from(space[1] * blocks[0] < space[0] * blocks[1]);
        let pixels = blocks.map(|side| match space[tight] / blocks[tight] {
            0 => (side * space[tight] / blocks[tight]).max(1),
            zoom => side * zoom,
        });
        let [x, y] = [0, 1].map(|axis| ((space[axis] - pixels[axis]) / 2) as i32);
        Self {
            maze,
            room,
            corner: room.at(0, 0).corner().offset(x, y),
            blocks,
            pixels,
        }
    }

    pub(super) fn draw(
        &self,
        screen: &mut Screen,
        look: impl Fn(Pos) -> Look,
        route: Option<&Route>,
        mouse: Pos,
    ) {
        let zoom = self.pixels[0] / self.blocks[0];
        let squares = route.filter(|_| zoom == 0).map(|route| &route.squares);
        let squares = squares.into_iter().flatten();
        let route: HashSet<Point> = squares.map(|&pos| self.centre_of(pos)).collect();
        for cell in self.room.cells() {
            let layers: [[Layer; 8]; 8] = std::array::from_fn(|y| {
                std::array::from_fn(|x| match cell.corner().offset(x as i32, y as i32) {
                    point if route.contains(&point) => Layer::Path,
                    point => self.layer(point, &look),
                })
            });
            let (tile, attr) = character(&layers, zoom >= FAINT_FROM);
            screen.set_tile(cell, tile, attr);
        }
        self.sign(screen, self.maze.goals()[0], '◭', Color::Yellow);
        self.sign(screen, mouse, '☺', Color::White);
    }

    /// Marks the character that holds a cell.
    fn sign(&self, screen: &mut Screen, pos: Pos, sign: char, paper: Color) {
        let cell = self.centre_of(pos).cell();
        screen.put(cell, sign, Attr::new(Color::Black, paper).bright());
    }

    fn centre_of(&self, pos: Pos) -> Point {
        let spread = 1 + u32::from(self.maze.has_thin_walls());
        let along = |at: u32, axis: usize| {
            ((2 * spread * at - 1) * self.pixels[axis] / (2 * self.blocks[axis])) as i32
        };
        self.corner.offset(along(pos.column, 0), along(pos.row, 1))
    }

    fn layer(&self, point: Point, look: impl Fn(Pos) -> Look) -> Layer {
        let Some(block) = self.block_at(point).filter(|&it| !self.maze.is_solid(it)) else {
            return Layer::Wall;
        };
        if !self.maze.has_thin_walls() {
            return Layer::of(look(block));
        }
        // The gap between two cells is the lesser of them.
        let [near, far] = [0, 1].map(|up| Pos::new((block.column + up) / 2, (block.row + up) / 2));
        Layer::of(look(near)).min(Layer::of(look(far)))
    }

    /// Of the blocks under a pixel, any one: the same one of each would beat against the walls.
    fn block_at(&self, point: Point) -> Option<Pos> {
        let x = u32::try_from(point.x - self.corner.x).ok()?;
        let y = u32::try_from(point.y - self.corner.y).ok()?;
        let mixed = (x << 8 | y).wrapping_mul(0x9E37_79B9);
        let chance = (mixed ^ mixed >> 15).wrapping_mul(0x85EB_CA6B);
        let along = |at: u32, axis: usize, chance: u32| {
            let [first, end] = [at, at + 1].map(|at| at * self.blocks[axis] / self.pixels[axis]);
            (at < self.pixels[axis]).then(|| 1 + first + chance % (end - first).max(1))
        };
        Some(Pos::new(
            along(x, 0, chance >> 20)?,
            along(y, 1, chance >> 8 & 0xFFF)?,
        ))
    }
}

fn character(layers: &[[Layer; 8]; 8], has_patterns: bool) -> (Tile, Attr) {
    let foremost = layers.as_flattened().iter().copied().max();
    let foremost = foremost.unwrap_or(Layer::Wall);
    // The frontier is only the edge of what has been visited.
    let solid = match foremost {
        Layer::Wall => return (Tile::default(), foremost.attr()),
        Layer::Frontier => Layer::Visited,
        layer => layer,
    };
    let is_ink = |x: usize, y: usize| match layers[y][x] {
        Layer::Wall => false,
        layer => layer >= solid || has_patterns && (x | y).is_multiple_of(2),
    };
    let line = |y| (0..8).fold(0, |bits, x| bits << 1 | u8::from(is_ink(x, y)));
    (std::array::from_fn(line), foremost.attr())
}
