//! The game's fleet: straight ships on a 10 x 10 sea, as many and as far apart as the rules say.

use super::cell_set::{CellSet, Heading, SIDE};
use super::{Coord, Rules, Sea};
use crate::rng::Rng;

/// The ship of this length whose stern is at `stern`, pushed back as far as it takes to fit.
pub(crate) fn ship_at(stern: Coord, length: usize, heading: Heading) -> CellSet {
    let stern = match heading {
        Heading::Across => Coord::new(stern.row(), stern.column().min(SIDE - length)),
        Heading::Down => Coord::new(stern.row().min(SIDE - length), stern.column()),
    };
    CellSet::at(stern).stretched(length, heading)
}

/// Every ship of this length that fits in `room`.
pub(super) fn ships_within(room: CellSet, length: usize) -> impl Iterator<Item = CellSet> {
    Heading::of_length(length).flat_map(move |heading| {
        let sterns = room.sterns(length, heading).singles();
        sterns.map(move |stern| stern.stretched(length, heading))
    })
}

/// A fleet, whole or in the making. The ships placed so far always keep the rules.
#[derive(Clone, Debug)]
pub(crate) struct Fleet {
    rules: Rules,
    ships: Vec<CellSet>,
}

impl Fleet {
    /// A fleet with no ship placed yet.
    pub(crate) fn new(rules: Rules) -> Self {
        let ships = Vec::new();
        Self { rules, ships }
    }

    /// Any one of the legal fleets, each as likely as the next.
    pub(crate) fn random(rules: Rules, rng: &mut Rng) -> Self {
        let mut fleet = Self::new(rules);
        fleet.fill(rng);
        fleet
    }

    /// Any one of those that lie wholly along the edges.
    pub(super) fn on_border(rules: Rules, rng: &mut Rng) -> Self {
        let mut fleet = Self::new(rules);
        fleet.fill_within(CellSet::RIM, rng);
        fleet
    }

    pub(crate) fn rules(&self) -> Rules {
        self.rules
    }

    pub(crate) fn ships(&self) -> &[CellSet] {
        &self.ships
    }

    pub(crate) fn cells(&self) -> CellSet {
        (self.ships.iter()).fold(CellSet::NONE, |all, &ship| all | ship)
    }

    /// The length of the ship to place next, unless the fleet is whole.
    pub(crate) fn next_length(&self) -> Option<usize> {
        self.rules.lengths().get(self.ships.len()).copied()
    }

    pub(crate) fn allows(&self, ship: CellSet) -> bool {
        self.next_length() == Some(ship.len()) && !self.cells().meets(self.rules.berth(ship))
    }

    /// Adds the next ship, if the rules allow it there.
    pub(crate) fn place(&mut self, ship: CellSet) -> bool {
        let allowed = self.allows(ship);
        if allowed {
            self.ships.push(ship);
        }
        allowed
    }

    pub(crate) fn take_back(&mut self) -> Option<CellSet> {
        self.ships.pop()
    }

    /// Places the missing ships at random.
    pub(crate) fn fill(&mut self, rng: &mut Rng) {
        self.fill_within(CellSet::ALL, rng);
    }

    /// Any contact starts all the missing ships again: retrying only the one at fault would make
    /// some fleets likelier than others. This ends, as no legal start leaves too little room.
    fn fill_within(&mut self, room: CellSet, rng: &mut Rng) {
        let kept = self.ships.len();
        let lengths = self.rules.lengths().iter();
        let choices =
            Vec::from_iter(lengths.map(|&length| Vec::from_iter(ships_within(room, length))));
        while let Some(choices) = choices.get(self.ships.len()) {
            if !self.place(choices[rng.below(choices.len())]) {
                self.ships.truncate(kept);
            }
        }
    }
}

impl Sea {
    /// The game's sea, with the ships of a classic fleet on these cells.
    pub(super) fn of_cells(ships: CellSet) -> Self {
        let mut sea = Self::with_columns(SIDE);
        for row in 0..SIDE {
            (sea.push_row(&[ships.row(row)])).expect("a fleet's ships are straight and apart");
        }
        sea
    }
}

#[cfg(test)]
mod tests {
    use super::super::{
        clues::Clues,
        count_fleets::{self, Effort},
    };
    use super::*;

    /// A fifth of the longest ship's positions lie on the rim, but they leave more room, so
    /// more fleets have it there. Retrying one ship at a time would give just the fifth.
    #[test]
    fn fleets_are_uniform() {
        let mut rng = Rng::new(1);
        let on_rim = |ship: CellSet| (ship - CellSet::RIM).is_empty();
        let (mut all, mut rim) = (0.0, 0.0);
        for position in count_fleets::positions(
            &Clues::new(Rules::CLASSIC),
            CellSet::ALL,
            Effort::thorough(50_000),
            &mut rng,
        ) {
            if position.length == 5 {
                all += position.fleets;
                rim += if on_rim(position.ship) {
                    position.fleets
                } else {
                    0.0
                };
            }
        }
        let fleets = (0..4_000).map(|_| Fleet::random(Rules::CLASSIC, &mut rng));
        let drawn = fleets.filter(|fleet| on_rim(fleet.ships[0])).count() as f64 / 4_000.0;
        assert!(
            rim / all > 0.25 && (drawn - rim / all).abs() < 0.025,
            "{drawn}"
        );
    }

    #[test]
    fn filling_keeps_the_placed_ships_and_makes_five() {
        let mut rng = Rng::new(2);
        for kept in 0..=5 {
            let mut fleet = Fleet::random(Rules::CLASSIC, &mut rng);
            fleet.ships.truncate(kept);
            let before = fleet.ships.clone();
            fleet.fill(&mut rng);
            assert!(fleet.ships.starts_with(&before));
            assert_eq!(Sea::of_cells(fleet.cells()).ships(), 5);
            assert!(!fleet.place(ship_at(Coord::new(0, 0), 2, Heading::Down)));
        }
    }
}
