//! Where a jump ends.
//!
//! Of the many equal ways across open floor, only one is followed: diagonals first or, with four
//! moves, columns first. So a *sweep* (a diagonal, or with four moves a column) sends out a *ray*
//! to each side from every cell, and a ray turns only round the corner of a wall.
//!
//! The cells at which a ray must stop are worked out beforehand, as bits, so that it can pass over
//! dozens at a time.

use super::bits::Bits;
use super::field::Field;
use super::memory::Fallible;
use crate::maze::{Heading, Moves, Pos, WALL};

/// A sweep pauses at every so many rows. That bounds a step's work, and the rest is often spared.
const PAUSE: u32 = 64;

/// So many moves of a sweep, perhaps none, and then so many of the heading by which it arrives.
#[derive(Clone, Copy)]
pub(super) struct Jump(u32);

impl Jump {
    #[inline]
    fn new((sweep, swept): (Heading, u32), (arrival, moves): (Heading, u32)) -> Self {
        Self((arrival as u32) << 27 | (sweep as u32) << 24 | swept << 16 | moves)
    }

    #[inline]
    fn straight(heading: Heading, moves: u32) -> Self {
        Self::new((heading, 0), (heading, moves))
    }

    /// The low half is enough for a jump of one leg, if its arrival is known.
    pub(super) fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    #[inline]
    pub(super) fn to_bits(self) -> u32 {
        self.0
    }

    #[inline]
    pub(super) fn first_leg(self) -> (Heading, u32) {
        (Heading::ALL[self.0 as usize >> 24 & 7], self.0 >> 16 & 0xff)
    }

    #[inline]
    pub(super) fn last_leg(self) -> (Heading, u32) {
        (Heading::ALL[self.0 as usize >> 27 & 7], self.0 & 0xffff)
    }
}

#[derive(Clone)]
pub(super) struct Jumps {
    /// For each heading and each set of free neighbours, the headings that a wall makes necessary.
    turns: Box<[[u8; 256]; 8]>,
    /// To the north, east, south and west.
    tracks: [Track; 4],
}

impl Jumps {
    /// It knows of no goals yet.
    pub(super) fn new(field: &Field) -> Fallible<Self> {
        let turns = |heading| std::array::from_fn(|free| turns(field.moves, heading, free as u8));
        let [north, east, south, west] =
            [Heading::North, Heading::East, Heading::South, Heading::West]
                .map(|heading| Track::new(field, heading));
        Ok(Self {
            turns: Box::new(Heading::ALL.map(turns)),
            tracks: [north?, east?, south?, west?],
        })
    }

    /// Rays stop at goals, so this must be told of a cell that becomes one or ceases to be.
    pub(super) fn review(&mut self, field: &Field, pos: Pos) {
        let at = pos.index(field.stride);
        for heading in Heading::each(Heading::STRAIGHT) {
            let is_turn = match field.fences().get(at) {
                Some(&fences) => fences != sides(heading),
                None => self.turns[heading as usize][field.free(at) as usize] != 0,
            };
            let is_stop = is_turn || field.is_goal(at);
            self.tracks[heading as usize / 2].set(pos, is_stop.then(|| field.admits(at, heading)));
        }
    }

    /// The headings worth taking after an arrival, whether or not they are open.
    #[inline]
    pub(super) fn onward(&self, moves: Moves, arrival: Heading, free: u8) -> u8 {
        let rays = rays(moves, arrival).map_or(0, |[left, right]| left.bit() | right.bit());
        arrival.bit() | rays | self.turns[arrival as usize][free as usize]
    }

    /// Lists the cells that deserve a visit, setting off by a move that is allowed.
    #[inline(always)]
    pub(super) fn find(&self, field: &Field, from: Pos, heading: Heading, finds: &mut Vec<Jump>) {
        // Each sweep gets code of its own, which need not ask which way it is going.
        match (heading, field.moves) {
            (Heading::NorthWest, _) => {
                self.sweep::<{ Heading::NorthWest as usize }>(field, from, finds)
            }
            (Heading::NorthEast, _) => {
                self.sweep::<{ Heading::NorthEast as usize }>(field, from, finds)
            }
            (Heading::SouthEast, _) => {
                self.sweep::<{ Heading::SouthEast as usize }>(field, from, finds)
            }
            (Heading::SouthWest, _) => {
                self.sweep::<{ Heading::SouthWest as usize }>(field, from, finds)
            }
            (Heading::North | Heading::South, Moves::Four) => {
                finds.extend(self.column(field, from, heading))
            }
            _ => self.ray(from, heading, |moves| {
                finds.push(Jump::straight(heading, moves))
            }),
        }
    }

    #[inline(always)]
    fn ray(&self, from: Pos, heading: Heading, found: impl FnOnce(u32)) {
        let track = &self.tracks[heading as usize / 2];
        if track.has_find(from) {
            found(track.stops.gap_after(track.fruitful.index(from)));
        }
    }

    /// A diagonal hands over whatever its rays find, and goes on.
    #[inline(never)]
    fn sweep<const HEADING: usize>(&self, field: &Field, from: Pos, finds: &mut Vec<Jump>) {
        let heading = Heading::ALL[HEADING];
        let (left, right) = (heading.turned(-1), heading.turned(1));
        let cuts_corners = field.moves == Moves::Eight;
        let (mut here, mut at, mut swept) = (from, from.index(field.stride), 0);
        loop {
            (here, at, swept) = (here.step(heading), field.beside(at, heading), swept + 1);
            let is_turn = cuts_corners && self.turns[HEADING][field.free(at) as usize] != 0;
            if is_turn || field.is_goal(at) || here.row % PAUSE == 0 {
                return finds.push(Jump::straight(heading, swept));
            }
            self.ray(here, left, |moves| {
                finds.push(Jump::new((heading, swept), (left, moves)))
            });
            self.ray(here, right, |moves| {
                finds.push(Jump::new((heading, swept), (right, moves)))
            });
            let is_wall = |heading| field.is_wall(field.beside(at, heading));
            if is_wall(heading) | !cuts_corners & (is_wall(left) | is_wall(right)) {
                return;
            }
        }
    }

    /// A column stops as soon as a ray finds anything. If it went on, each of those finds might
    /// sweep the same long corridor.
    fn column(&self, field: &Field, from: Pos, heading: Heading) -> Option<Jump> {
        let [_, east, _, west] = &self.tracks;
        let (mut here, mut swept) = (from, 0);
        loop {
            (here, swept) = (here.step(heading), swept + 1);
            let at = here.index(field.stride);
            if !field.admits(at, heading) {
                return None;
            }
            if field.is_goal(at)
                || here.row % PAUSE == 0
                || east.has_find(here)
                || west.has_find(here)
            {
                return Some(Jump::straight(heading, swept));
            }
        }
    }
}

/// What a ray of one heading meets.
#[derive(Clone)]
struct Track {
    /// The cells that it cannot enter, the goals, and the cells that have [`turns`]: between thin
    /// walls, all but straight corridors.
    stops: Bits,
    /// The cells from which the first stop is one that it can enter. Most rays end in a wall, and
    /// this tells so without following them.
    fruitful: Bits,
}

impl Track {
    fn new(field: &Field, heading: Heading) -> Fallible<Self> {
        let (fences, stride) = (field.fences(), field.stride);
        let mut barred = Bits::along(heading, field.cells(), stride, |cell| cell & WALL != 0)?;
        let stops = if fences.is_empty() {
            barred.with_sides(|[behind, level, ahead]| match field.moves {
                Moves::Eight => level & !ahead,
                _ => behind & !level,
            })?
        } else {
            let (behind, corridor) = (heading.opposite().bit(), sides(heading));
            barred.add(&Bits::along(heading, fences, stride, |fences| {
                fences & behind != 0
            })?);
            Bits::along(heading, fences, stride, |fences| fences != corridor)?
        };
        let fruitful = barred.spared_by(&stops);
        Ok(Self { stops, fruitful })
    }

    #[inline(always)]
    fn has_find(&self, from: Pos) -> bool {
        self.fruitful.get(self.fruitful.index(from) + 1)
    }

    /// Makes a cell no stop, or a stop that can be entered or not.
    fn set(&mut self, pos: Pos, stop: Option<bool>) {
        let is_fruitful = stop.unwrap_or_else(|| self.has_find(pos));
        let mut at = self.stops.index(pos);
        self.stops.set(at, stop.is_some());
        // The cells back to the previous stop all agree with this one.
        if self.fruitful.get(at) != is_fruitful {
            loop {
                self.fruitful.set(at, is_fruitful);
                at -= 1;
                if self.stops.get(at) {
                    break;
                }
            }
        }
    }
}

fn sides(heading: Heading) -> u8 {
    heading.turned(-2).bit() | heading.turned(2).bit()
}

/// The rays that a heading sends out, if it is a sweep.
#[inline(always)]
fn rays(moves: Moves, heading: Heading) -> Option<[Heading; 2]> {
    match (moves, heading) {
        (Moves::Four, Heading::North | Heading::South) => Some([Heading::West, Heading::East]),
        _ if heading.is_diagonal() => Some([heading.turned(-1), heading.turned(1)]),
        _ => None,
    }
}

/// The neighbours that the previous cell would have reached as cheaply some other way, but for a
/// wall. Between thin walls no diagonal is free, so there a ray turns at every opening.
fn turns(moves: Moves, heading: Heading, free: u8) -> u8 {
    let is_sweep = rays(moves, heading).is_some();
    let on_one_side = |side: i32| {
        let way = |eighths: i32| heading.turned(side * eighths).bit();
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
