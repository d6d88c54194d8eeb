//! The rules of the night run: ever larger mazes against the clock, by lantern light, with cats.

mod level;
mod walker;

use std::collections::{HashSet, VecDeque};

use self::level::{Distances, Level};
use self::walker::STRAIGHT;
pub(crate) use self::walker::{Spot, Walker};
use super::{Heading, Pos};
use crate::rng::Rng;

/// In ticks.
pub(crate) const SECOND: u32 = 50;
/// Ticks to a move. Every cat is slower.
const MOUSE_PACE: u32 = 7;
const LIVES: u32 = 3;
const MOST_FLARES: u32 = 3;
const FLARE_TICKS: u32 = SECOND;
/// In sixteenths of a cell, as are the claws' reach and the lantern's.
const FLARE_REACH: i32 = 152;
const CLAWS: i32 = 9;
const DAZZLE_TICKS: u32 = 3 * SECOND;
const CRUMB_TICKS: u32 = 3 * SECOND;
const CRUMB_POINTS: u64 = 50;
const POINTS_A_LEVEL: u64 = 100;
const POINTS_A_SECOND: u64 = 10;
/// More would have the mouse run on after the player has stopped.
const MOST_TAPS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    /// The clock and the cats wait for the first move.
    Ready,
    Running,
    /// The cheese was worth so many points.
    Won(u64),
    Caught,
    OutOfTime,
}

/// What there was to hear in a tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Happening {
    Crumb,
    CatWoke,
    /// The [`Phase`] says how.
    Ended,
}

#[derive(Clone, Copy)]
pub(crate) struct Cat {
    pub(crate) walker: Walker,
    /// For so many ticks it is asleep or dazzled, and harmless.
    pub(crate) nap: u32,
}

pub(crate) struct Run {
    rng: Rng,
    level: Level,
    phase: Phase,
    lives: u32,
    flares: u32,
    score: u64,
    ticks_left: u32,
    flare_ticks: u32,
    mouse: Walker,
    taps: VecDeque<Heading>,
    cats: Vec<Cat>,
    /// These outlast a life, so the second try at a maze is the easier.
    seen: HashSet<Pos>,
    trodden: HashSet<Pos>,
}

impl Run {
    pub(crate) fn new(seed: u64) -> Self {
        let mut rng = Rng::new(seed);
        let level = Level::new(1, &mut rng);
        let mut run = Self {
            mouse: Walker::new(level.maze.start, MOUSE_PACE),
            rng,
            level,
            phase: Phase::Ready,
            lives: LIVES,
            flares: 1,
            score: 0,
            ticks_left: 0,
            flare_ticks: 0,
            taps: VecDeque::new(),
            cats: Vec::new(),
            seen: HashSet::new(),
            trodden: HashSet::new(),
        };
        run.line_up();
        run
    }

    fn line_up(&mut self) {
        (self.phase, self.ticks_left, self.flare_ticks) = (Phase::Ready, self.level.ticks, 0);
        self.mouse = Walker::new(self.level.maze.start, MOUSE_PACE);
        self.cats.clone_from(&self.level.cats);
        self.taps.clear();
        self.look_around();
    }

    /// After a maze has ended: to the next, or to the same again. Says whether there is a life left.
    pub(crate) fn go_on(&mut self) -> bool {
        if self.lives == 0 {
            return false;
        }
        if let Phase::Won(_) = self.phase {
            self.level = Level::new(self.level.number + 1, &mut self.rng);
            (self.seen, self.trodden) = Default::default();
        }
        self.flares = (self.flares + 1).min(MOST_FLARES);
        self.line_up();
        true
    }

    /// Asks for one move, after the one that is under way.
    pub(crate) fn tap(&mut self, heading: Heading) {
        if self.taps.len() < MOST_TAPS {
            self.taps.push_back(heading);
        }
    }

    /// Lights up the maze and dazzles the cats that see it. Says whether there was a flare to burn.
    pub(crate) fn flare(&mut self) -> bool {
        if self.phase != Phase::Running || self.flares == 0 || self.flare_ticks > 0 {
            return false;
        }
        (self.flares, self.flare_ticks) = (self.flares - 1, FLARE_TICKS);
        for cat in &mut self.cats {
            if cat.walker.spot().is_within(FLARE_REACH, self.mouse.spot()) {
                cat.nap = cat.nap.max(DAZZLE_TICKS);
            }
        }
        self.look_around();
        true
    }

    /// Lets a tick pass, with these directions held, the latest first.
    pub(crate) fn tick(&mut self, held: &[Heading]) -> Option<Happening> {
        if matches!(self.phase, Phase::Ready | Phase::Running) && self.mouse.is_still() {
            self.steer(held);
        }
        if self.phase != Phase::Running {
            return None;
        }
        self.ticks_left -= 1;
        self.flare_ticks = self.flare_ticks.saturating_sub(1);
        self.mouse.tick();
        let (crumb, waking) = (self.nibble(), self.hunt());
        let has_mouse =
            |cat: &Cat| cat.nap == 0 && cat.walker.spot().is_within(CLAWS, self.mouse.spot());
        if self.mouse.is_still() && self.mouse.cell == self.level.cheese() {
            let points = POINTS_A_LEVEL * u64::from(self.level.number)
                + POINTS_A_SECOND * u64::from(self.seconds_left());
            (self.phase, self.score) = (Phase::Won(points), self.score + points);
        } else if self.cats.iter().any(has_mouse) {
            (self.phase, self.lives) = (Phase::Caught, self.lives - 1);
        } else if self.ticks_left == 0 {
            (self.phase, self.lives) = (Phase::OutOfTime, self.lives - 1);
        } else {
            return crumb.or(waking);
        }
        Some(Happening::Ended)
    }

    fn steer(&mut self, held: &[Heading]) {
        let tap = self.taps.pop_front();
        let mut wishes = tap.iter().chain(held);
        let Some((wish, heading)) = wishes.find_map(|&wish| Some((wish, self.way_to(wish)?)))
        else {
            return;
        };
        if tap == Some(wish) && heading != wish {
            self.taps.push_front(wish);
        }
        self.trodden.insert(self.mouse.cell);
        self.mouse.set_off(heading);
        self.phase = Phase::Running;
        self.look_around();
    }

    /// The move that serves a wish. A turning that is missed by one cell is still taken.
    fn way_to(&self, wish: Heading) -> Option<Heading> {
        let (at, is_free) = (self.mouse.cell, |pos| !self.level.maze.is_wall(pos));
        if is_free(at.step(wish)) {
            return Some(wish);
        }
        let leads_there = |&aside: &Heading| {
            aside != wish.opposite()
                && is_free(at.step(aside))
                && is_free(at.step(aside).step(wish))
        };
        [self.mouse.heading]
            .into_iter()
            .chain(STRAIGHT)
            .find(leads_there)
    }

    fn nibble(&mut self) -> Option<Happening> {
        let is_here = |&crumb: &Pos| Spot::of(crumb) == self.mouse.spot();
        let crumb = self.level.crumbs.iter().position(is_here)?;
        self.level.crumbs.swap_remove(crumb);
        self.score += CRUMB_POINTS;
        self.ticks_left += CRUMB_TICKS;
        Some(Happening::Crumb)
    }

    /// Each cat that is awake takes the shortest way to the mouse.
    fn hunt(&mut self) -> Option<Happening> {
        let (mut scent, mut waking) = (None, None);
        for Cat { walker, nap } in &mut self.cats {
            if *nap > 0 {
                *nap -= 1;
                waking = waking.or((*nap == 0).then_some(Happening::CatWoke));
                continue;
            }
            if walker.is_still() {
                let scent =
                    scent.get_or_insert_with(|| Distances::new(&self.level.maze, self.mouse.cell));
                if let Some(heading) = scent.nearer(walker.cell) {
                    walker.set_off(heading);
                }
            }
            walker.tick();
        }
        waking
    }

    fn look_around(&mut self) {
        // A cell is seen as soon as the light touches its edge.
        let (at, reach) = (self.mouse.cell, self.reach() + Spot::CELL / 2);
        let cells = (reach / Spot::CELL) as u32;
        let span = |middle: u32| middle.saturating_sub(cells)..=middle + cells;
        let near = span(at.row).flat_map(|row| span(at.column).map(move |it| Pos::new(it, row)));
        self.seen
            .extend(near.filter(|&pos| Spot::of(pos).is_within(reach, Spot::of(at))));
    }

    /// How far the light goes now. A flare dies down to the lantern's.
    pub(crate) fn reach(&self) -> i32 {
        let flare = FLARE_REACH * 3 * self.flare_ticks as i32 / FLARE_TICKS as i32;
        flare.clamp(self.level.reach, FLARE_REACH)
    }

    pub(crate) fn level(&self) -> &Level {
        &self.level
    }

    pub(crate) fn phase(&self) -> Phase {
        self.phase
    }

    pub(crate) fn lives(&self) -> u32 {
        self.lives
    }

    pub(crate) fn flares(&self) -> u32 {
        self.flares
    }

    pub(crate) fn score(&self) -> u64 {
        self.score
    }

    pub(crate) fn ticks_left(&self) -> u32 {
        self.ticks_left
    }

    pub(crate) fn seconds_left(&self) -> u32 {
        self.ticks_left.div_ceil(SECOND)
    }

    pub(crate) fn mouse(&self) -> &Walker {
        &self.mouse
    }

    pub(crate) fn cats(&self) -> &[Cat] {
        &self.cats
    }

    pub(crate) fn crumbs(&self) -> &[Pos] {
        &self.level.crumbs
    }

    pub(crate) fn has_seen(&self, pos: Pos) -> bool {
        self.seen.contains(&pos)
    }

    pub(crate) fn has_trodden(&self, pos: Pos) -> bool {
        self.trodden.contains(&pos)
    }
}

#[cfg(test)]
mod tests;
