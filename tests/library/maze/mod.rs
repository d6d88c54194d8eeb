//! Mazes: their files, solvers, generators and screens.

mod asking;
mod files;
mod generators;
mod hands;
mod keeping;
mod lesson;
mod night;
mod own_work;
mod race;
mod solvers;
mod workshop;

use xagua::maze::{Maze, Pos};

fn cells(maze: &Maze) -> impl Iterator<Item = Pos> + use<> {
    let width = maze.width();
    (1..=maze.height()).flat_map(move |row| (1..=width).map(move |column| Pos::new(column, row)))
}

/// A picture of these rows, with `#` in black.
pub(crate) fn png(rows: &[&str], color: png::ColorType) -> Vec<u8> {
    let pixel = |sign: u8| match (color, sign == b'#') {
        // The palette has white first, so that going by the index would be wrong.
        (png::ColorType::Indexed, wall) => vec![u8::from(wall)],
        (png::ColorType::Rgba, wall) => vec![0, 0, 0, if wall { 255 } else { 0 }],
        (_, wall) => vec![if wall { 20 } else { 240 }; color.samples()],
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, rows[0].len() as u32, rows.len() as u32);
    encoder.set_color(color);
    if color == png::ColorType::Indexed {
        encoder.set_palette(vec![255, 255, 255, 0, 0, 0]);
    }
    let pixels: Vec<u8> = rows.concat().bytes().flat_map(pixel).collect();
    encoder
        .write_header()
        .unwrap()
        .write_image_data(&pixels)
        .unwrap();
    file
}
