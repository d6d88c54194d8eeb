//! Counts the whole fleets that fit the clues.
//!
//! The fleets are the leaves of a tree that places one ship at each level. A small tree is walked
//! whole. Of a large one, a few evenly spaced branches are walked and the result is scaled up, which
//! is right on average (Knuth's estimate of a search tree's size). The last ship is never placed:
//! its positions are the bits of a set, counted at once.

use super::cell_set::{CellSet, Heading};
use super::clues::Clues;
use super::fleet::{LENGTHS, ships_within};
use crate::rng::Rng;

/// A place where a ship afloat may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub(super) ship: CellSet,
    pub(super) length: usize,
    /// The number of fleets that have a ship here. It is zero if no walk found one.
    pub(super) fleets: f64,
}

/// The ships still to place, and what they have to respect.
#[derive(Clone, Copy)]
struct Node {
    /// Longest first, then zeros.
    lengths: [u8; LENGTHS.len()],
    room: CellSet,
    /// Hits that no ship placed so far accounts for.
    hits: CellSet,
}

impl Node {
    fn root(clues: &Clues) -> Self {
        Self {
            lengths: std::array::from_fn(|ship| *clues.afloat.get(ship).unwrap_or(&0) as u8),
            room: clues.room(),
            hits: clues.hits,
        }
    }

    fn with(mut self, slot: usize, ship: CellSet) -> Self {
        for slot in slot..LENGTHS.len() {
            self.lengths[slot] = *self.lengths.get(slot + 1).unwrap_or(&0);
        }
        self.room -= ship.grown();
        self.hits -= ship;
        self
    }

    /// Each way to place one more ship so that it meets `wanted`, with that ship's slot.
    fn placements(self, wanted: CellSet) -> impl Iterator<Item = (usize, CellSet)> {
        let lengths = self.lengths.into_iter().map(usize::from);
        let slots = lengths.take_while(|&length| length > 0).enumerate();
        let ships = slots.flat_map(move |(slot, length)| {
            Heading::BOTH.into_iter().flat_map(move |heading| {
                let sterns =
                    self.room.sterns(length, heading) & wanted.sterns_meeting(length, heading);
                (sterns.singles()).map(move |stern| (slot, stern.stretched(length, heading)))
            })
        });
        // A ship that was hit all over would have sunk, and one beside a hit would touch another.
        ships.filter(move |&(_, ship)| {
            !(ship - self.hits).is_empty() && !ship.grown().meets(self.hits - ship)
        })
    }

    /// Where the stern of the longest ship can be, lying across and lying down.
    #[inline(always)]
    fn sterns(&self) -> [CellSet; 2] {
        let length = usize::from(self.lengths[0]);
        [
            self.room.sterns(length, Heading::Across),
            self.room.sterns(length, Heading::Down),
        ]
    }

    /// The number of ways to place the rest, following about `walks` paths down the tree.
    fn count(self, walks: usize, rng: &mut Rng) -> f64 {
        if !self.hits.is_empty() {
            let covers = self.placements(self.hits.first());
            let walks = walks.div_ceil(LENGTHS.len());
            let counts = covers.map(|(slot, ship)| self.with(slot, ship).count(walks, rng));
            return counts.sum();
        }
        if self.lengths[0] == 0 {
            return 1.0;
        }
        let [across, down] = self.sterns();
        let branches_across = across.len();
        let branches = branches_across + down.len();
        if self.lengths[1] == 0 || branches == 0 {
            return branches as f64;
        }
        let (length, taken) = (usize::from(self.lengths[0]), walks.min(branches));
        let offset = rng.below(branches);
        let mut sum = 0.0;
        for walk in 0..taken {
            let branch = (walk * branches + offset) / taken;
            let ship = match branch.checked_sub(branches_across) {
                None => across.nth(branch).stretched(length, Heading::Across),
                Some(branch) => down.nth(branch).stretched(length, Heading::Down),
            };
            sum += self.with(0, ship).count(walks / taken, rng);
        }
        sum * branches as f64 / taken as f64
    }

    /// Whether the rest can be placed at all. This is exact.
    fn is_possible(self) -> bool {
        match (self.hits.is_empty(), usize::from(self.lengths[0])) {
            (false, _) => (self.placements(self.hits.first()))
                .any(|(slot, ship)| self.with(slot, ship).is_possible()),
            (true, 0) => true,
            (true, length) => {
                ships_within(self.room, length).any(|ship| self.with(0, ship).is_possible())
            }
        }
    }
}

/// Whether any legal fleet would have given these verdicts.
pub(super) fn any_fleet_fits(clues: &Clues) -> bool {
    Node::root(clues).is_possible()
}

/// The positions that meet `wanted` and belong to some fleet, with about `walks` walks shared among
/// them. The two ships of three count as different ships.
pub(super) fn positions(
    clues: &Clues,
    wanted: CellSet,
    walks: usize,
    rng: &mut Rng,
) -> Vec<Position> {
    let root = Node::root(clues);
    let twins = |slot: usize| {
        root.lengths
            .iter()
            .filter(move |&&l| l == root.lengths[slot])
    };
    let is_first = |slot: usize| slot == 0 || root.lengths[slot - 1] != root.lengths[slot];
    let placements = root.placements(wanted).filter(|&(slot, _)| is_first(slot));
    let placements = Vec::from_iter(placements);
    let walks = (walks / placements.len().max(1)).max(1);
    let weigh = |(slot, ship): (usize, CellSet)| {
        let rest = root.with(slot, ship);
        let count = rest.count(walks, rng);
        // A few walks may all end in dead ends although a fleet exists.
        (count > 0.0 || rest.is_possible()).then(|| Position {
            ship,
            length: ship.len(),
            fleets: count.max(1.0) * twins(slot).count() as f64,
        })
    };
    placements.into_iter().filter_map(weigh).collect()
}

#[cfg(test)]
mod tests {
    use super::super::{Level, Opponent, Sea};
    use super::*;

    fn fleets(clues: &Clues, walks: usize) -> f64 {
        let positions = positions(clues, CellSet::ALL, walks, &mut Rng::new(1));
        positions
            .iter()
            .map(|position| position.fleets)
            .sum::<f64>()
            / clues.afloat.len() as f64
    }

    /// Tries every position for every ship, and looks at the hits only at the end.
    fn brute_force(lengths: &[usize], room: CellSet, hits: CellSet, covered: CellSet) -> usize {
        let Some((&length, rest)) = lengths.split_first() else {
            return usize::from((hits - covered).is_empty());
        };
        let ships = ships_within(room, length).filter(|&ship| !(ship - hits).is_empty());
        (ships.map(|ship| brute_force(rest, room - ship.grown(), hits, covered | ship))).sum()
    }

    #[test]
    fn an_unknown_sea_has_the_known_number_of_fleets() {
        // Twice, for the two ships of three can swap places.
        let known = 2.0 * 1_925_751_392.0;
        assert!((fleets(&Clues::default(), 100_000) / known - 1.0).abs() < 0.005);
    }

    #[test]
    fn with_enough_walks_the_count_is_exact() {
        let mut with_open_hits = 0;
        for seed in 0..30 {
            let (mut sea, mut clues) = (Sea::random(seed), Clues::default());
            let mut shooter = Opponent::new(Level::Easy, !seed);
            while let Some(shot) = shooter.shot().filter(|_| clues.room().len() > 45) {
                let verdict = sea.fire(shot);
                shooter.hear(verdict).unwrap();
                assert!(clues.note(shot, verdict));
            }
            if !clues.afloat.is_empty() {
                let exact = brute_force(&clues.afloat, clues.room(), clues.hits, CellSet::NONE);
                assert_eq!(fleets(&clues, 1 << 30), exact as f64, "seed {seed}");
                with_open_hits += usize::from(!clues.hits.is_empty());
            }
        }
        assert!(with_open_hits > 3);
    }
}
