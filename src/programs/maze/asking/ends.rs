//! Two clicks: the start, and then the cheese.

use std::collections::HashMap;

use super::super::board::{self, Label, Look};
use super::super::panel;
use super::super::viewport::Viewport;
use super::ROOM;
use super::plate::Plate;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::{Board, Maze, Pos};
use crate::screen::{Attr, Cell, Color, Pad, Point, Screen};
use crate::shell::{Binding, Flow, Keymap, Scroll, Text, theme};
use crate::sound::effect;

/// How many pixels an arrow moves the cross on a picture.
const STRIDE: i32 = 3;
/// As in the editor. The usual one is blue and white, like the walls and the floor.
const CURSOR: Attr = Attr::new(Color::White, Color::Magenta).bright();

#[derive(Clone, Copy)]
enum Action {
    Move((i32, i32)),
    Scroll(Scroll),
    Place,
    Back,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("ask.ends.about"), &[]).needing(Pad::Canvas),
    Binding::each("←↑↓→", Text("ask.move"), |key| {
        key.arrow().map(Action::Move)
    }),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("ask.here"),
        Action::Place,
    ),
    Binding::back(Action::Back),
    Binding::scrolling(Action::Scroll),
]);

pub(super) enum Clicked {
    Cells(Maze),
    Pixels([Pos; 2]),
}

pub(super) struct Ends {
    /// A text's cells. A picture has none yet.
    cells: Option<Cells>,
    /// Where the cursor is on a picture.
    cross: Point,
    /// Where it was when the start was placed.
    start: Option<Point>,
    refusal: Option<Text>,
}

struct Cells {
    maze: Maze,
    marks: HashMap<Pos, char>,
    view: Viewport,
    cursor: Pos,
}

impl Cells {
    fn move_to(&mut self, pos: Pos) {
        if self.maze.contains(pos) {
            self.cursor = pos;
            self.view.follow(pos);
        }
    }

    fn scroll(&mut self, by: Scroll) {
        self.view.scroll(self.view.leap(by));
        self.cursor = self.view.nearest(self.cursor);
    }
}

impl Ends {
    pub(super) fn new(board: &Board) -> Self {
        let cells = board.maze.clone().map(|maze| Cells {
            marks: board.marks.iter().copied().collect(),
            view: Viewport::new(&maze, ROOM),
            cursor: maze.start(),
            maze,
        });
        let cross = ROOM.at(ROOM.width / 2, ROOM.height / 2).corner();
        Self {
            cells,
            cross,
            start: None,
            refusal: None,
        }
    }

    pub(super) fn saying(self, refusal: Text) -> Self {
        Self {
            refusal: Some(refusal),
            ..self
        }
    }

    pub(super) fn event(
        &mut self,
        event: Event,
        plate: Option<&Plate>,
        cx: &mut Context,
    ) -> Flow<Clicked> {
        self.refusal = None;
        let action = KEYS.action(event, cx);
        if matches!((action, event), (None, Event::Click(cell)) if self.aim_at(cell, cx)) {
            return self.place(plate, true, cx);
        }
        let is_at_foot = match &self.cells {
            Some(cells) => cells.cursor.row == cells.maze.height(),
            None => !ROOM.contains(self.cross.offset(0, STRIDE).cell()),
        };
        match (action, &mut self.cells) {
            (Some(Action::Move((0, 1))), _) if is_at_foot => KEYS.focus(cx),
            (Some(Action::Move((columns, rows))), Some(cells)) => {
                let Pos { column, row } = cells.cursor;
                cells.move_to(Pos::new(
                    column.saturating_add_signed(columns),
                    row.saturating_add_signed(rows),
                ));
            }
            (Some(Action::Move((x, y))), None) => {
                let next = self.cross.offset(STRIDE * x, STRIDE * y);
                self.cross = if ROOM.contains(next.cell()) {
                    next
                } else {
                    self.cross
                };
            }
            (Some(Action::Scroll(by)), Some(cells)) => cells.scroll(by),
            (Some(Action::Place), _) => return self.place(plate, false, cx),
            (Some(Action::Back), _) if self.start.take().is_none() => return Flow::Back,
            _ => {}
        }
        Flow::Stay
    }

    /// Whether the click is on the maze.
    fn aim_at(&mut self, cell: Cell, cx: &Context) -> bool {
        if let Some(cells) = &mut self.cells {
            return cells
                .view
                .pos_at(cell)
                .map(|pos| cells.cursor = pos)
                .is_some();
        } else if ROOM.contains(cell) {
            let pointer = cx.pointer().at().filter(|point| point.cell() == cell);
            self.cross = pointer.unwrap_or(cell.corner().offset(4, 4));
        }
        ROOM.contains(cell)
    }

    fn place(&mut self, plate: Option<&Plate>, is_click: bool, cx: &mut Context) -> Flow<Clicked> {
        let Some(cells) = &mut self.cells else {
            return match (self.start.replace(self.cross), plate) {
                (Some(start), Some(plate)) => Flow::Done(Clicked::Pixels(
                    [start, self.cross].map(|it| plate.pixel(it)),
                )),
                _ => Flow::Stay,
            };
        };
        if cells.maze.is_wall(cells.cursor) {
            self.refusal = Some(Text("ask.on-wall"));
            cx.play(effect::REFUSAL);
        } else if self.start.replace(self.cross).is_none() {
            // If the likeliest ends were the wrong way round, the cheese goes where the door was.
            let (was, goal) = (cells.maze.start(), cells.maze.goals()[0]);
            if cells.maze.goals() == [cells.cursor] {
                _ = cells.maze.set_goal(was);
            }
            _ = cells.maze.set_start(cells.cursor);
            cells.move_to(if goal == cells.cursor { was } else { goal });
        } else {
            // Enter on one of several cheeses keeps them all.
            if is_click || !cells.maze.is_goal(cells.cursor) {
                _ = cells.maze.set_goal(cells.cursor);
            }
            return Flow::Done(Clicked::Cells(cells.maze.clone()));
        }
        Flow::Stay
    }

    pub(super) fn tick(&mut self, cx: &Context) {
        if let Some((cells, by)) = self.cells.as_mut().zip(Scroll::of_wheel(cx)) {
            cells.scroll(by);
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        if let Some(Cells {
            maze,
            marks,
            view,
            cursor,
        }) = &self.cells
        {
            let label = |pos: Pos| marks.get(&pos).copied().map(Label::Letter);
            let board = board::Board {
                maze,
                view,
                mouse: None,
            };
            board.draw_labelled(screen, |_| Look::Floor, label);
            screen.tint(view.area_of(*cursor), CURSOR);
        } else {
            Plate::mark(screen, self.cross, theme::BAD);
            self.start
                .into_iter()
                .for_each(|start| Plate::mark(screen, start, theme::GOOD));
        }
        let question = if self.start.is_none() {
            Text("ask.start")
        } else {
            Text("ask.cheese")
        };
        panel::status(screen, self.refusal.unwrap_or(question), theme::ACCENT);
        KEYS.draw(screen);
    }
}
