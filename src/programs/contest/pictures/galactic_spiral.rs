//! `galactic-spiral`: the spiral turns yellow cell by cell, beside its running sum.

use super::shapes::{self, Grid, bright};
use super::{CANVAS, Notice, Picture};
use crate::Color::{Black, Blue, Cyan, White, Yellow};
use crate::contest::Scanner;
use crate::contest::fault::Result;
use crate::contest::solvers::galactic_spiral::Sky;
use crate::rng::Rng;
use crate::shell::{self, Phrase, Text, theme};
use crate::{Area, Attr, Screen};

const SKY: Area = Area::new(1, CANVAS.row, CANVAS.height, CANVAS.height);
const PANEL: Area = Area::new(20, CANVAS.row, 12, CANVAS.height);
const BACKGROUND_STARS: usize = 90;

struct Spiral {
    sky: Sky,
    grid: Grid,
    /// Each cell on the way, with the sum so far.
    visits: Vec<(usize, i64)>,
}

pub(super) fn read(input: &mut Scanner) -> Result<Box<dyn Picture>> {
    let sky = Sky::read(input)?;
    let visits = sky.spiral().collect();
    Ok(match Grid::fit(SKY, sky.side, sky.side, 4) {
        Some(grid) => Box::new(Spiral { sky, grid, visits }),
        None => Notice::too_large(Text("contest.spiral.too-large"), sky.answer()),
    })
}

impl Spiral {
    fn visited(&self, step: usize) -> &[(usize, i64)] {
        &self.visits[..step.min(self.visits.len())]
    }

    /// The arrow and the caption of the move that reached the latest cell.
    fn heading(&self, step: usize) -> Option<(&'static str, Text)> {
        let &[.., (from, _), (to, _)] = self.visited(step) else {
            return None;
        };
        Some(match (to > from, to.abs_diff(from) == 1) {
            (false, false) => ("↑", Text("contest.spiral.up")),
            (true, true) => ("→", Text("contest.spiral.right")),
            (true, false) => ("↓", Text("contest.spiral.down")),
            (false, true) => ("←", Text("contest.spiral.left")),
        })
    }
}

impl Picture for Spiral {
    fn last_step(&self) -> usize {
        self.visits.len() + 1
    }

    fn pace(&self) -> usize {
        8
    }

    fn draw(&self, step: usize, screen: &mut Screen) {
        let mut rng = Rng::new(0);
        for _ in 0..BACKGROUND_STARS {
            let (x, y) = (
                rng.below(CANVAS.width as usize * 8),
                rng.below(CANVAS.height as usize * 8),
            );
            screen.plot(CANVAS.at(0, 0).corner().offset(x as i32, y as i32));
        }
        let widest = shapes::widest(&self.sky.stars);
        for (index, stars) in self.sky.stars.iter().enumerate() {
            let night = if index % 2 == 0 {
                bright(Cyan, Blue)
            } else {
                Attr::new(Cyan, Blue)
            };
            shapes::number(screen, self.grid.square(index), stars, widest, night);
        }
        let visited = self.visited(step);
        for (&(index, _), order) in visited.iter().zip(1..) {
            let paper = if order == step { White } else { Yellow };
            screen.tint(self.grid.square(index), bright(Black, paper));
        }

        let row = |offset| Area {
            row: PANEL.row + offset,
            ..PANEL
        };
        let sum = visited.last().map_or(0, |&(_, sum)| sum);
        shell::centered(screen, row(2), Text("contest.spiral.stars"), theme::HEADING);
        shapes::headline(screen, row(4), &sum.to_string(), theme::ACCENT);
        shell::centered(screen, row(8), Text("contest.spiral.cells"), theme::HEADING);
        shapes::headline(screen, row(10), &visited.len().to_string(), theme::STRONG);
        if let Some((arrow, _)) = self.heading(step) {
            shapes::headline(screen, row(14), arrow, theme::GOOD);
        }
    }

    fn caption(&self, step: usize) -> Phrase {
        let Some(&(index, sum)) = self.visited(step).last() else {
            return Text("contest.spiral.arms").into();
        };
        let stars = self.sky.stars[index];
        match self.heading(step) {
            _ if step == self.last_step() => Text("contest.spiral.leaves").into(),
            Some((_, text)) => text.with(sum - stars).with(stars).with(sum),
            None => Text("contest.spiral.start").with(stars),
        }
    }

    fn answer(&self) -> Option<String> {
        Some(self.sky.answer())
    }
}
