//! A whole maze with its path, for a terminal or as a PNG. Thin walls become blocks of their own.

use std::io::{self, Write};

use png::{BitDepth, ColorType, Compression, Encoder};

use anstyle::AnsiColor;

use super::{Heading, Maze, Path, Pos};

/// In the order of the picture's palette.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Block {
    Floor,
    Wall,
    Path,
}

const PALETTE: [u8; 9] = [0xFF, 0xFF, 0xFF, 0, 0, 0, 0xFF, 0, 0];

struct Blocks {
    width: usize,
    blocks: Vec<Block>,
}

/// How many times a picture of one pixel a block is enlarged, given its longer side.
pub(super) fn zoom(side: usize) -> usize {
    const COMFORTABLE_SIDE: usize = 1024;
    const LARGEST_ZOOM: usize = 32;
    (COMFORTABLE_SIDE / side).clamp(1, LARGEST_ZOOM)
}

impl Maze {
    /// Writes a drawing: `#` for walls, `S` and `G` for the ends, and `*` for the path, which is
    /// red if `color` allows a terminal's colour codes.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn draw_text(
        &self,
        out: &mut dyn Write,
        path: Option<&Path>,
        color: bool,
    ) -> io::Result<()> {
        let red = AnsiColor::BrightWhite.on(AnsiColor::Red);
        let Blocks { width, blocks } = self.blocks(path);
        let start = self.block_of(self.start);
        let mut goals = self
            .goals
            .iter()
            .map(|&goal| self.block_of(goal))
            .peekable();
        let mut line = String::new();
        for (index, block) in blocks.into_iter().enumerate() {
            let is_goal = goals.next_if_eq(&index).is_some();
            let sign = match block {
                _ if index == start => 'S',
                _ if is_goal => 'G',
                Block::Floor => '.',
                Block::Wall => '#',
                Block::Path => '*',
            };
            if color && block == Block::Path {
                line += &format!("{red}{sign}{red:#}")
            } else {
                line.push(sign)
            }
            if (index + 1) % width == 0 {
                writeln!(out, "{line}")?;
                line.clear();
            }
        }
        Ok(())
    }

    /// Writes a PNG with black walls and a red path. A small maze is enlarged by a whole factor.
    #[cfg_attr(not(feature = "cli"), allow(dead_code))]
    pub(crate) fn draw_png(&self, out: &mut dyn Write, path: Option<&Path>) -> io::Result<()> {
        let Blocks { width, blocks } = self.blocks(path);
        let height = blocks.len() / width;
        let zoom = zoom(width.max(height));

        let mut encoder = Encoder::new(out, (width * zoom) as u32, (height * zoom) as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_depth(BitDepth::Two);
        encoder.set_palette(&PALETTE[..]);
        encoder.set_compression(Compression::Fast);
        let mut packed = Vec::new();
        for row in blocks.chunks(width) {
            let mut line = vec![0_u8; (width * zoom).div_ceil(4)];
            for x in 0..width * zoom {
                line[x / 4] |= (row[x / zoom] as u8) << (6 - x % 4 * 2);
            }
            packed.extend(line.repeat(zoom));
        }
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&packed)?;
        Ok(writer.finish()?)
    }

    fn blocks(&self, path: Option<&Path>) -> Blocks {
        let (width, height) = (
            self.blocks_along(self.width),
            self.blocks_along(self.height),
        );
        let mut blocks = vec![Block::Wall; width * height];
        // Halfway between two cells of a thin-walled maze is the block where their wall would be.
        let mut lay = |from: Pos, to: Pos, block: Block| {
            blocks[self.block_of(to)] = block;
            if self.has_thin_walls() {
                blocks[usize::midpoint(self.block_of(from), self.block_of(to))] = block;
            }
        };
        for pos in self.positions().filter(|&pos| !self.is_wall(pos)) {
            lay(pos, pos, Block::Floor);
            for side in [Heading::West, Heading::North] {
                if self.has_thin_walls() && self.allows(pos, side, self.moves) {
                    lay(pos.step(side), pos, Block::Floor);
                }
            }
        }
        let mut from = self.start;
        for to in path
            .into_iter()
            .flat_map(Path::cells)
            .filter(|&pos| self.contains(pos))
        {
            lay(std::mem::replace(&mut from, to), to, Block::Path);
        }
        Blocks { width, blocks }
    }

    pub(crate) fn size_in_blocks(&self) -> (u32, u32) {
        let along = |cells: u32| self.blocks_along(cells) as u32;
        (along(self.width), along(self.height))
    }

    /// Whether a block, counted from 1, is a wall. Everything off the board is.
    pub(crate) fn is_solid(&self, block: Pos) -> bool {
        let cell = Pos::new(block.column / 2, block.row / 2);
        match (block.column % 2, block.row % 2) {
            _ if !self.has_thin_walls() => self.is_wall(block),
            _ if !self.contains(cell) => true,
            (0, 0) => false,
            (1, 0) => !self.allows(cell, Heading::East, self.moves),
            (0, 1) => !self.allows(cell, Heading::South, self.moves),
            _ => true,
        }
    }

    fn blocks_along(&self, cells: u32) -> usize {
        if self.has_thin_walls() {
            2 * cells as usize + 1
        } else {
            cells as usize
        }
    }

    fn block_of(&self, pos: Pos) -> usize {
        let zoom = if self.has_thin_walls() { 2 } else { 1 };
        (zoom * pos.row as usize - 1) * self.blocks_along(self.width) + zoom * pos.column as usize
            - 1
    }
}
