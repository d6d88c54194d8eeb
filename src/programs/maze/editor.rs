//! The editor: a cursor over the maze.

use super::board::{Board, Look};
use super::minimap::Sketch;
use super::panel::{self, BOARD, NO_MEMORY, Panel};
use super::saving::{self, Saving};
use super::viewport::Viewport;
use crate::input::{Event, Key};
use crate::machine::Context;
use crate::maze::{EditedMaze, Maze, Pos};
use crate::screen::{Attr, Color, Screen};
use crate::sound::effect;
use crate::ui::{self, Binding, Flow, Keymap, Notice, Phrase, Prompt, Text, theme};

#[derive(Clone, Copy)]
enum Action {
    Move((i32, i32)),
    Change(Change),
    Resize,
    Save,
    Solve,
    Back,
}

#[derive(Clone, Copy)]
enum Change {
    Wall,
    Start,
    Goal,
    Clear,
    Undo,
}

const KEYS: Keymap<Action> = Keymap(&[
    Binding::each("←↑↓→", Text("maze.move"), |key| {
        key.arrow().map(Action::Move)
    }),
    Binding::new(
        &[Key::Char(' ')],
        Text("maze.wall"),
        Action::Change(Change::Wall),
    ),
    Binding::new(
        &[Key::Char('u'), Key::Backspace],
        Text("maze.undo"),
        Action::Change(Change::Undo),
    ),
    Binding::new(
        &[Key::Char('s')],
        Text("maze.start"),
        Action::Change(Change::Start),
    ),
    Binding::new(
        &[Key::Char('g')],
        Text("maze.goal"),
        Action::Change(Change::Goal),
    ),
    Binding::new(&[Key::Char('z')], Text("maze.size"), Action::Resize),
    Binding::new(
        &[Key::Char('c')],
        Text("maze.clear"),
        Action::Change(Change::Clear),
    ),
    Binding::new(&[Key::Enter], Text("maze.solve"), Action::Solve),
    Binding::new(&[Key::Char('w')], Text("maze.write"), Action::Save),
    Binding::new(&[Key::Escape], Text("keys.back"), Action::Back),
]);

pub(super) struct Editor {
    view: Viewport,
    cursor: Pos,
    question: Option<Question>,
    news: Option<Phrase>,
}

enum Question {
    Size(Prompt),
    NotResized(Notice),
    Saving(Saving),
}

impl Editor {
    pub(super) fn new(maze: &Maze) -> Self {
        Self {
            view: Viewport::new(maze, BOARD),
            cursor: maze.start(),
            question: None,
            news: None,
        }
    }

    /// It is done when the player wants the maze solved.
    pub(super) fn event(
        &mut self,
        event: Event,
        edited: &mut EditedMaze,
        file_name: &mut String,
        cx: &mut Context,
    ) -> Flow {
        self.news = None;
        if let Some(question) = self.question.take() {
            self.question = self.answer(question, event, edited, file_name, cx);
            return Flow::Stay;
        }
        match KEYS.action(event, cx).or_else(|| self.click(event)) {
            None => {}
            Some(Action::Move((columns, rows))) => {
                self.cursor.column = self.cursor.column.saturating_add_signed(columns);
                self.cursor.row = self.cursor.row.saturating_add_signed(rows);
                self.view.follow(self.cursor);
            }
            Some(Action::Change(change)) => {
                if let Err(refusal) = self.change(change, edited) {
                    self.news = Some(refusal.into());
                    cx.play(effect::REFUSAL);
                }
            }
            Some(Action::Resize) => {
                let prompt = Prompt::new(Text("maze.size.ask"), size(edited.maze()));
                self.question = Some(Question::Size(prompt));
            }
            Some(Action::Save) => self.question = Some(Question::Saving(Saving::new(file_name))),
            Some(Action::Solve) => return Flow::Done(()),
            Some(Action::Back) => return Flow::Back,
        }
        self.fit(edited.maze());
        Flow::Stay
    }

    /// A click on the board brings the cursor there, and builds or clears.
    fn click(&mut self, event: Event) -> Option<Action> {
        let Event::Click(cell) = event else {
            return None;
        };
        self.cursor = self.view.pos_at(cell)?;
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
        file_name: &mut String,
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
                    let cause = ui::why(&resized.err()?);
                    Some(Question::NotResized(Notice(
                        Text("maze.size.not").with(cause),
                    )))
                }
            },
            Question::Saving(saving) => match saving.event(event, edited.maze(), file_name, cx) {
                Flow::Stay => Some(question),
                Flow::Back => None,
                Flow::Done(()) => {
                    edited.mark_saved();
                    self.news = Some(Text("maze.saved").with(saving::shortened(file_name)));
                    None
                }
            },
            Question::NotResized(notice) => {
                (notice.event(event, cx) == Flow::Stay).then_some(question)
            }
        }
    }

    pub(super) fn draw(&self, edited: &EditedMaze, screen: &mut Screen) {
        let (maze, view) = (edited.maze(), &self.view);
        Board {
            maze,
            view,
            mouse: None,
        }
        .draw(screen, |_| Look::Floor);
        let ink = match maze.is_wall(self.cursor) {
            true => Color::Blue,
            false => Color::Black,
        };
        screen.tint(
            view.area_of(self.cursor),
            Attr::new(ink, Color::Magenta).bright(),
        );
        self.draw_panel(edited, screen);
        match &self.news {
            Some(news) => panel::status(screen, news, theme::ACCENT),
            None if maze.has_thin_walls() => {
                panel::status(screen, Text("maze.tip.thin"), theme::TEXT)
            }
            None => panel::status(screen, Text("maze.tip"), theme::TEXT),
        }
        KEYS.draw(screen);
        match &self.question {
            Some(Question::Size(prompt)) => prompt.draw(screen),
            Some(Question::NotResized(notice)) => notice.draw(screen),
            Some(Question::Saving(saving)) => saving.draw(screen),
            None => {}
        }
    }

    fn draw_panel(&self, edited: &EditedMaze, screen: &mut Screen) {
        let (maze, mut panel) = (edited.maze(), Panel::new(screen, &self.view));
        panel.heading(Text("maze.editor"));
        match edited.is_unsaved() {
            true => panel.line(Text("maze.unsaved"), theme::ACCENT),
            false => panel.line("", theme::ACCENT),
        }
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
        panel.map(maze, &self.view, &Sketch::default(), Text("maze.move"));
    }
}

fn size(maze: &Maze) -> String {
    format!("{}x{}", maze.width(), maze.height())
}
