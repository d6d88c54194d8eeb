//! The pairs of ends that a question offers.

use super::{COUNTINGS, Layout, Spot};
use crate::maze::read::notes::Notes;
use crate::maze::{EndSource, Pos};

/// How many pairs of ends a question offers.
const MOST_WAYS: usize = 6;

impl Layout {
    /// Every pair of ends that something speaks for, the likeliest first.
    pub(super) fn ways(&self, known: &[Spot; 2], notes: &Notes) -> Vec<[Spot; 2]> {
        let (spots, corners) = (self.spots(known, notes), self.corners());
        let mut ways = self.numbered_ways(notes);
        ways.extend(singly(&known[0]).map(|start| [start, known[1].clone()]));
        ways.extend(pairs_of(&spots));
        ways.truncate(99);
        let is_marked = |end: &Spot| end.source == EndSource::Mark && !end.cells.is_empty();
        if !known.iter().all(is_marked) {
            for spot in spots.iter().take(2) {
                ways.push([corners[0].clone(), spot.clone()]);
                ways.push([spot.clone(), corners[1].clone()]);
            }
            ways.push(corners);
        }

        let mut seen = Vec::new();
        ways.retain(|way| {
            let cells = way.each_ref().map(|end| end.cells.clone());
            let fits = |end: usize| {
                let is_open = cells[end].first().is_some_and(|&it| !self.maze.is_wall(it));
                is_open && (known[end].source != EndSource::Given || known[end].cells == cells[end])
            };
            let is_new = fits(0) && fits(1) && cells[0] != cells[1] && !seen.contains(&cells);
            seen.push(cells);
            is_new
        });
        ways.truncate(MOST_WAYS);
        ways
    }

    /// The stated ends, and then the first two loose pairs of numbers.
    fn numbered_ways(&self, notes: &Notes) -> Vec<[Spot; 2]> {
        let mut ways = self.stated(notes);
        if let Some(pairs) = notes.pairs.first_chunk::<2>() {
            ways.extend(COUNTINGS.map(|way| pairs.map(|pair| self.cell(pair, way))));
        }
        ways.into_iter().map(|way| way.map(numbered)).collect()
    }

    /// Each cell that could be either end.
    fn spots(&self, known: &[Spot; 2], notes: &Notes) -> Vec<Spot> {
        let [marks, gaps] = self.spare(&[&known[0].cells[..], &known[1].cells].concat());
        let each_way = |&pair| COUNTINGS.map(move |way| numbered(self.cell(pair, way)));
        let loose = notes.pairs.iter().take(1).flat_map(each_way);
        let likelier = singly(&known[0]).chain(marks).chain(loose).take(9);
        let others = singly(&known[1]).chain(gaps.into_iter().take(4));
        likelier.chain(others).collect()
    }

    /// The customary ends, or the corners inside a ring of walls.
    fn corners(&self) -> [Spot; 2] {
        if !self.maze.is_wall(Pos::new(1, 1)) {
            return self.customary();
        }
        let last = Pos::new(self.maze.width - 1, self.maze.height - 1);
        [Pos::new(2, 2), last].map(|pos| Spot::new([pos], EndSource::Corner, ""))
    }
}

fn numbered(cell: Option<Pos>) -> Spot {
    Spot::new(cell, EndSource::Numbers, "")
}

/// The first few of its cells, each as a spot of its own.
fn singly(spot: &Spot) -> impl Iterator<Item = Spot> {
    let cells = spot.cells.iter().take(4);
    cells.map(|&pos| Spot::new([pos], spot.source, &spot.name))
}

/// Pairs of the earlier spots come first. A pair with a mark is offered both ways round.
fn pairs_of(spots: &[Spot]) -> impl Iterator<Item = [Spot; 2]> {
    let all = (0..spots.len()).flat_map(|a| (0..spots.len()).map(move |b| (a, b)));
    let mut pairs: Vec<(usize, usize)> = all.collect();
    pairs.retain(|&(a, b)| a < b || [a, b].iter().any(|&it| spots[it].source == EndSource::Mark));
    pairs.sort_by_key(|&(a, b)| (a.max(b), spots[b].precedes(&spots[a])));
    let pair = |(a, b): (usize, usize)| [spots[a].clone(), spots[b].clone()];
    pairs.into_iter().map(pair)
}
