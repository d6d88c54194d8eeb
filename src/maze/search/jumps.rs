//! Where a jump ends.
//!
//! Of the many equal ways across open floor, only one is followed: diagonals first or, with four
//! moves, columns first. So a *sweep* (a diagonal, or with four moves a column) sends out a *ray*
//! to each side from every cell, and a ray turns only round the corner of a wall.
//!
//! A ray reads 63 cells at a time, from a word with a bit for each cell at which it must stop. A
//! word is worked out when it is first needed, and serves every later search of the maze.

use super::field::Field;
use super::memory::{self, Fallible};
use crate::maze::{Heading, Moves, Pos};

/// The cells in a word. The bit above them is set, so 0 is a word that is yet to be worked out.
const SPAN: usize = 63;
/// A sweep pauses at every so many rows. That bounds a step's work, and the rest is often spared.
const PAUSE: u32 = 64;

#[derive(Clone)]
pub(super) struct Jumps {
    /// For each heading, the rays that it sends out: none, if it is a ray itself.
    rays: [u8; 8],
    /// For each heading and each set of free neighbours, the headings that a wall makes necessary.
    turns: Box<[[u8; 256]; 8]>,
    /// The words for north, east, south and west, each running along its own heading.
    stops: [Vec<u64>; 4],
    /// The far corner of the ring.
    last: Pos,
}

/// A cell, as a ray sees it.
struct Place {
    /// The first word of its row or column.
    line: usize,
    /// How far it is from the ring behind, and how far the ring ahead is.
    along: usize,
    end: usize,
}

impl Jumps {
    pub(super) fn new(field: &Field) -> Fallible<Self> {
        let (moves, last) = (field.moves, Pos::of_index(field.len() - 1, field.stride));
        let words =
            |lines: u32, end: u32| memory::zeros((lines as usize + 1) * (end as usize / SPAN + 1));
        let columns = || words(last.column, last.row);
        let rows = || words(last.row, last.column);
        Ok(Self {
            rays: Heading::ALL.map(|heading| rays(moves, heading)),
            turns: Box::new(
                Heading::ALL
                    .map(|heading| std::array::from_fn(|free| turns(moves, heading, free as u8))),
            ),
            stops: [columns()?, rows()?, columns()?, rows()?],
            last,
        })
    }

    /// Rays stop at goals, so this must be told of a cell that becomes one or ceases to be.
    pub(super) fn forget(&mut self, pos: Pos) {
        for heading in Heading::each(Heading::STRAIGHT) {
            let Place { line, along, .. } = self.place(pos, heading);
            self.stops[heading as usize / 2][line + along / SPAN] = 0;
        }
    }

    /// The headings worth taking after an arrival, whether or not they are open.
    #[inline]
    pub(super) fn onward(&self, arrival: Heading, free: u8) -> u8 {
        arrival.bit() | self.rays[arrival as usize] | self.turns[arrival as usize][free as usize]
    }

    /// How many moves it is to the next cell that deserves a visit, if there is one that way. The
    /// first move must be allowed.
    #[inline]
    pub(super) fn length(&mut self, field: &Field, from: Pos, heading: Heading) -> Option<u32> {
        let rays = self.rays[heading as usize];
        if rays == 0 {
            return self.ray(field, from, heading);
        }
        let mut here = from;
        for length in 1.. {
            here = here.step(heading);
            let at = here.index(field.stride);
            let free = field.free(at);
            if self.is_stop(field, at, heading, free)
                || here.row % PAUSE == 0
                || Heading::each(rays & free).any(|ray| self.ray(field, here, ray).is_some())
            {
                return Some(length);
            }
            if field.moves.allowed(free) & heading.bit() == 0 {
                break;
            }
        }
        None
    }

    #[inline]
    fn is_stop(&self, field: &Field, at: usize, heading: Heading, free: u8) -> bool {
        field.is_goal(at) || self.turns[heading as usize][free as usize] != 0
    }

    #[inline(always)]
    fn ray(&mut self, field: &Field, from: Pos, heading: Heading) -> Option<u32> {
        let (place, at) = (self.place(from, heading), from.index(field.stride));
        let (mut word, mut bit) = ((place.along + 1) / SPAN, (place.along + 1) % SPAN);
        loop {
            let stops = match self.stops[heading as usize / 2][place.line + word] {
                0 => self.survey(field, from, heading, word),
                stops => stops,
            };
            bit += (stops >> bit).trailing_zeros() as usize;
            if bit < SPAN {
                let length = word * SPAN + bit - place.along;
                let stop = field.ahead(at, heading, length);
                return field.admits(stop, heading).then_some(length as u32);
            }
            (word, bit) = (word + 1, 0);
        }
    }

    /// Works out one word of the line through a cell.
    #[cold]
    fn survey(&mut self, field: &Field, through: Pos, heading: Heading, word: usize) -> u64 {
        let Place { line, along, end } = self.place(through, heading);
        let ring = field.ahead(through.index(field.stride), heading.opposite(), along);
        let mut stops = 1 << SPAN;
        for (bit, along) in (word * SPAN..=end).take(SPAN).enumerate() {
            let at = field.ahead(ring, heading, along);
            let is_stop =
                !field.admits(at, heading) || self.is_stop(field, at, heading, field.free(at));
            stops |= u64::from(is_stop) << bit;
        }
        self.stops[heading as usize / 2][line + word] = stops;
        stops
    }

    #[inline(always)]
    fn place(&self, pos: Pos, heading: Heading) -> Place {
        let (line, forward, end) = match heading {
            Heading::North | Heading::South => (pos.column, pos.row, self.last.row),
            _ => (pos.row, pos.column, self.last.column),
        };
        let along = match heading {
            Heading::North | Heading::West => end - forward,
            _ => forward,
        };
        Place {
            line: line as usize * (end as usize / SPAN + 1),
            along: along as usize,
            end: end as usize,
        }
    }
}

/// The heading so many eighths of a turn clockwise, as a set.
fn turned(heading: Heading, eighths: i32) -> u8 {
    heading.bit().rotate_left(eighths.rem_euclid(8) as u32)
}

fn rays(moves: Moves, heading: Heading) -> u8 {
    match (moves, heading) {
        (Moves::Four, Heading::North | Heading::South) => turned(heading, -2) | turned(heading, 2),
        _ if heading.is_diagonal() => turned(heading, -1) | turned(heading, 1),
        _ => 0,
    }
}

/// The neighbours that the previous cell would have reached as cheaply some other way, but for a
/// wall. Between thin walls no diagonal is free, so there a ray turns at every opening.
fn turns(moves: Moves, heading: Heading, free: u8) -> u8 {
    let is_sweep = rays(moves, heading) != 0;
    let on_one_side = |side: i32| {
        let way = |eighths: i32| turned(heading, side * eighths);
        let (wall, turns) = match (moves, is_sweep) {
            (Moves::Eight, false) => (way(2), way(1)),
            (Moves::Eight, true) => (way(3), way(2)),
            (_, false) => (way(3), way(2) | way(1)),
            (_, true) => (0, 0),
        };
        if free & wall == 0 { turns } else { 0 }
    };
    (on_one_side(-1) | on_one_side(1)) & moves.allowed(free)
}
