//! Recovering the cells of an upright rectangular maze.
//!
//! The columns and rows are guessed from where walls begin and end. Then every cell and every
//! passage is held against the pixels, and one that is neither clearly open nor clearly shut
//! rejects the guess.

use super::cells::Cells;
use super::outline::{Gauge, Outline, on};
use super::tones::Ink;
use crate::maze::plane::{Bounds, Point, line};
use crate::maze::{FLOOR, Heading, Maze, Pos, WALL};

/// A maze with no outer wall is taken only if the picture's edge stands in for one.
pub(super) fn recover(outline: &Outline) -> Option<Cells> {
    guess(outline)
        .filter(Cells::is_walled)
        .or_else(|| guess(&outline.whole_page()?))
}

fn guess(outline: &Outline) -> Option<Cells> {
    let Gauge { wall, corridor, .. } = outline.gauge;
    let is_even = 4 * wall.abs_diff(corridor) <= wall.max(corridor);
    if is_even {
        blocks(outline).or_else(|| thin_walls(outline))
    } else {
        thin_walls(outline).or_else(|| blocks(outline))
    }
}

/// The columns, or the rows.
struct Axis {
    centres: Vec<usize>,
    /// How far to each side of its centre a cell is tested.
    spread: usize,
}

/// Calls `each` with the first pixel and the end of every stretch of wall along an axis.
fn stretches(outline: &Outline, axis: usize, mut each: impl FnMut(usize, usize)) {
    let Bounds { min, max } = outline.bounds;
    for across in (min[1 - axis]..=max[1 - axis]).step_by(stride(outline)) {
        let mut start = None;
        for along in min[axis]..=max[axis] + 1 {
            if along <= max[axis] && outline.ink[on(axis, along, across)] == Ink::Wall {
                start.get_or_insert(along);
            } else if let Some(start) = start.take() {
                each(start, along);
            }
        }
    }
}

fn stride(outline: &Outline) -> usize {
    (outline.gauge.corridor / 6).max(1)
}

fn gauge_along(outline: &Outline, axis: usize) -> Gauge {
    Gauge::of(&outline.ink, outline.bounds, &[axis], |ink| {
        ink == Ink::Wall
    })
}

/// The weighted middles of the heaps of votes that amount to at least half a cell's side.
fn peaks(votes: &[usize], outline: &Outline) -> Vec<f64> {
    let least = (outline.gauge.corridor / stride(outline)).div_ceil(2);
    let floor = least.div_ceil(2).max(votes.iter().max().unwrap_or(&0) / 16);
    let (mut found, mut start) = (Vec::new(), 0);
    for heap in votes.chunk_by(|a, b| (*a >= floor) == (*b >= floor)) {
        let weight: usize = heap.iter().sum();
        if heap[0] >= floor && weight >= least {
            let moment: usize = heap.iter().zip(start..).map(|(votes, at)| votes * at).sum();
            found.push(moment as f64 / weight as f64);
        }
        start += heap.len();
    }
    found
}

/// The middles of the cells between lines that stand whole pitches apart. The outermost two lines
/// may be off, since an outer wall is often thicker or cropped.
fn centres(inner: &[f64], [first, last]: [f64; 2], guess: f64) -> Option<Vec<usize>> {
    let is_inner = |at: &f64| (first + guess / 3.0..last - guess / 3.0).contains(at);
    let inner = inner.iter().copied().filter(is_inner);
    let lines: Vec<f64> = [first].into_iter().chain(inner).chain([last]).collect();
    let mut gaps: Vec<f64> = lines.windows(2).map(|pair| pair[1] - pair[0]).collect();
    gaps.retain(|gap| (gap / guess).round() == 1.0);
    let pitch = if gaps.is_empty() {
        guess
    } else {
        gaps.iter().sum::<f64>() / gaps.len() as f64
    };
    let mut centres = Vec::new();
    for (index, pair) in lines.windows(2).enumerate() {
        let (gap, is_outer) = (pair[1] - pair[0], index == 0 || index + 2 == lines.len());
        let cells = (gap / pitch).round().max(1.0);
        if !is_outer && (gap - cells * pitch).abs() > (pitch / 5.0).max(0.75) {
            return None;
        }
        centres.extend(
            (0..cells as usize).map(|cell| (pair[0] + (cell as f64 + 0.5) * gap / cells) as usize),
        );
    }
    (centres.len() >= 2).then_some(centres)
}

/// Looks along three lanes, from one cell's centre to the next one's. `None` if they disagree.
fn passage(outline: &Outline, from: Point, to: Point, axis: usize, spread: usize) -> Option<Ink> {
    let page = outline.ink.bounds();
    let lanes = [0, spread, 2 * spread].map(|offset| {
        let shifted = |point: Point| {
            page.nearest(on(
                axis,
                point[axis],
                (point[1 - axis] + offset).saturating_sub(spread),
            ))
        };
        let has = |ink| line(shifted(from), shifted(to)).any(|point| outline.ink[point] == ink);
        let colour = || {
            line(shifted(from), shifted(to))
                .map(|point| outline.ink[point])
                .find(|ink| matches!(ink, Ink::Colour(_)))
        };
        [Ink::Wall, Ink::Faint]
            .into_iter()
            .find(|&ink| has(ink))
            .or_else(colour)
            .unwrap_or(Ink::Paper)
    });
    match lanes {
        [a, b, c] if a == b && b == c => Some(a),
        _ => (!lanes.contains(&Ink::Wall)).then_some(Ink::Paper),
    }
}

/// Whether a cell is solid. `None` if it is partly so.
fn is_solid(outline: &Outline, [x, y]: Point, axes: &[Axis; 2]) -> Option<bool> {
    let near = |at: usize, axis: &Axis| [at.saturating_sub(axis.spread), at, at + axis.spread];
    let points = near(x, &axes[0])
        .into_iter()
        .flat_map(|x| near(y, &axes[1]).map(|y| [x, y]));
    let is_wall = |&point: &Point| outline.ink[outline.bounds.nearest(point)] == Ink::Wall;
    match points.filter(is_wall).count() {
        0 => Some(false),
        8.. => is_wall(&[x, y]).then_some(true),
        _ => None,
    }
}

/// Lays out the cells, and puts up a thin wall wherever ink parts two that are floor.
fn survey(outline: &Outline, axes: [Axis; 2], is_thin: bool) -> Option<Cells> {
    let [columns, rows] = [0, 1].map(|axis| axes[axis].centres.len() as u32);
    let mut maze = Maze::filled(columns, rows, FLOOR).ok()?;
    let centre = |pos: Pos| {
        [
            axes[0].centres[pos.column as usize - 1],
            axes[1].centres[pos.row as usize - 1],
        ]
    };
    let (mut clear, mut faint, mut is_barred_in_colour) = (0, 0, false);
    for pos in maze.positions() {
        let is_wall = is_solid(outline, centre(pos), &axes).filter(|&solid| !(solid && is_thin))?;
        maze.set(pos, if is_wall { WALL } else { FLOOR });
        for (axis, side) in [Heading::West, Heading::North].into_iter().enumerate() {
            if is_wall || maze.is_wall(pos.step(side)) {
                continue;
            }
            let (from, spread) = (centre(pos.step(side)), axes[1 - axis].spread);
            let ink = passage(outline, from, centre(pos), axis, spread)?;
            match ink {
                Ink::Wall if !is_thin => return None,
                Ink::Wall => {}
                Ink::Faint => faint += 1,
                Ink::Colour(_) => {
                    clear += 1;
                    is_barred_in_colour = true;
                }
                _ => clear += 1,
            }
            if is_thin {
                maze.set_fence(pos, side, ink == Ink::Wall);
            }
        }
    }
    // Faint lines across most passages are the paper's ruling. Across a few, they may be walls.
    if faint > 0 && faint < clear {
        return None;
    }
    let spreads = [axes[0].spread, axes[1].spread];
    let mut cells = Cells::new(maze, axes.map(|axis| axis.centres), outline.bounds);
    cells.is_barred_in_colour = is_barred_in_colour;
    if is_thin {
        cells.ring = thin_ring(outline, &cells, spreads)?;
    }
    Some(cells)
}

/// The outer sides of the cells, clockwise: where each is open, if it is.
fn thin_ring(outline: &Outline, cells: &Cells, spreads: [usize; 2]) -> Option<Vec<Option<Point>>> {
    let (Bounds { min, max }, [xs, ys]) = (outline.bounds, &cells.centres);
    let top = xs.iter().map(|&x| (1, [x, ys[0]], min[1]));
    let right = ys.iter().map(|&y| (0, [xs[xs.len() - 1], y], max[0]));
    let bottom = xs.iter().rev().map(|&x| (1, [x, ys[ys.len() - 1]], max[1]));
    let left = ys.iter().rev().map(|&y| (0, [xs[0], y], min[0]));
    let side = |(axis, centre, edge): (usize, Point, usize)| {
        let gap = on(axis, edge, centre[1 - axis]);
        let ink = passage(outline, centre, gap, axis, spreads[1 - axis])?;
        Some((ink != Ink::Wall).then_some(gap))
    };
    top.chain(right)
        .chain(bottom)
        .chain(left)
        .map(side)
        .collect()
}

fn thin_walls(outline: &Outline) -> Option<Cells> {
    let axis = |axis: usize| {
        let gauge = gauge_along(outline, axis);
        let mut votes = vec![0; outline.ink.size[axis]];
        stretches(outline, axis, |start, end| {
            if end - start <= gauge.wall + gauge.corridor / 2 {
                votes[start..end].iter_mut().for_each(|votes| *votes += 1);
            }
        });
        let lines: Vec<f64> = peaks(&votes, outline).iter().map(|at| at + 0.5).collect();
        let (Bounds { min, max }, half) = (outline.bounds, gauge.wall as f64 / 2.0);
        let outer = [min[axis] as f64 + half, (max[axis] + 1) as f64 - half];
        let centres = centres(&lines, outer, gauge.pitch() as f64)?;
        Some(Axis {
            centres,
            spread: gauge.corridor.saturating_sub(1) / 4,
        })
    };
    survey(outline, [axis(0)?, axis(1)?], true)
}

fn blocks(outline: &Outline) -> Option<Cells> {
    let axis = |axis: usize| {
        let gauge = gauge_along(outline, axis);
        let side = gauge.corridor.min(outline.gauge.corridor * 3 / 2);
        let (first, end) = (outline.bounds.min[axis], outline.bounds.max[axis] + 1);
        let mut votes = vec![0; end + 1];
        stretches(outline, axis, |start, end| {
            [start, end].into_iter().for_each(|edge| votes[edge] += 1)
        });
        let centres = match side {
            1 => (first..end).collect(),
            _ => centres(
                &peaks(&votes, outline),
                [first as f64, end as f64],
                side as f64,
            )?,
        };
        Some(Axis {
            centres,
            spread: side.saturating_sub(1) / 4,
        })
    };
    survey(outline, [axis(0)?, axis(1)?], false)
}
