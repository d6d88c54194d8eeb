//! What a shooter knows of the enemy's sea: the verdicts so far, and what plainly follows from them.
//!
//! The clues come from verdicts alone. They are all that the computer's aim is ever given.

use super::cell_set::{CellSet, Heading};
use super::fleet::ships_within;
use super::{Coord, Rules, Verdict};

#[derive(Clone, Debug)]
pub(crate) struct Clues {
    pub(super) rules: Rules,
    pub(super) misses: CellSet,
    /// Hits on ships that are still afloat.
    pub(super) hits: CellSet,
    pub(super) wrecks: CellSet,
    /// The lengths of the ships afloat, longest first.
    pub(super) afloat: Vec<usize>,
}

impl Clues {
    pub(crate) fn new(rules: Rules) -> Self {
        Self {
            rules: rules.of_one_sea(),
            misses: CellSet::NONE,
            hits: CellSet::NONE,
            wrecks: CellSet::NONE,
            afloat: rules.lengths().to_vec(),
        }
    }

    /// Notes the verdict on a cell not yet fired at. False, with nothing noted, if it is a sinking
    /// that does not point to just one ship.
    pub(crate) fn note(&mut self, cell: Coord, verdict: Verdict) -> bool {
        match verdict {
            Verdict::Water => self.misses |= CellSet::at(cell),
            Verdict::Hit => self.hits |= CellSet::at(cell),
            Verdict::Sunk => match self.sinkable(cell)[..] {
                [wreck] => return self.note_wreck(cell, wreck),
                _ => return false,
            },
        }
        true
    }

    /// Notes that a shot at this cell sank this ship. False, with nothing noted, if it cannot have.
    pub(crate) fn note_wreck(&mut self, cell: Coord, wreck: CellSet) -> bool {
        let ship = self.afloat.iter().position(|&length| length == wreck.len());
        let Some(ship) = ship.filter(|_| self.sinkable(cell).contains(&wreck)) else {
            return false;
        };
        self.afloat.remove(ship);
        self.hits -= wreck;
        self.wrecks |= wreck;
        true
    }

    /// The ships that a shot at this cell could finish. Unless ships may touch, there is one at most.
    pub(super) fn sinkable(&self, cell: Coord) -> Vec<CellSet> {
        let hits = self.hits | CellSet::at(cell);
        let is_apart = |ship| !self.rules.berth(ship).meets(self.wrecks | (hits - ship));
        let ships =
            (self.afloat.chunk_by(PartialEq::eq)).flat_map(|twins| ships_within(hits, twins[0]));
        ships
            .filter(|&ship| ship.has(cell) && is_apart(ship))
            .collect()
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn afloat(&self) -> &[usize] {
        &self.afloat
    }

    /// Whether a ship that has been hit is still afloat.
    pub(crate) fn has_open_hit(&self) -> bool {
        !self.hits.is_empty()
    }

    pub(crate) fn fired(&self) -> CellSet {
        self.misses | self.hits | self.wrecks
    }

    /// The cells that can hold a ship afloat: not missed, and clear of the wrecks.
    pub(super) fn room(&self) -> CellSet {
        !(self.misses | self.rules.berth(self.wrecks))
    }

    /// The cells that are worth a shot, as far as a glance can tell.
    pub(crate) fn unknown(&self) -> CellSet {
        self.room() - self.hits
    }

    /// The cells that would continue a ship that has been hit: the ends of a line of hits, or the
    /// four neighbours of a lone one.
    pub(super) fn leads(&self) -> CellSet {
        let ends = |heading: Heading| {
            let crossing = self.hits.sterns(2, heading.turned());
            (self.hits - crossing.stretched(2, heading.turned())).widened(heading)
        };
        (ends(Heading::Across) | ends(Heading::Down)) - self.fired()
    }

    /// The cells beside a hit. Where ships may touch, a line of hits may cross several, and then
    /// the leads run out.
    pub(super) fn beside_hits(&self) -> CellSet {
        (self.hits.widened(Heading::Across) | self.hits.widened(Heading::Down)) - self.fired()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(shots: &[(&str, Verdict)]) -> Option<Clues> {
        let mut clues = Clues::new(Rules::CLASSIC);
        let note = |&(call, verdict): &(&str, _)| clues.note(call.parse().unwrap(), verdict);
        shots.iter().all(note).then_some(clues)
    }

    fn leads(shots: &[(&str, Verdict)]) -> String {
        let leads = after(shots).unwrap().leads();
        Vec::from_iter(leads.cells().map(|at| at.to_string())).join(" ")
    }

    #[test]
    fn a_second_hit_narrows_the_leads_to_the_ends_of_the_line() {
        let shots = [
            ("c3", Verdict::Hit),
            ("c4", Verdict::Hit),
            ("c5", Verdict::Water),
        ];
        assert_eq!(leads(&shots[..1]), "b3 c2 c4 d3");
        assert_eq!(leads(&shots[..2]), "c2 c5");
        assert_eq!(leads(&shots), "c2");
    }

    #[test]
    fn only_a_straight_ship_of_the_fleet_can_sink() {
        let clues = after(&[("a0", Verdict::Hit), ("a1", Verdict::Sunk)]).unwrap();
        assert_eq!(
            (clues.afloat(), clues.unknown().len()),
            (&[5, 4, 3, 3][..], 94)
        );
        assert!(after(&[("a0", Verdict::Sunk)]).is_none());
        let bent = [
            ("a0", Verdict::Hit),
            ("a1", Verdict::Hit),
            ("b1", Verdict::Sunk),
        ];
        assert!(after(&bent).is_none());
    }
}
