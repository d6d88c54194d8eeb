//! Which sign is the wall: the one that forms the outer ring, or else looks most like one.

use super::ends::{edge, gaps, is_end};
use super::grid::{BLANK, Grid, Sign};
use crate::maze::{Algorithm, Moves, Pos, Search};
use crate::{Error, Reason, Result};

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

/// The sign that fills most of a cropped grid's edge.
pub(super) fn ring(grid: &Grid) -> Option<Sign> {
    let (width, height) = Some(grid.size()).filter(|size| size.0.min(size.1) > 2)?;
    let mut signs: Vec<Sign> = edge(width, height).map(|pos| grid.at(pos)).collect();
    signs.retain(|&sign| sign == BLANK || grid.count(sign) > 1);
    let share = |sign: Sign| signs.iter().filter(|&&other| other == sign).count();
    let is_ring = |sign: Sign| sign != BLANK && share(sign) * 3 > signs.len() * 2;
    grid.signs(is_ring).pop()
}

pub(super) fn infer(grid: &Grid, ring: Option<Sign>) -> Result<Option<Sign>> {
    let (mut grounds, weight) = (grounds(grid), |sign: Sign| weight(grid.name(sign)));
    // Inside a ring and its floor, a lone `#` or `1` is a mark.
    if grounds.len() > 2 && ring.is_some_and(|ring| grid.name(ring) != ".") {
        grounds.retain(|&sign| grid.count(sign) > 1);
    }
    let rank = |&sign: &Sign| (weight(sign), sign != BLANK);
    let heaviest = grounds.iter().copied().rev().max_by_key(rank);
    let (heaviest, (width, height)) = (heaviest.unwrap_or(BLANK), grid.size());
    let other = grounds.iter().copied().find(|&sign| sign != heaviest);
    let is_light = weight(heaviest) <= Weight::Light;
    // Between signs that look alike, the ring decides only if it is closed, and no open floor.
    let is_tie = other.is_some_and(|other| weight(other) == weight(heaviest));
    let is_closed = |&ring: &Sign| {
        let breaks = edge(width, height).filter(|&pos| grid.at(pos) != ring);
        let is_rival = |&it: &Sign| it != ring && grid.count(it) * 2 > grid.count(ring);
        breaks.count() <= 4 && grounds.iter().any(is_rival)
    };
    match (ring.filter(|ring| !is_tie || is_closed(ring)), other) {
        (_, None) if is_light => Ok(None),
        (Some(ring), _) if ring == heaviest || is_tie => Ok(Some(ring)),
        (Some(ring), _) if grid.name(heaviest) != "#" && holds_corridors(grid, ring)? => {
            // A matrix that the editor could have saved must never change its meaning.
            let others = grid.signs(|sign| !"0 1 S G".contains(grid.name(sign)));
            let cause = "forms the outer ring, but 1 is the wall by custom";
            match grid.is_separated && others.is_empty() {
                true => Err(in_doubt(grid, ring, cause, &[ring])),
                false => Ok(Some(ring)),
            }
        }
        (_, Some(other)) if other != BLANK && (is_light || is_tie) => {
            let cause = format!("could be the wall, and so could {}", grid.spelled(&[other]));
            Err(in_doubt(grid, heaviest, &cause, &[heaviest]))
        }
        _ => Ok(Some(heaviest)),
    }
}

/// An open floor has a ring too. A ring of walls has corners, two ends and no more gaps than that,
/// and what it holds is joined up, winding, and a good part of the whole.
fn holds_corridors(grid: &Grid, ring: Sign) -> Result<bool> {
    let (mut maze, (width, height)) = (grid.maze(&[ring])?, grid.size());
    let is_open = |pos: Pos| grid.at(pos) != ring;
    let open = maze.positions().filter(|&pos| is_open(pos)).count();
    let first = maze.positions().find(|&pos| is_open(pos));
    maze.start = first.unwrap_or(maze.start);
    let joined = Search::try_solve(&maze, Algorithm::Bfs, Moves::Eight)?.visited() as usize;
    let gaps = gaps(&maze, is_open).len();
    let marks = grid.signs(|sign| grid.count(sign) == 1).len();
    let is_straight = (1..=height).all(|y| is_open(Pos::new(width / 2 + 1, y)))
        || (1..=width).all(|x| is_open(Pos::new(x, height / 2 + 1)));
    let is_closed = gaps <= 2 && gaps + marks >= 2 && !is_open(Pos::new(1, 1));
    let is_full = width.min(height) > 8 && open as u32 * 3 > (width - 2) * (height - 2);
    Ok(is_closed && is_full && !is_straight && joined == open)
}

pub(super) fn in_doubt(grid: &Grid, sign: Sign, cause: &str, likely: &[Sign]) -> Error {
    let likely = Some(likely.iter().map(|&sign| grid.name(sign)).collect());
    let row = grid.find(&[sign]).next().map_or(1, |pos| pos.row);
    let error = grid.error(row, format!("{} {cause}", grid.spelled(&[sign])));
    error.because(Reason::UnclearWalls { likely })
}
