//! What a sign looks like by itself: a wall, floor, or a piece of a line.

use super::ends::is_end;
use super::grid::{BLANK, Grid, Sign};
use crate::maze::Pos;

/// How much a sign looks like a wall.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Weight {
    Floor,
    Light,
    Unknown,
    Wall,
}

pub(super) fn weight(name: &str) -> Weight {
    match name {
        "" | "." | "_" | "·" => Weight::Floor,
        "0" | "o" | "O" | "░" | "□" | "⬜" => Weight::Light,
        "1" | "-1" | "#" | "█" | "▓" | "■" | "⬛" | "%" | "@" | "X" | "x" | "W" => {
            Weight::Wall
        }
        _ => Weight::Unknown,
    }
}

/// The signs that could be wall or floor, the commonest first. A mark is too rare to be.
pub(super) fn grounds(grid: &Grid) -> Vec<Sign> {
    let (width, height) = grid.size();
    let few = |sign: Sign| match grid.name(sign) {
        "" | "0" | "1" | "." | "#" => 0,
        name if is_end(name) => (width as usize * height as usize / 5).max(12),
        _ => 1,
    };
    let mut grounds = grid.signs(|sign| grid.count(sign) > few(sign));
    grounds.sort_by_key(|&sign| std::cmp::Reverse(grid.count(sign)));
    grounds
}

/// A sign and those that are drawn together with it, such as the pieces of a line.
pub(super) fn family(grid: &Grid, sign: Sign) -> Vec<Sign> {
    let is_line =
        |name: &str| name.starts_with(|c| matches!(c, '+' | '-' | '|' | '─'..='╿')) && name != "-1";
    let is_solid = |name: &str| name == "#" || name == "█";
    let is_kin = |a: &str, b: &str| is_line(a) && is_line(b) || is_solid(a) && is_solid(b);
    grid.signs(|other| other == sign || is_kin(grid.name(sign), grid.name(other)))
}

/// The sign whose family fills most of a cropped grid's edge.
pub(super) fn ring(grid: &Grid) -> Option<Sign> {
    let (width, height) = Some(grid.size()).filter(|size| size.0.min(size.1) > 2)?;
    let mut signs: Vec<Sign> = Pos::edge(width, height).map(|pos| grid.at(pos)).collect();
    signs.retain(|&sign| sign == BLANK || grid.count(sign) > 1);
    grounds(grid).into_iter().find(|&sign| {
        let family = family(grid, sign);
        sign != BLANK && signs.iter().filter(|it| family.contains(it)).count() * 3 > signs.len() * 2
    })
}
