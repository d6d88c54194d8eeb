//! What a shooter knows of the enemy's sea: the verdicts so far, and what plainly follows from them.
//!
//! The clues come from verdicts alone. They are all that the computer's aim is ever given.

use super::cell_set::{CellSet, Heading};
use super::fleet::{LENGTHS, ships_within};
use super::{Coord, Verdict};

#[derive(Clone, Debug)]
pub(crate) struct Clues {
    pub(super) misses: CellSet,
    /// Hits on ships that are still afloat.
    pub(super) hits: CellSet,
    pub(super) wrecks: CellSet,
    /// The lengths of the ships afloat, longest first.
    pub(super) afloat: Vec<usize>,
}

impl Default for Clues {
    fn default() -> Self {
        Self {
            misses: CellSet::NONE,
            hits: CellSet::NONE,
            wrecks: CellSet::NONE,
            afloat: LENGTHS.to_vec(),
        }
    }
}

impl Clues {
    /// Notes the verdict on a cell not yet fired at. False, with nothing noted, if it sinks
    /// something that is not one of the ships afloat.
    pub(crate) fn note(&mut self, cell: Coord, verdict: Verdict) -> bool {
        let cell = CellSet::at(cell);
        match verdict {
            Verdict::Water => self.misses |= cell,
            Verdict::Hit => self.hits |= cell,
            Verdict::Sunk => {
                let hits = self.hits | cell;
                let wreck = (0..LENGTHS[0]).fold(cell, |wreck, _| wreck.grown() & hits);
                let is_wreck = |&length: &usize| ships_within(wreck, length).eq([wreck]);
                let ship = self.afloat.iter().position(is_wreck);
                let Some(ship) = ship.filter(|_| !wreck.meets(self.wrecks.grown())) else {
                    return false;
                };
                self.afloat.remove(ship);
                self.hits -= wreck;
                self.wrecks |= wreck;
            }
        }
        true
    }

    pub(crate) fn afloat(&self) -> &[usize] {
        &self.afloat
    }

    pub(crate) fn fired(&self) -> CellSet {
        self.misses | self.hits | self.wrecks
    }

    /// The cells that can hold a ship afloat: not missed, and not in or around a wreck.
    pub(super) fn room(&self) -> CellSet {
        !(self.misses | self.wrecks.grown())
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
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(shots: &[(&str, Verdict)]) -> Option<Clues> {
        let mut clues = Clues::default();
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
