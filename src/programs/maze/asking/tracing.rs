//! A picture that has no grid, with the red path growing over it.

use super::super::panel;
use super::plate::{PAPER, Plate};
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::{Algorithm, Maze, MazeFile, Moves, Search};
use crate::screen::{Color, Point, Screen};
use crate::shell::{Binding, Flow, Keymap, Text, theme};
use crate::{Error, Result};

/// The longest that the path takes to grow.
const MOST_TICKS: usize = 250;

#[derive(Clone, Copy)]
enum Action {
    Again,
    Correct,
    Cells,
    Back,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("ask.tracing.about"), &[]),
    Binding::new(&[Key::Char('o')], Text("ask.correct"), Action::Correct)
        .help(Text("ask.correct.help")),
    Binding::back(Action::Back),
    Binding::menu(&[Key::Char('r')], Text("ask.again"), Action::Again),
    Binding::menu(&[Key::Char('e')], Text("ask.cells"), Action::Cells),
]);

pub(super) struct Tracing {
    maze: Maze,
    /// Each point of the screen that the path passes, in order.
    points: Vec<Point>,
    shown: usize,
    /// In the picture's pixels.
    length: u64,
}

impl Tracing {
    pub(super) fn new(file: MazeFile, plate: &Plate) -> Result<Self> {
        let search = Search::try_solve(&file.maze, Algorithm::Bfs, Moves::Four)?;
        let found = file.picture.as_ref().zip(search.path());
        let (picture, path) = found.ok_or_else(|| Error::new("no way joins its ends"))?;
        let corners: Vec<Point> = picture
            .trace(path)
            .into_iter()
            .map(|it| plate.point(it))
            .collect();
        let mut points = vec![corners[0]];
        for pair in corners.windows(2) {
            let (x, y) = (pair[1].x - pair[0].x, pair[1].y - pair[0].y);
            let steps = x.abs().max(y.abs());
            points
                .extend((1..=steps).map(|step| pair[0].offset(x * step / steps, y * step / steps)));
        }
        let length = picture.length(path);
        Ok(Self {
            maze: file.maze,
            points,
            shown: 1,
            length,
        })
    }

    /// It is done with the maze, to be opened as cells, or with none if it is to be corrected.
    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow<Option<Maze>> {
        match KEYS.action(event, cx) {
            Some(Action::Again) => self.shown = 1,
            Some(Action::Correct) => return Flow::Done(None),
            Some(Action::Cells) => return Flow::Done(Some(self.maze.clone())),
            Some(Action::Back) => return Flow::Back,
            None => {}
        }
        Flow::Stay
    }

    pub(super) fn tick(&mut self) {
        let stride = self.points.len().div_ceil(MOST_TICKS).max(2);
        self.shown = (self.shown + stride).min(self.points.len());
    }

    pub(super) fn is_busy(&self) -> bool {
        self.shown < self.points.len()
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        let pen = || {
            let square =
                |at: &Point| [(0, 0), (-1, 0), (0, -1), (-1, -1)].map(|(x, y)| at.offset(x, y));
            let all = self.points[..self.shown].iter().flat_map(square);
            all.filter(|point| super::ROOM.contains(point.cell()))
        };
        // A character has one ink, so the walls that share it with the path are drawn faintly.
        for cell in pen().map(Point::cell) {
            let tile = screen.tile(cell);
            let faint = std::array::from_fn(|row| tile[row] & 0x55 << (row % 2));
            screen.set_tile(cell, faint, PAPER.with_ink(Color::Red));
        }
        pen().for_each(|point| screen.plot(point));
        let length = self.length * self.shown as u64 / self.points.len() as u64;
        let attr = if self.is_busy() {
            theme::TEXT
        } else {
            theme::GOOD
        };
        panel::status(screen, Text("ask.length").with(length), attr);
        KEYS.draw(screen);
    }
}
