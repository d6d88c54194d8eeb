//! The editor: a cursor over the maze.

use super::board::{Board, Look};
use super::minimap::Sketch;
use super::panel::{self, BOARD, NO_MEMORY, Panel};
use super::stroke::Stroke;
use super::viewport::Viewport;
use crate::input::{Button, Event, Key};
use crate::machine::Context;
use crate::maze::{EditedMaze, Maze, Pos};
use crate::screen::{Attr, Color, Pad, Screen};
use crate::shell::{self, Binding, Flow, Keymap, Notice, Phrase, Prompt, Scroll, Text, theme};
use crate::sound::effect;

#[derive(Clone, Copy)]
enum Action {
    Move((i32, i32)),
    Change(Change),
    Scroll(Scroll),
    Resize,
    Ask(Errand),
    Back,
}

/// What the editor leaves to the workshop.
#[derive(Clone, Copy)]
pub(super) enum Errand {
    Solve,
    SaveAs,
    Save,
    Load,
}

#[derive(Clone, Copy)]
enum Change {
    Wall,
    Start,
    Goal,
    Clear,
    Undo,
}

const fn change(keys: &'static [Key], words: Text, change: Change) -> Binding<Action> {
    Binding::menu(keys, words, Action::Change(change))
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::about(Text("maze.editor.about"), &[]).needing(Pad::Canvas),
    Binding::each("←↑↓→", Text("maze.move.help"), |key| {
        key.arrow().map(Action::Move)
    })
    .unlisted(),
    Binding::new(
        &[Key::Enter, Key::Char(' ')],
        Text("maze.wall"),
        Action::Change(Change::Wall),
    )
    .help(Text("maze.wall.help")),
    Binding::new(
        &[Key::Char('f')],
        Text("maze.solve"),
        Action::Ask(Errand::Solve),
    )
    .help(Text("maze.solve.help")),
    Binding::new(&[Key::Save], Text("maze.write"), Action::Ask(Errand::Save))
        .help(Text("maze.write.help")),
    Binding::back(Action::Back),
    change(
        &[Key::Char('u'), Key::Backspace, Key::Undo],
        Text("maze.undo.help"),
        Change::Undo,
    ),
    change(&[Key::Char('s')], Text("maze.start.help"), Change::Start),
    change(&[Key::Char('g')], Text("maze.goal.help"), Change::Goal),
    change(&[Key::Char('c')], Text("maze.clear.help"), Change::Clear),
    Binding::menu(&[Key::Char('z')], Text("maze.size.help"), Action::Resize),
    Binding::menu(
        &[Key::Char('w')],
        Text("maze.save.as.help"),
        Action::Ask(Errand::SaveAs),
    ),
    Binding::menu(
        &[Key::Char('l')],
        Text("maze.load.help"),
        Action::Ask(Errand::Load),
    ),
    Binding::scrolling(Action::Scroll),
    Binding::mouse(Text("mouse.click"), Text("maze.wall.help")),
    Binding::mouse(Text("maze.drag"), Text("maze.drag.help")),
]);

pub(super) struct Editor {
    view: Viewport,
    cursor: Pos,
    question: Option<Question>,
    refusal: Option<Text>,
    stroke: Option<Stroke>,
}

enum Question {
    Size(Prompt),
    NotResized(Notice),
}

impl Editor {
    pub(super) fn new(maze: &Maze) -> Self {
        Self {
            view: Viewport::new(maze, BOARD),
            cursor: maze.start(),
            question: None,
            refusal: None,
            stroke: None,
        }
    }

    pub(super) fn event(
        &mut self,
        event: Event,
        edited: &mut EditedMaze,
        cx: &mut Context,
    ) -> Flow<Errand> {
        (self.refusal, self.stroke) = (None, None);
        if let Some(question) = self.question.take() {
            self.question = self.answer(question, event, edited, cx);
            return Flow::Stay;
        }
        match KEYS.action(event, cx).or_else(|| self.click(event, cx)) {
            None => {}
            Some(Action::Move((0, 1))) if self.cursor.row == edited.maze().height() => {
                KEYS.focus(cx)
            }
            Some(Action::Move(by)) => {
                self.move_cursor(by);
                self.view.follow(self.cursor);
            }
            Some(Action::Scroll(by)) => self.scroll(by),
            Some(Action::Change(change)) => {
                if let Err(refusal) = self.change(change, edited) {
                    (self.refusal, self.stroke) = (Some(refusal), None);
                    cx.play(effect::REFUSAL);
                }
            }
            Some(Action::Resize) => {
                let prompt = Prompt::new(Text("maze.size.ask"), size(edited.maze()));
                self.question = Some(Question::Size(prompt));
            }
            Some(Action::Ask(errand)) => return Flow::Done(errand),
            Some(Action::Back) => return Flow::Back,
        }
        self.fit(edited.maze());
        Flow::Stay
    }

    /// Follows a drag, and the wheel.
    pub(super) fn tick(&mut self, edited: &mut EditedMaze, cx: &Context) {
        let pointer = cx.pointer();
        if let (Some(stroke), Some(at)) = (&mut self.stroke, pointer.at()) {
            let end = stroke.draw_to(at.cell(), &self.view, edited);
            self.cursor = end.unwrap_or(self.cursor);
        }
        self.stroke.take_if(|_| !pointer.is_held(Button::Left));
        if let Some(by) = Scroll::of_wheel(cx).filter(|_| self.question.is_none()) {
            self.stroke = None;
            self.scroll(by);
        }
    }

    fn move_cursor(&mut self, (columns, rows): (i32, i32)) {
        self.cursor.column = self.cursor.column.saturating_add_signed(columns);
        self.cursor.row = self.cursor.row.saturating_add_signed(rows);
    }

    /// The cursor goes along.
    fn scroll(&mut self, by: Scroll) {
        let by = self.view.leap(by);
        self.view.scroll(by);
        self.move_cursor(by);
        self.cursor = self.view.nearest(self.cursor);
    }

    /// A click on the board brings the cursor there, builds or clears, and may start a drag.
    fn click(&mut self, event: Event, cx: &Context) -> Option<Action> {
        let Event::Click(cell) = event else {
            return None;
        };
        self.cursor = self.view.pos_at(cell)?;
        let is_held = cx.pointer().is_held(Button::Left);
        self.stroke = is_held.then(|| Stroke::new(self.cursor, cell));
        Some(Action::Change(Change::Wall))
    }

    fn change(&self, change: Change, edited: &mut EditedMaze) -> Result<(), Text> {
        let (changed, refusal) = match change {
            Change::Wall => (edited.toggle(self.cursor), Text("maze.no-wall")),
            Change::Start => (edited.move_start(self.cursor), Text("maze.no-start")),
            Change::Goal => (edited.move_goal(self.cursor), Text("maze.no-goal")),
            Change::Clear => (edited.clear(), NO_MEMORY),
            Change::Undo => (edited.undo(), Text("maze.no-undo")),
        };
        changed.or(Err(refusal))
    }

    /// Keeps the cursor on the board, and the view right for the maze's size.
    fn fit(&mut self, maze: &Maze) {
        self.cursor.column = self.cursor.column.clamp(1, maze.width());
        self.cursor.row = self.cursor.row.clamp(1, maze.height());
        if !self.view.is_for(maze) {
            self.view = Viewport::new(maze, BOARD);
            self.view.follow(self.cursor);
        }
    }

    /// Returns the question that is open afterwards.
    fn answer(
        &mut self,
        mut question: Question,
        event: Event,
        edited: &mut EditedMaze,
        cx: &mut Context,
    ) -> Option<Question> {
        match &mut question {
            Question::Size(prompt) => match prompt.event(event, cx) {
                Flow::Stay => Some(question),
                Flow::Back => None,
                Flow::Done(size) => {
                    let resized = Maze::parse_size(&size)
                        .and_then(|(width, height)| edited.resize(width, height));
                    self.fit(edited.maze());
                    let cause = shell::why(&resized.err()?);
                    Some(Question::NotResized(Notice(
                        Text("maze.size.not").with(cause),
                    )))
                }
            },
            Question::NotResized(notice) => {
                (notice.event(event, cx) == Flow::Stay).then_some(question)
            }
        }
    }

    pub(super) fn draw(&self, maze: &Maze, is_unsaved: bool, screen: &mut Screen) {
        let view = &self.view;
        Board {
            maze,
            view,
            mouse: None,
        }
        .draw(screen, |_| Look::Squared);
        let ink = if maze.is_wall(self.cursor) {
            Color::Blue
        } else {
            Color::Black
        };
        screen.tint(
            view.area_of(self.cursor),
            Attr::new(ink, Color::Magenta).bright(),
        );
        self.draw_panel(maze, is_unsaved, screen);
        let (status, attr) = match self.refusal {
            Some(refusal) => (refusal, theme::ACCENT),
            None if maze.has_thin_walls() => (Text("maze.tip.thin"), theme::TEXT),
            None => (Text("maze.tip"), theme::TEXT),
        };
        panel::status(screen, status, attr);
        KEYS.draw(screen);
        match &self.question {
            Some(Question::Size(prompt)) => prompt.draw(screen),
            Some(Question::NotResized(notice)) => notice.draw(screen),
            None => {}
        }
    }

    fn draw_panel(&self, maze: &Maze, is_unsaved: bool, screen: &mut Screen) {
        let mut panel = Panel::new(screen);
        panel.heading(Text("maze.editor"));
        panel.line(
            if is_unsaved {
                Text("maze.unsaved").into()
            } else {
                Phrase::default()
            },
            theme::ACCENT,
        );
        for (name, value) in [
            (Text("maze.at.cursor"), self.cursor.to_string()),
            (Text("maze.at.start"), maze.start().to_string()),
            (Text("maze.at.goal"), maze.goals()[0].to_string()),
            (Text("maze.at.size"), size(maze)),
        ] {
            panel.gap();
            panel.line(name, theme::TEXT);
            panel.line(value, theme::STRONG);
        }
        panel.map(
            maze,
            &self.view,
            &Sketch::default(),
            Text("maze.move.short"),
        );
    }
}

fn size(maze: &Maze) -> String {
    format!("{}x{}", maze.width(), maze.height())
}
