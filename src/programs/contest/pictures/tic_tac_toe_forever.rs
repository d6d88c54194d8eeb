//! `tic-tac-toe-forever`: the centre lights up, and then the marks are counted side by side.

use super::shapes::{self, Grid, bright};
use super::{CANVAS, Picture};
use crate::Color::{self, Black, Cyan, Magenta, White, Yellow};
use crate::contest::Scanner;
use crate::contest::fault::Result;
use crate::contest::solvers::tic_tac_toe_forever::{Board, CENTRE, Mark};
use crate::shell::{self, Phrase, Text, theme};
use crate::sound::{Effect, effect};
use crate::{Area, Attr, Screen};

const GRID: Grid = Grid {
    area: Area::new(2, CANVAS.row + 2, 15, 15),
    size: 5,
};
const TALLY: Area = Area::new(20, CANVAS.row + 2, 10, 15);
/// The step at which the centre lights up. The marks are counted after it.
const CENTRE_STEP: usize = 1;

struct Game {
    board: Board,
    /// The marks to count, with their cells. With the centre empty there is no need to.
    marks: Vec<(usize, Mark)>,
}

pub(super) fn read(input: &mut Scanner) -> Result<Box<dyn Picture>> {
    let board = Board::read(input)?;
    let cells = board
        .cells
        .iter()
        .enumerate()
        .filter(|_| board.lead().is_some());
    let marks = cells
        .filter_map(|(cell, mark)| Some((cell, (*mark)?)))
        .collect();
    Ok(Box::new(Game { board, marks }))
}

fn look(mark: Mark) -> (char, Color) {
    match mark {
        Mark::Cross => ('X', Cyan),
        Mark::Nought => ('O', Magenta),
    }
}

fn draw_mark(screen: &mut Screen, square: Area, mark: Mark) {
    let (centre, size) = (shapes::centre(square), square.width);
    let (reach, nib) = (size * 5 / 2, size);
    match mark {
        Mark::Nought => shapes::ring(screen, centre, reach + nib / 2 + 1, nib),
        Mark::Cross => {
            for slant in [-reach, reach] {
                let (from, to) = (centre.offset(-reach, -slant), centre.offset(reach, slant));
                shapes::stroke(screen, from, to, nib);
            }
        }
    }
}

impl Picture for Game {
    fn last_step(&self) -> usize {
        CENTRE_STEP + self.marks.len() + 1
    }

    fn pace(&self) -> usize {
        25
    }

    fn draw(&self, step: usize, screen: &mut Screen) {
        let counted = &self.marks[..step.saturating_sub(CENTRE_STEP).min(self.marks.len())];
        for (cell, &mark) in self.board.cells.iter().enumerate() {
            let is_counted = counted.iter().any(|&(other, _)| other == cell);
            let attr = match mark {
                _ if cell == CENTRE && step >= CENTRE_STEP => bright(Black, Yellow),
                Some(mark) if is_counted => bright(Black, look(mark).1),
                _ => Attr::new(Black, White),
            };
            let square = GRID.square(cell);
            screen.fill(square, attr);
            shell::outline(screen, square);
            if let Some(mark) = mark {
                draw_mark(screen, square, mark);
            }
        }
        for (mark, column) in [(Mark::Cross, 0), (Mark::Nought, TALLY.width / 2)] {
            let attr = theme::STRONG.with_ink(look(mark).1);
            let count = counted.iter().filter(|&&(_, other)| other == mark).count() as i32;
            let part = |row, height| Area::new(TALLY.column + column, TALLY.row + row, 4, height);
            screen.fill(part(0, 4), attr);
            draw_mark(screen, part(0, 4), mark);
            for row in 0..count {
                let bar = part(TALLY.height - 3 - row, 1);
                screen.fill(bar, attr);
                shapes::block(screen, bar.at(0, 0).corner(), bar.width * 8, 6);
            }
            shapes::headline(screen, part(TALLY.height - 2, 2), &count.to_string(), attr);
        }
    }

    fn caption(&self, step: usize) -> Phrase {
        let owner = self.board.cells[CENTRE].map(|mark| look(mark).0);
        match (step, owner.zip(self.board.lead())) {
            (0, _) => Text("contest.tic-tac-toe.question").into(),
            (_, None) => Text("contest.tic-tac-toe.empty").into(),
            (CENTRE_STEP, Some((owner, _))) => Text("contest.tic-tac-toe.opener").with(owner),
            _ if step < self.last_step() => Text("contest.tic-tac-toe.count").into(),
            (_, Some((owner, lead))) => {
                let standing = match lead {
                    0 => Text("contest.tic-tac-toe.level"),
                    ..0 => Text("contest.tic-tac-toe.behind"),
                    _ if self.board.opener().is_some() => Text("contest.tic-tac-toe.ahead"),
                    _ => Text("contest.tic-tac-toe.too-far-ahead"),
                };
                standing.with(owner).with(lead.abs())
            }
        }
    }

    fn answer(&self) -> Option<String> {
        Some(self.board.answer().to_owned())
    }

    fn finale(&self) -> Effect {
        effect::finale(self.board.opener().is_some())
    }
}
