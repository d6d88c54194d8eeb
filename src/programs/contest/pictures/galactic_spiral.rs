//! `galactic-spiral`: the spiral turns yellow cell by cell, beside its running sum.

use super::shapes::{self, Grid, bright};
use super::{CANVAS, Notice, Picture};
use crate::Color::{Black, Blue, Cyan, White, Yellow};
use crate::contest::Scanner;
use crate::contest::solvers::galactic_spiral::Sky;
use crate::rng::Rng;
use crate::ui::{self, theme};
use crate::{Area, Attr, Result, Screen};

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
        None => Notice::too_large("17 rows", sky.answer()),
    })
}

impl Spiral {
    fn visited(&self, step: usize) -> &[(usize, i64)] {
        &self.visits[..step.min(self.visits.len())]
    }

    /// The arrow and the name of the move that reached the latest cell.
    fn heading(&self, step: usize) -> Option<(&'static str, &'static str)> {
        let &[.., (from, _), (to, _)] = self.visited(step) else {
            return None;
        };
        Some(match (to > from, to.abs_diff(from) == 1) {
            (false, false) => ("↑", "Up"),
            (true, true) => ("→", "Right"),
            (true, false) => ("↓", "Down"),
            (false, true) => ("←", "Left"),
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
        ui::centered(screen, row(2), "STARS", theme::HEADING);
        shapes::headline(screen, row(4), &sum.to_string(), theme::ACCENT);
        ui::centered(screen, row(8), "CELLS", theme::HEADING);
        shapes::headline(screen, row(10), &visited.len().to_string(), theme::STRONG);
        if let Some((arrow, _)) = self.heading(step) {
            shapes::headline(screen, row(14), arrow, theme::GOOD);
        }
    }

    fn caption(&self, step: usize) -> String {
        let Some(&(index, sum)) = self.visited(step).last() else {
            return "Each arm is one cell longer".to_owned();
        };
        let stars = self.sky.stars[index];
        match self.heading(step) {
            _ if step == self.last_step() => "The next step leaves the grid".to_owned(),
            Some((_, way)) => format!("{way}: {} + {stars} = {sum}", sum - stars),
            None => format!("Start on the centre: {stars}"),
        }
    }

    fn answer(&self) -> Option<String> {
        Some(self.sky.answer())
    }
}
