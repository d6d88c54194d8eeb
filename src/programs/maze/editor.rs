//! The editor: a cursor over a draft, and the questions that saving it raises.

use super::board::{Board, Look};
use super::minimap::Sketch;
use super::panel::{self, BOARD, Panel};
use super::viewport::Viewport;
use crate::input::{DiskReply, Event, Key};
use crate::machine::Context;
use crate::maze::{Draft, Maze, Pos};
use crate::screen::{Attr, Color, Screen};
use crate::sound::effect;
use crate::ui::old::{Confirm, Prompt, Reply};
use crate::ui::{self, Hint, hints, theme};
use crate::{Error, Result};

const KEYS: &[Hint] = &[
    Hint::new("←↑↓→", "move"),
    Hint::new("Space", "wall"),
    Hint::new("U", "undo"),
    Hint::new("S", "start"),
    Hint::new("G", "goal"),
    Hint::new("Z", "size"),
    Hint::new("C", "clear"),
    Hint::new("Enter", "solve"),
    Hint::new("W", "write"),
    Hint::new("Esc", "back"),
];
const NOTICE_KEYS: &[Hint] = &[Hint::new("Enter", "go on")];

pub(super) enum Exit {
    Back,
    Solve,
}

pub(super) struct Editor {
    view: Viewport,
    cursor: Pos,
    file_name: String,
    question: Option<Question>,
    news: String,
}

enum Question {
    Size(Prompt),
    FileName(Prompt),
    Overwrite(Confirm),
    /// The disk has yet to answer.
    Saving,
    Notice(String),
}

impl Editor {
    pub(super) fn new(maze: &Maze, file_name: &str) -> Self {
        Self {
            view: Viewport::new(maze, BOARD),
            cursor: maze.start(),
            file_name: file_name.to_owned(),
            question: None,
            news: String::new(),
        }
    }

    /// The name last offered or typed.
    pub(super) fn file_name(&self) -> &str {
        &self.file_name
    }

    pub(super) fn event(
        &mut self,
        event: Event,
        draft: &mut Draft,
        cx: &mut Context,
    ) -> Option<Exit> {
        self.news.clear();
        if let Some(question) = self.question.take() {
            self.question = self.answer(question, event, draft, cx);
            return None;
        }
        let key = match hints::translate(event, KEYS) {
            Event::Key(key) => key.lowercase(),
            Event::Click(cell) => {
                self.cursor = self.view.pos_at(cell)?;
                Key::Char(' ')
            }
            Event::Disk(_) => return None,
        };
        match key {
            Key::Escape => return Some(Exit::Back),
            Key::Enter => return Some(Exit::Solve),
            _ => {}
        }
        if let Err(error) = self.edit(key, draft) {
            self.news = error.to_string();
            cx.play(effect::REFUSAL);
        }
        None
    }

    fn edit(&mut self, key: Key, draft: &mut Draft) -> Result<()> {
        let (width, height) = (draft.maze().width(), draft.maze().height());
        match key {
            Key::Char(' ') => draft
                .toggle(self.cursor)
                .map_err(|_| Error::new("An end cannot be a wall"))?,
            Key::Char('s') => draft
                .move_start(self.cursor)
                .map_err(|_| Error::new("The start needs an empty cell"))?,
            Key::Char('g') => draft
                .move_goal(self.cursor)
                .map_err(|_| Error::new("The goal needs an empty cell"))?,
            Key::Char('c') => draft.clear()?,
            Key::Char('u') | Key::Backspace => draft.undo()?,
            Key::Char('z') => {
                self.question = Some(Question::Size(Prompt::new(
                    "Size, as columns x rows:",
                    format!("{width}x{height}"),
                )))
            }
            Key::Char('w') => self.question = Some(self.ask_file_name()),
            _ => {
                if let Some((columns, rows)) = key.arrow() {
                    self.cursor = Pos::new(
                        self.cursor.column.saturating_add_signed(columns),
                        self.cursor.row.saturating_add_signed(rows),
                    );
                    self.view.follow(self.cursor);
                }
            }
        }
        self.fit(draft.maze());
        Ok(())
    }

    /// Keeps the cursor on the board, and the view right for the maze's size.
    fn fit(&mut self, maze: &Maze) {
        self.cursor = Pos::new(
            self.cursor.column.clamp(1, maze.width()),
            self.cursor.row.clamp(1, maze.height()),
        );
        if !self.view.is_for(maze) {
            self.view = Viewport::new(maze, BOARD);
            self.view.follow(self.cursor);
        }
    }

    fn ask_file_name(&self) -> Question {
        Question::FileName(Prompt::new("Save as:", &self.file_name))
    }

    /// Returns the question that is open afterwards.
    fn answer(
        &mut self,
        mut question: Question,
        event: Event,
        draft: &mut Draft,
        cx: &mut Context,
    ) -> Option<Question> {
        match &mut question {
            Question::Size(prompt) => match prompt.event(event) {
                Some(Reply::Entered(size)) => {
                    let resized = Maze::parse_size(&size)
                        .and_then(|(width, height)| draft.resize(width, height));
                    self.fit(draft.maze());
                    resized
                        .err()
                        .map(|error| Question::Notice(format!("Not resized: {error}.")))
                }
                Some(Reply::Cancelled) => None,
                None => Some(question),
            },
            Question::FileName(prompt) => match prompt.event(event) {
                Some(Reply::Entered(name)) => {
                    self.file_name = name;
                    Some(self.save(draft, false, cx))
                }
                Some(Reply::Cancelled) => None,
                None => Some(question),
            },
            Question::Overwrite(confirm) => Some(match confirm.answer(event) {
                Some(true) => self.save(draft, true, cx),
                Some(false) => self.ask_file_name(),
                None => question,
            }),
            Question::Saving => match event {
                Event::Disk(reply) => self.saved(reply, draft),
                Event::Key(Key::Escape) => None,
                _ => Some(question),
            },
            Question::Notice(_) => None,
        }
    }

    fn save(&self, draft: &Draft, overwrite: bool, cx: &mut Context) -> Question {
        cx.save(
            &self.file_name,
            draft.maze().to_string().into_bytes(),
            overwrite,
        );
        Question::Saving
    }

    fn saved(&mut self, reply: DiskReply, draft: &mut Draft) -> Option<Question> {
        let name = ui::fitted(&self.file_name, 52);
        let cause = match reply {
            DiskReply::Saved => {
                draft.mark_saved();
                self.news = format!("Saved {name}");
                return None;
            }
            DiskReply::Exists => {
                return Some(Question::Overwrite(Confirm(format!(
                    "{name} exists. Overwrite it?"
                ))));
            }
            DiskReply::NoFolder => "there is no such folder",
            DiskReply::Denied => "it may not be written",
            DiskReply::Full => "the disk is full",
            _ => "it cannot be written",
        };
        Some(Question::Notice(format!(
            "{name} was not saved: {cause}. Your maze is still here; try another name."
        )))
    }

    pub(super) fn draw(&self, draft: &Draft, screen: &mut Screen) {
        let maze = draft.maze();
        Board {
            maze,
            view: &self.view,
            mouse: None,
        }
        .draw(screen, |_| Look::Floor);
        let ink = if maze.is_wall(self.cursor) {
            Color::Blue
        } else {
            Color::Black
        };
        screen.tint(
            self.view.area_of(self.cursor),
            Attr::new(ink, Color::Magenta).bright(),
        );

        let mut panel = Panel::new(screen, &self.view);
        panel.heading("Editor");
        panel.line(
            if draft.is_unsaved() { "Not saved" } else { "" },
            theme::ACCENT,
        );
        let places = [
            ("Cursor", self.cursor),
            ("Start", maze.start()),
            ("Goal", maze.goals()[0]),
        ];
        let size = ("Size", format!("{}x{}", maze.width(), maze.height()));
        for (name, value) in places
            .map(|(name, pos)| (name, pos.to_string()))
            .into_iter()
            .chain([size])
        {
            panel.gap();
            panel.line(name, theme::TEXT);
            panel.line(&value, theme::STRONG);
        }
        panel.map(maze, &self.view, &Sketch::default(), "move");
        match self.news.as_str() {
            "" if maze.has_thin_walls() => {
                panel::status(screen, "Walls go east, south, then both", theme::TEXT)
            }
            "" => panel::status(screen, "Click a cell to build or clear", theme::TEXT),
            news => panel::status(screen, news, theme::ACCENT),
        }
        hints::draw(screen, KEYS);

        match &self.question {
            Some(Question::Size(prompt) | Question::FileName(prompt)) => prompt.draw(screen),
            Some(Question::Overwrite(confirm)) => confirm.draw(screen),
            Some(Question::Saving) => panel::status(screen, "Saving…", theme::ACCENT),
            Some(Question::Notice(notice)) => _ = ui::old::dialog(screen, notice, 0, NOTICE_KEYS),
            None => {}
        }
    }
}
