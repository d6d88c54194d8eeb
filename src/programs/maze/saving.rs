//! Saving a maze, and the questions that it raises.

use super::panel;
use crate::input::{DiskReply, Event, Key};
use crate::machine::Context;
use crate::maze::Maze;
use crate::programs::load;
use crate::screen::Screen;
use crate::ui::{self, Binding, Confirm, Flow, Keymap, Notice, Prompt, Text, theme};

const WAITING_KEYS: Keymap<()> = Keymap(&[
    Binding::about(Text("maze.saving"), &[]),
    Binding::new(&[Key::Escape], Text("keys.back"), ()).unlisted(),
]);

/// Where a maze is saved, unless the player says otherwise.
#[derive(Default)]
pub(super) struct Destination {
    /// The file that was last loaded.
    loaded: Option<String>,
    /// The name that was last typed.
    typed: Option<String>,
    /// The file that this very maze was saved in, which may be written again without asking.
    pub(super) written: Option<String>,
}

impl Destination {
    pub(super) fn beside(loaded: Option<String>) -> Self {
        Self {
            loaded,
            ..Self::default()
        }
    }

    /// The file whose folder and name are suggested.
    pub(super) fn file(&self) -> Option<&str> {
        self.written.as_deref().or(self.loaded.as_deref())
    }

    /// A run whose host has named no folder, such as a script's, saves where it was started.
    fn neighbour(&self, cx: &Context) -> Option<&str> {
        self.loaded.as_deref().filter(|_| load::has_folder(cx))
    }

    fn folder(&self, cx: &Context) -> String {
        self.neighbour(cx)
            .map_or(load::here(cx).to_owned(), load::folder_of)
    }

    /// A maze is written as text, so it is never offered the name of a picture.
    fn name(&self, cx: &Context) -> String {
        let name = self.neighbour(cx).map_or("maze", load::file_name);
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        self.typed.clone().unwrap_or(format!("{stem}.txt"))
    }

    fn path(&self, cx: &Context) -> String {
        load::joined(&self.folder(cx), &self.name(cx))
    }
}

pub(super) enum Saving {
    Name(Prompt),
    Overwrite(Confirm),
    /// The disk has yet to answer about this path.
    Waiting(String),
    Failed(Notice),
}

impl Saving {
    pub(super) fn asking(to: &Destination, cx: &Context) -> Self {
        Self::Name(load::save_prompt(&to.folder(cx), &to.name(cx)))
    }

    /// Asks for a name only if the maze has not been saved before.
    pub(super) fn again(to: &Destination, maze: &Maze, cx: &mut Context) -> Self {
        match to.written.clone() {
            Some(path) => Self::write(path, maze, true, cx),
            None => Self::asking(to, cx),
        }
    }

    fn write(path: String, maze: &Maze, overwrite: bool, cx: &mut Context) -> Self {
        cx.save(&path, maze.to_string().into_bytes(), overwrite);
        Self::Waiting(path)
    }

    /// It is done when the file is written, and gives its path.
    pub(super) fn event(
        &mut self,
        event: Event,
        maze: &Maze,
        to: &mut Destination,
        cx: &mut Context,
    ) -> Flow<String> {
        *self = match (&mut *self, event) {
            (Self::Name(prompt), _) => match prompt.event(event, cx) {
                Flow::Stay => return Flow::Stay,
                Flow::Back => return Flow::Back,
                Flow::Done(typed) => {
                    to.typed = Some(typed);
                    Self::write(to.path(cx), maze, false, cx)
                }
            },
            (Self::Overwrite(confirm), _) => match confirm.event(event, cx) {
                Flow::Stay => return Flow::Stay,
                Flow::Back => Self::asking(to, cx),
                Flow::Done(()) => Self::write(to.path(cx), maze, true, cx),
            },
            (Self::Waiting(path), Event::Disk(DiskReply::Saved)) => {
                return Flow::Done(path.clone());
            }
            (Self::Waiting(path), Event::Disk(reply)) => {
                Self::refused(reply, &shortened(path, to, cx))
            }
            (Self::Waiting(_), _) if WAITING_KEYS.action(event, cx).is_none() => return Flow::Stay,
            (Self::Failed(notice), _) if notice.event(event, cx) == Flow::Stay => {
                return Flow::Stay;
            }
            (Self::Waiting(_) | Self::Failed(_), _) => return Flow::Back,
        };
        Flow::Stay
    }

    fn refused(reply: DiskReply, name: &str) -> Self {
        match reply {
            DiskReply::Exists => Self::Overwrite(Confirm(Text("maze.save.exists").with(name))),
            _ => Self::Failed(Notice(
                Text("maze.save.not")
                    .with(name)
                    .with(ui::why_not_saved(reply)),
            )),
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        match self {
            Self::Name(prompt) => prompt.draw(screen),
            Self::Overwrite(confirm) => confirm.draw(screen),
            Self::Waiting(_) => panel::status(screen, Text("maze.saving"), theme::ACCENT),
            Self::Failed(notice) => notice.draw(screen),
        }
    }
}

/// A file's name as it was typed, in two lines of a dialog at most.
pub(super) fn shortened(path: &str, to: &Destination, cx: &Context) -> String {
    let name = if path == to.path(cx) {
        &to.name(cx)
    } else {
        load::file_name(path)
    };
    ui::fitted(name, 52)
}
