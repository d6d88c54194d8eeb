//! Counts the whole fleets that fit the clues.
//!
//! The fleets are the leaves of a tree that places one ship at each level. A small tree is walked
//! whole. Of a large one, a few evenly spaced branches are walked and the result is scaled up, which
//! is right on average (Knuth's estimate of a search tree's size). The last ship is never placed:
//! its positions are the bits of a set, counted at once.

use super::cell_set::{CellSet, Heading};
use super::clues::Clues;
use super::fleet::ships_within;
use super::rules::{CLASSIC_FLEET, MOST_SHIPS, Rules};
use crate::rng::Rng;

/// What a position counts for if no walk found it a fleet, and there was no time to make sure.
const UNPROVED: f64 = 0.01;

/// How much work a count may take.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    /// About so many, shared among the positions.
    walks: usize,
    /// The most hits, left to other ships, with which a position is proved impossible.
    proves_up_to: usize,
}

impl Effort {
    /// For a shot. Hits that a position leaves to other ships pile up only where ships may touch,
    /// and then the proofs would take milliseconds.
    pub(super) const fn quick(walks: usize) -> Self {
        let proves_up_to = 2;
        Self {
            walks,
            proves_up_to,
        }
    }

    pub(super) const fn thorough(walks: usize) -> Self {
        let proves_up_to = usize::MAX;
        Self {
            walks,
            proves_up_to,
        }
    }
}

/// A place where a ship afloat may be.
#[derive(Clone, Copy, Debug)]
pub(super) struct Position {
    pub(super) ship: CellSet,
    pub(super) length: usize,
    /// The number of fleets that have a ship here.
    pub(super) fleets: f64,
}

/// The ships still to place, and what they have to respect.
#[derive(Clone, Copy)]
struct Node {
    rules: Rules,
    /// Longest first, then zeros.
    lengths: [u8; MOST_SHIPS],
    room: CellSet,
    /// Hits that no ship placed so far accounts for.
    hits: CellSet,
}

impl Node {
    fn root(clues: &Clues) -> Self {
        Self {
            rules: clues.rules,
            lengths: std::array::from_fn(|ship| *clues.afloat.get(ship).unwrap_or(&0) as u8),
            room: clues.room(),
            hits: clues.hits,
        }
    }

    fn with(mut self, slot: usize, ship: CellSet) -> Self {
        for slot in slot..MOST_SHIPS {
            self.lengths[slot] = *self.lengths.get(slot + 1).unwrap_or(&0);
        }
        self.room -= self.rules.berth(ship);
        self.hits -= ship;
        self
    }

    /// The slots of the ships still to place.
    fn slots(self) -> impl Iterator<Item = usize> {
        (0..MOST_SHIPS).take_while(move |&slot| self.lengths[slot] > 0)
    }

    /// The first slot of each length.
    fn kinds(self) -> impl Iterator<Item = usize> {
        (self.slots())
            .filter(move |&slot| slot == 0 || self.lengths[slot - 1] != self.lengths[slot])
    }

    /// How many ships are as long as this one.
    fn twins(&self, slot: usize) -> f64 {
        let lengths = self.lengths.iter();
        lengths
            .filter(|&&length| length == self.lengths[slot])
            .count() as f64
    }

    /// How many hits these ships could have taken without sinking.
    fn most_hits(self) -> usize {
        self.slots()
            .map(|slot| usize::from(self.lengths[slot]) - 1)
            .sum()
    }

    /// Each way to place one of these ships so that it meets `wanted`, with that ship's slot.
    fn placements(
        self,
        slots: impl Iterator<Item = usize>,
        wanted: CellSet,
    ) -> impl Iterator<Item = (usize, CellSet)> {
        let ships = slots.flat_map(move |slot| {
            let length = usize::from(self.lengths[slot]);
            Heading::of_length(length).flat_map(move |heading| {
                let sterns =
                    self.room.sterns(length, heading) & wanted.sterns_meeting(length, heading);
                (sterns.singles()).map(move |stern| (slot, stern.stretched(length, heading)))
            })
        });
        // A ship that was hit all over would have sunk, and one beside a hit would touch another.
        ships.filter(move |&(_, ship)| {
            !(ship - self.hits).is_empty() && !self.rules.berth(ship).meets(self.hits - ship)
        })
    }

    /// Where the stern of the longest ship can be, lying across and lying down.
    #[inline(always)]
    fn sterns(&self) -> [CellSet; 2] {
        let length = usize::from(self.lengths[0]);
        let down = match length {
            1 => CellSet::NONE,
            _ => self.room.sterns(length, Heading::Down),
        };
        [self.room.sterns(length, Heading::Across), down]
    }

    /// The number of ways to place the rest, following about `walks` paths down the tree.
    fn count(self, walks: usize, rng: &mut Rng) -> f64 {
        if !self.hits.is_empty() {
            return self.count_covers(walks, rng);
        }
        if self.lengths[0] == 0 {
            return 1.0;
        }
        let [across, down] = self.sterns();
        let branches_across = across.len();
        let branches = branches_across + down.len();
        if self.lengths[1] == 0 {
            return branches as f64;
        }
        let length = usize::from(self.lengths[0]);
        sample(branches, walks, rng, |branch, walks, rng| {
            let ship = match branch.checked_sub(branches_across) {
                None => across.nth(branch).stretched(length, Heading::Across),
                Some(branch) => down.nth(branch).stretched(length, Heading::Down),
            };
            self.with(0, ship).count(walks, rng)
        })
    }

    /// The same count while a hit is open, by the ways to cover it. The classic fleet has few, and
    /// all are followed. With more ships, or closer ones, they multiply too fast for that.
    fn count_covers(self, walks: usize, rng: &mut Rng) -> f64 {
        let hit = self.hits.first();
        if self.rules == Rules::CLASSIC {
            let walks = walks.div_ceil(CLASSIC_FLEET.len());
            let covers = self.placements(self.slots(), hit);
            return (covers.map(|(slot, ship)| self.with(slot, ship).count(walks, rng))).sum();
        }
        let covers = Vec::from_iter(self.placements(self.kinds(), hit));
        sample(covers.len(), walks, rng, |branch, walks, rng| {
            let (slot, ship) = covers[branch];
            self.twins(slot) * self.with(slot, ship).count(walks, rng)
        })
    }

    /// Whether the rest can be placed at all. This is exact.
    fn is_possible(self) -> bool {
        match (self.hits.is_empty(), usize::from(self.lengths[0])) {
            (false, _) if self.hits.len() > self.most_hits() => false,
            (false, _) => (self.placements(self.kinds(), self.hits.first()))
                .any(|(slot, ship)| self.with(slot, ship).is_possible()),
            (true, 0) => true,
            (true, length) => {
                ships_within(self.room, length).any(|ship| self.with(0, ship).is_possible())
            }
        }
    }
}

/// The sum of `count` over so many branches, estimated from as many as there are walks for.
#[inline(always)]
fn sample(
    branches: usize,
    walks: usize,
    rng: &mut Rng,
    count: impl Fn(usize, usize, &mut Rng) -> f64,
) -> f64 {
    if branches == 0 {
        return 0.0;
    }
    let (taken, offset) = (walks.min(branches), rng.below(branches));
    let mut sum = 0.0;
    for walk in 0..taken {
        sum += count((walk * branches + offset) / taken, walks / taken, rng);
    }
    sum * branches as f64 / taken as f64
}

/// Whether any legal fleet would have given these verdicts.
pub(super) fn any_fleet_fits(clues: &Clues) -> bool {
    Node::root(clues).is_possible()
}

/// The positions that meet `wanted` and belong to some fleet. Ships of one length count as
/// different ships.
pub(super) fn positions(
    clues: &Clues,
    wanted: CellSet,
    effort: Effort,
    rng: &mut Rng,
) -> Vec<Position> {
    let root = Node::root(clues);
    let placements = Vec::from_iter(root.placements(root.kinds(), wanted));
    let walks = (effort.walks / placements.len().max(1)).max(1);
    let weigh = |(slot, ship): (usize, CellSet)| {
        let rest = root.with(slot, ship);
        let count = rest.count(walks, rng);
        // A few walks may all end in dead ends although a fleet exists.
        let count = match count > 0.0 {
            true => count.max(1.0),
            false if rest.hits.len() > effort.proves_up_to => UNPROVED,
            false => rest.is_possible().then_some(1.0)?,
        };
        Some(Position {
            ship,
            length: ship.len(),
            fleets: count * root.twins(slot),
        })
    };
    placements.into_iter().filter_map(weigh).collect()
}

#[cfg(test)]
mod tests {
    use super::super::{HouseSea, Level, Opponent};
    use super::*;

    fn fleets(clues: &Clues, walks: usize) -> f64 {
        let positions = positions(
            clues,
            CellSet::ALL,
            Effort::thorough(walks),
            &mut Rng::new(1),
        );
        positions
            .iter()
            .map(|position| position.fleets)
            .sum::<f64>()
            / clues.afloat.len() as f64
    }

    /// Tries every position for every ship, and looks at the hits only at the end.
    fn brute_force(clues: &Clues, lengths: &[usize], covered: CellSet) -> usize {
        let Some((&length, rest)) = lengths.split_first() else {
            return usize::from((clues.hits - covered).is_empty());
        };
        let ships = ships_within(clues.room() - clues.rules.berth(covered), length);
        let afloat = ships.filter(|&ship| !(ship - clues.hits).is_empty());
        (afloat.map(|ship| brute_force(clues, rest, covered | ship))).sum()
    }

    #[test]
    fn an_unknown_sea_has_the_known_number_of_fleets() {
        // Twice, for the two ships of three can swap places.
        let known = 2.0 * 1_925_751_392.0;
        assert!((fleets(&Clues::new(Rules::CLASSIC), 100_000) / known - 1.0).abs() < 0.005);
    }

    #[test]
    fn with_enough_walks_the_count_is_exact() {
        for rules in ["classic", "school", "touching", "school,touching"] {
            let (rules, mut with_open_hits) = (rules.parse().unwrap(), 0);
            for seed in 0..150 {
                let (mut sea, mut clues) = (HouseSea::random(rules, seed), Clues::new(rules));
                let mut shooter = Opponent::with_rules(Level::Easy, rules, !seed);
                let is_large = |clues: &Clues| clues.room().len() > 45 || clues.afloat.len() > 3;
                while let Some(shot) = shooter.shot().filter(|_| is_large(&clues)) {
                    let verdict = sea.fire(shot);
                    assert!(match sea.wreck(shot).and_then(|ship| ship.on_the_sea()) {
                        Some(wreck) => clues.note_wreck(shot, wreck),
                        None => clues.note(shot, verdict),
                    });
                    shooter = Opponent::knowing(
                        Level::Easy,
                        clues.clone(),
                        seed + clues.fired().len() as u64,
                    );
                }
                if !clues.afloat.is_empty() {
                    let exact = brute_force(&clues, &clues.afloat, CellSet::NONE);
                    assert_eq!(
                        fleets(&clues, 1 << 30),
                        exact as f64,
                        "{rules}, seed {seed}"
                    );
                    with_open_hits += usize::from(!clues.hits.is_empty());
                }
            }
            assert!(with_open_hits > 3, "{rules}: {with_open_hits}");
        }
    }
}
