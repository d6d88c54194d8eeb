//! The referee of a game under house rules.
//!
//! A [`Sea`](super::Sea) tells its ships apart by the water between them, as the judge's grid does.
//! This one is given them one by one, so they may touch.

use super::cell_set::CellSet;
use super::{CellState, Coord, Fleet, Rules, Ship, Verdict};
use crate::rng::Rng;

/// A hidden fleet on the game's 10 x 10 sea, under any [`Rules`], and the shots fired at it. It
/// answers as a [`Sea`](super::Sea) does.
///
/// ```
/// use xagua::battleship::{HouseSea, Level, Opponent};
///
/// let rules = "school,touching".parse()?;
/// let mut sea = HouseSea::random(rules, 1);
/// let mut opponent = Opponent::with_rules(Level::Normal, rules, 2);
/// while let Some(shot) = opponent.shot() {
///     let verdict = sea.fire(shot);
///     match sea.wreck(shot) {
///         Some(ship) => opponent.hear_sunk(ship)?,
///         None => opponent.hear(verdict)?,
///     }
/// }
/// assert_eq!(sea.afloat(), 0);
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct HouseSea {
    fleet: Fleet,
    fired: CellSet,
}

impl HouseSea {
    pub(crate) fn new(fleet: Fleet) -> Self {
        let fired = CellSet::NONE;
        Self { fleet, fired }
    }

    /// Any one of the fleets that the rules allow, each as likely as the next.
    pub fn random(rules: Rules, seed: u64) -> Self {
        Self::new(Fleet::random(rules, &mut Rng::new(seed)))
    }

    /// Like [`HouseSea::random`], but with every ship lying along an edge.
    #[cfg(feature = "cli")]
    pub(crate) fn random_on_border(rules: Rules, seed: u64) -> Self {
        Self::new(Fleet::on_border(rules, &mut Rng::new(seed)))
    }

    /// Fires a shot. A cell may be fired at again, which does no new damage, and a shot beyond the
    /// grid falls in the water.
    pub fn fire(&mut self, at: Coord) -> Verdict {
        if !at.is_on_the_sea() {
            return Verdict::Water;
        }
        let before = self.state(at);
        self.fired |= CellSet::at(at);
        match (before, self.state(at)) {
            (CellState::Intact, CellState::Sunk) => Verdict::Sunk,
            (_, CellState::Hit) => Verdict::Hit,
            _ => Verdict::Water,
        }
    }

    /// The ship that lies sunk in this cell, if one does.
    pub fn wreck(&self, at: Coord) -> Option<Ship> {
        let ship = self.ship_at(at).filter(|&ship| self.is_sunk(ship))?;
        Ship::of_cells(ship)
    }

    /// How many ships have not sunk yet.
    pub fn afloat(&self) -> usize {
        let ships = self.fleet.ships().iter();
        ships.filter(|&&ship| !self.is_sunk(ship)).count()
    }

    pub(crate) fn fleet(&self) -> &Fleet {
        &self.fleet
    }

    /// What is in a cell of the grid.
    pub(crate) fn state(&self, at: Coord) -> CellState {
        match (self.ship_at(at), self.fired.has(at)) {
            (None, false) => CellState::Water,
            (None, true) => CellState::Miss,
            (Some(_), false) => CellState::Intact,
            (Some(ship), true) if self.is_sunk(ship) => CellState::Sunk,
            (Some(_), true) => CellState::Hit,
        }
    }

    pub(crate) fn ship_at(&self, at: Coord) -> Option<CellSet> {
        (self.fleet.ships().iter().copied()).find(|ship| at.is_on_the_sea() && ship.has(at))
    }

    fn is_sunk(&self, ship: CellSet) -> bool {
        (ship - self.fired).is_empty()
    }
}

/// The seed of the fleet in one game of a trial, counted from 0.
#[cfg(feature = "cli")]
pub(crate) fn trial_seed(seed: u64, game: u32) -> u64 {
    seed.rotate_left(32) ^ u64::from(game)
}
