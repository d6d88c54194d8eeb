//! `treasure-hunt`: the maze engine's search spreads from the robot like a wave, and then the robot
//! walks the red path.

use super::shapes::{Grid, bright};
use super::{BAND, CANVAS, Notice, Picture};
use crate::Color::{Black, Blue, Cyan, Green, Magenta, Red, White, Yellow};
use crate::contest::Scanner;
use crate::contest::fault::Result;
use crate::contest::solvers::treasure_hunt::Island;
use crate::maze::Pos;
use crate::shell::{Phrase, Text};
use crate::sound::{Effect, effect};
use crate::{Area, Attr, Screen};

/// The tallest islands need the caption's rows as well, so their caption goes at the side.
const TALL_CANVAS: Area = Area::new(0, CANVAS.row, 22, CANVAS.height + BAND.height);
const SIDE_BAND: Area = Area::new(22, BAND.row - 3, 10, BAND.height + 3);

struct Hunt {
    island: Island,
    grid: Grid,
    room: Area,
    /// The cells that the search visited, by their distance from the robot.
    waves: Vec<Vec<Pos>>,
    /// Empty if there is none.
    path: Vec<Pos>,
}

pub(super) fn read(input: &mut Scanner) -> Result<Box<dyn Picture>> {
    let island = Island::read(input)?;
    let (columns, rows) = (island.0.width() as usize, island.0.height() as usize);
    let fit = |room| Some((Grid::fit(room, columns, rows, 2)?, room));
    let Some((grid, room)) = fit(CANVAS).or(fit(TALL_CANVAS)) else {
        return Ok(Notice::too_large(
            Text("contest.treasure.too-large"),
            island.answer(),
        ));
    };
    let mut search = island.search();
    let mut waves = vec![vec![island.0.start()]];
    while !search.is_finished() {
        let before = search.position();
        search.step(1);
        let cell = search.position();
        if cell != before {
            let parent = cell.step(search.arrival(cell).opposite());
            match waves.last_mut() {
                Some(wave) if !wave.contains(&parent) => wave.push(cell),
                _ => waves.push(vec![cell]),
            }
        }
    }
    let path = search
        .path()
        .map_or(Vec::new(), |path| path.cells().collect());
    Ok(Box::new(Hunt {
        island,
        grid,
        room,
        waves,
        path,
    }))
}

impl Hunt {
    /// Draws a tile in the size that the grid has.
    fn put(&self, screen: &mut Screen, cell: Pos, tile: &str, attr: Attr) {
        let square = self
            .grid
            .at(cell.column as usize - 1, cell.row as usize - 1);
        screen.sprite(square.at(0, 0), &format!("{tile}-{}", self.grid.size), attr);
    }

    /// The part of the path that the robot has covered.
    fn walked(&self, step: usize) -> &[Pos] {
        let cells = (step + 1).saturating_sub(self.waves.len());
        &self.path[..cells.min(self.path.len())]
    }
}

impl Picture for Hunt {
    fn last_step(&self) -> usize {
        self.waves.len() + self.path.len().saturating_sub(1)
    }

    fn pace(&self) -> usize {
        8
    }

    fn draw(&self, step: usize, screen: &mut Screen) {
        let maze = &self.island.0;
        let sea = Area {
            width: CANVAS.width,
            ..self.room
        };
        screen.fill(sea, bright(Cyan, Blue));
        for cell in sea
            .cells()
            .filter(|cell| (cell.column + 2 * cell.row) % 5 == 0)
        {
            screen.sprite(cell, "ripple", bright(Cyan, Blue));
        }
        for row in 1..=maze.height() {
            for cell in (1..=maze.width()).map(|column| Pos::new(column, row)) {
                if maze.is_wall(cell) {
                    self.put(screen, cell, "palm", Attr::new(Black, Green))
                } else {
                    self.put(screen, cell, "sand", bright(Black, Yellow))
                }
            }
        }
        for (distance, wave) in self.waves.iter().enumerate().take(step + 1) {
            let attr = if distance == step {
                bright(Blue, White)
            } else {
                Attr::new(Black, Yellow)
            };
            wave.iter()
                .for_each(|&cell| self.put(screen, cell, "wave", attr));
        }
        self.put(screen, maze.goals()[0], "chest", bright(White, Magenta));
        let walked = self.walked(step);
        for &cell in walked {
            self.put(screen, cell, "step", bright(Yellow, Red));
        }
        match walked.last() {
            None => self.put(screen, maze.start(), "robot", bright(Black, Cyan)),
            Some(&cell) if maze.is_goal(cell) => {
                self.put(screen, cell, "chest", bright(Yellow, Red).flashing());
                if let [.., beside, _] = *walked {
                    self.put(screen, beside, "robot", bright(White, Red));
                }
            }
            Some(&cell) => self.put(screen, cell, "robot", bright(White, Red)),
        }
    }

    fn caption(&self, step: usize) -> Phrase {
        match self.path.len().checked_sub(1) {
            _ if step == 0 => Text("contest.treasure.search").into(),
            _ if step < self.waves.len() => Text("contest.treasure.wave").with(step),
            Some(moves) => Text("contest.treasure.path").with(moves),
            None => Text("contest.treasure.none").into(),
        }
    }

    fn answer(&self) -> Option<String> {
        Some(self.island.answer().to_owned())
    }

    fn band(&self) -> Area {
        if self.room == CANVAS { BAND } else { SIDE_BAND }
    }

    fn finale(&self) -> Effect {
        effect::finale(!self.path.is_empty())
    }
}
