//! The hard opponent's aim.
//!
//! The cell that most fleets occupy is the best single shot, and it is what finishes a ship that
//! has been hit. It is not quite the best way to search, so four small leanings, each found by
//! trial, adjust it. The arithmetic is only `+ - * /`, which rounds alike on every platform.

use std::ops::{Index, IndexMut};

use super::Coord;
use super::census::{self, Berth};
use super::chart::Chart;
use super::fleet::LENGTHS;
use super::squares::{SIDE, Squares};
use crate::rng::Rng;

/// The work of one shot, in walks down the tree of fleets.
const WALKS: usize = 3_000;
/// A hint is asked for now and then, and can afford steadier figures.
const HINT_WALKS: usize = 12_000;

/// The bonus for a berth that no other good shot would cover: it is now or much later.
const AWKWARD_BONUS: f64 = 0.6;
/// The bonus for a berth whose wreck would rule out a whole ring of unknown water.
const CLEARING_BONUS: f64 = 0.38;
/// The bonus for a cell on the lattice that the shortest ship cannot slip through.
const LATTICE_BONUS: f64 = 0.1;
/// The bonus, per ship sunk, for berths along the edge while every wreck lies there: people hide so.
const RIM_BONUS: f64 = 0.05;

/// A figure for each cell of the game's sea.
#[derive(Clone, Debug, Default)]
pub(crate) struct Map([[f64; SIDE]; SIDE]);

impl Map {
    /// The share of the fitting fleets that occupy each cell.
    fn of_odds(chart: &Chart, berths: &[Berth]) -> Self {
        // Each fleet was counted once for each of its ships afloat.
        let counted: f64 = berths.iter().map(|berth| berth.fleets).sum();
        let fleets = counted / chart.afloat.len() as f64;
        let mut odds = Self::default();
        for berth in berths {
            let share = berth.fleets / fleets;
            berth.ship.cells().for_each(|cell| odds[cell] += share);
        }
        odds
    }

    /// The highest figure among these cells.
    pub(crate) fn peak(&self, among: Squares) -> f64 {
        among.cells().map(|cell| self[cell]).fold(0.0, f64::max)
    }

    fn best(&self, among: Squares) -> Squares {
        let peak = self.peak(among);
        among.cells().filter(|&cell| self[cell] == peak).collect()
    }
}

impl Index<Coord> for Map {
    type Output = f64;
    fn index(&self, cell: Coord) -> &f64 {
        &self.0[cell.row()][cell.column()]
    }
}

impl IndexMut<Coord> for Map {
    fn index_mut(&mut self, cell: Coord) -> &mut f64 {
        &mut self.0[cell.row()][cell.column()]
    }
}

/// The chance that each cell holds a ship, if all fleets that fit the chart are equally likely.
pub(crate) fn odds(chart: &Chart, rng: &mut Rng) -> Map {
    Map::of_odds(chart, &census::berths(chart, Squares::ALL, HINT_WALKS, rng))
}

/// The best cells to fire at. The chart has a ship afloat, and some fleet fits it.
pub(super) fn targets(chart: &Chart, rng: &mut Rng) -> Squares {
    if chart.hits.is_empty() {
        let berths = census::berths(chart, Squares::ALL, WALKS, rng);
        return search_scores(chart, &berths).best(chart.unknown());
    }
    let mut scores = Map::default();
    for berth in census::berths(chart, chart.hits, WALKS, rng) {
        let score = berth.fleets * rim_factor(chart, berth.ship);
        berth.ship.cells().for_each(|cell| scores[cell] += score);
    }
    scores.best(chart.leads())
}

fn search_scores(chart: &Chart, berths: &[Berth]) -> Map {
    let (odds, unknown) = (Map::of_odds(chart, berths), chart.unknown());
    let peak = odds.peak(unknown);
    let mut scores = Map::default();
    for berth in berths {
        let (ship, length) = (berth.ship, berth.length as f64);
        // A wreck rules out at most itself and the water all round: three rows, two cells longer.
        let most_cleared = 3.0 * (length + 2.0);
        let ring = (ship.grown() & unknown).len() as f64 / most_cleared;
        let clearing = if chart.afloat.len() > 1 { ring } else { 0.0 };
        let weight = berth.fleets * rim_factor(chart, ship) * (1.0 + CLEARING_BONUS * clearing);
        let along: f64 = ship.cells().map(|cell| odds[cell]).sum();
        for cell in ship.cells() {
            let rivals = (along - odds[cell]) / (length - 1.0) / peak;
            scores[cell] += weight * (1.0 + AWKWARD_BONUS * (1.0 - rivals));
        }
    }
    for cell in lattice(chart, berths).cells() {
        scores[cell] *= 1.0 + LATTICE_BONUS;
    }
    scores
}

fn rim_factor(chart: &Chart, ship: Squares) -> f64 {
    let sunk = LENGTHS.len() - chart.afloat.len();
    match ((chart.wrecks | ship) - Squares::RIM).is_empty() {
        true => 1.0 + RIM_BONUS * sunk as f64,
        false => 1.0,
    }
}

/// The fewest cells, on evenly spaced diagonals, that cross every berth of the shortest ship.
fn lattice(chart: &Chart, berths: &[Berth]) -> Squares {
    let spacing = chart.afloat.last().copied().unwrap_or(1);
    let shortest = berths.iter().filter(|berth| berth.length == spacing);
    let open = shortest.fold(Squares::NONE, |open, berth| open | berth.ship);
    let diagonals: [fn(Coord) -> usize; 2] = [
        |cell| cell.row() + cell.column(),
        |cell| cell.row() + SIDE - cell.column(),
    ];
    let lattices = diagonals.into_iter().flat_map(|diagonal| {
        (0..spacing).map(move |offset| {
            Squares::from_iter((open.cells()).filter(|&cell| diagonal(cell) % spacing == offset))
        })
    });
    (lattices.min_by_key(|lattice| lattice.len())).unwrap_or_default()
}
