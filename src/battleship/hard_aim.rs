//! The hard opponent's aim.
//!
//! The cell that most fleets occupy is the best single shot, and it is what finishes a ship that
//! has been hit. It is not quite the best way to search, so four small leanings, each found by
//! trial, adjust it. The arithmetic is only `+ - * /`, which rounds alike on every platform.

use std::ops::{Index, IndexMut};

use super::cell_set::{CellSet, SIDE};
use super::clues::Clues;
use super::count_fleets::{self, Effort, Position};
use super::{Coord, HouseRule, Rules};
use crate::rng::Rng;

/// The work of one shot, in walks down the tree of fleets.
const WALKS: usize = 3_000;
/// Under house rules a walk is longer, and more of them were not found to save any shots.
const HOUSE_WALKS: usize = 800;
const HOUSE_WALKS_AFTER_A_HIT: usize = 300;
/// A hint is asked for now and then, and can afford steadier figures.
const HINT_WALKS: usize = 12_000;

/// The bonus for a position that no other good shot would cover: it is now or much later.
const LONELY_BONUS: f64 = 0.6;
/// The bonus for a position whose wreck would rule out a whole ring of unknown water.
const CLEARING_BONUS: f64 = 0.38;
/// The bonus for a cell on the lattice that the shortest ship cannot slip through.
const LATTICE_BONUS: f64 = 0.1;
/// The bonus, per ship sunk, for lying along the edge while every wreck lies there: people hide so.
const RIM_BONUS: f64 = 0.05;

/// A figure for each cell of the game's sea.
#[derive(Clone, Debug, Default)]
pub(crate) struct HeatMap([[f64; SIDE]; SIDE]);

impl HeatMap {
    /// The share of the fitting fleets that occupy each cell.
    fn of_odds(clues: &Clues, positions: &[Position]) -> Self {
        // Each fleet was counted once for each of its ships afloat.
        let counted: f64 = positions.iter().map(|position| position.fleets).sum();
        let fleets = counted / clues.afloat.len() as f64;
        let mut odds = Self::default();
        for position in positions {
            let share = position.fleets / fleets;
            position.ship.cells().for_each(|cell| odds[cell] += share);
        }
        odds
    }

    /// The highest figure among these cells.
    pub(crate) fn peak(&self, among: CellSet) -> f64 {
        among.cells().map(|cell| self[cell]).fold(0.0, f64::max)
    }

    fn best(&self, among: CellSet) -> CellSet {
        let peak = self.peak(among);
        among.cells().filter(|&cell| self[cell] == peak).collect()
    }
}

impl Index<Coord> for HeatMap {
    type Output = f64;
    fn index(&self, cell: Coord) -> &f64 {
        &self.0[cell.row()][cell.column()]
    }
}

impl IndexMut<Coord> for HeatMap {
    fn index_mut(&mut self, cell: Coord) -> &mut f64 {
        &mut self.0[cell.row()][cell.column()]
    }
}

/// The chance that each cell holds a ship, if all fleets that fit the clues are equally likely.
pub(crate) fn odds(clues: &Clues, rng: &mut Rng) -> HeatMap {
    HeatMap::of_odds(
        clues,
        &count_fleets::positions(clues, CellSet::ALL, Effort::thorough(HINT_WALKS), rng),
    )
}

/// The best cells to fire at. A ship is afloat, and some fleet fits the clues.
pub(super) fn targets(clues: &Clues, rng: &mut Rng) -> CellSet {
    if clues.hits.is_empty() {
        let positions = count_fleets::positions(clues, CellSet::ALL, effort(clues), rng);
        return search_scores(clues, &positions).best(clues.unknown());
    }
    let mut scores = HeatMap::default();
    for position in count_fleets::positions(clues, clues.hits, effort(clues), rng) {
        let score = position.fleets * rim_factor(clues, position.ship);
        position.ship.cells().for_each(|cell| scores[cell] += score);
    }
    scores.best(clues.beside_hits())
}

fn effort(clues: &Clues) -> Effort {
    Effort::quick(match clues.rules {
        Rules::CLASSIC => WALKS,
        _ if clues.hits.is_empty() => HOUSE_WALKS,
        _ => HOUSE_WALKS_AFTER_A_HIT,
    })
}

fn search_scores(clues: &Clues, positions: &[Position]) -> HeatMap {
    let (odds, unknown) = (HeatMap::of_odds(clues, positions), clues.unknown());
    let peak = odds.peak(unknown);
    let does_clearing_help = clues.afloat.len() > 1 && !clues.rules.has(HouseRule::Touching);
    let mut scores = HeatMap::default();
    for position in positions {
        let (ship, length) = (position.ship, position.length as f64);
        // A wreck rules out at most itself and the water all round: three rows, two cells longer.
        let most_cleared = 3.0 * (length + 2.0);
        let ring = (ship.grown() & unknown).len() as f64 / most_cleared;
        let clearing = if does_clearing_help { ring } else { 0.0 };
        let weight = position.fleets * rim_factor(clues, ship) * (1.0 + CLEARING_BONUS * clearing);
        let along: f64 = ship.cells().map(|cell| odds[cell]).sum();
        for cell in ship.cells() {
            let rivals = (along - odds[cell]) / (length - 1.0).max(1.0) / peak;
            scores[cell] += weight * (1.0 + LONELY_BONUS * (1.0 - rivals));
        }
    }
    for cell in lattice(clues, positions).cells() {
        scores[cell] *= 1.0 + LATTICE_BONUS;
    }
    scores
}

fn rim_factor(clues: &Clues, ship: CellSet) -> f64 {
    let sunk = clues.rules.lengths().len() - clues.afloat.len();
    if ((clues.wrecks | ship) - CellSet::RIM).is_empty() {
        1.0 + RIM_BONUS * sunk as f64
    } else {
        1.0
    }
}

/// The fewest cells, on evenly spaced diagonals, that cross every position of the shortest ship.
/// A ship of one cell slips through any lattice, and is left out.
fn lattice(clues: &Clues, positions: &[Position]) -> CellSet {
    let spacing = (clues.afloat.iter().copied().rfind(|&length| length > 1)).unwrap_or(1);
    let shortest = positions
        .iter()
        .filter(|position| position.length == spacing);
    let open = shortest.fold(CellSet::NONE, |open, position| open | position.ship);
    let diagonals: [fn(Coord) -> usize; 2] = [
        |cell| cell.row() + cell.column(),
        |cell| cell.row() + SIDE - cell.column(),
    ];
    let lattices = diagonals.into_iter().flat_map(|diagonal| {
        (0..spacing).map(move |offset| {
            CellSet::from_iter((open.cells()).filter(|&cell| diagonal(cell) % spacing == offset))
        })
    });
    (lattices.min_by_key(|lattice| lattice.len())).unwrap_or_default()
}
