//! Saving a maze, and the questions that it raises.

use super::panel;
use crate::input::{DiskReply, Event, Key};
use crate::machine::Context;
use crate::maze::Maze;
use crate::screen::Screen;
use crate::ui::{self, Binding, Confirm, Flow, Keymap, Notice, Prompt, Text, theme};

const WAITING_KEYS: Keymap<()> =
    Keymap(&[Binding::new(&[Key::Escape], Text("keys.back"), ()).unlisted()]);

pub(super) enum Saving {
    Name(Prompt),
    Overwrite(Confirm),
    /// The disk has yet to answer.
    Waiting,
    Failed(Notice),
}

impl Saving {
    pub(super) fn new(name: &str) -> Self {
        Self::Name(Prompt::new(Text("maze.save.as"), name))
    }

    /// It is done when the file is written. `name` is the one last offered or typed.
    pub(super) fn event(
        &mut self,
        event: Event,
        maze: &Maze,
        name: &mut String,
        cx: &mut Context,
    ) -> Flow {
        let save = |name: &str, overwrite: bool, cx: &mut Context| {
            cx.save(name, maze.to_string().into_bytes(), overwrite);
            Self::Waiting
        };
        *self = match (&mut *self, event) {
            (Self::Name(prompt), _) => match prompt.event(event, cx) {
                Flow::Stay => return Flow::Stay,
                Flow::Back => return Flow::Back,
                Flow::Done(typed) => {
                    *name = typed;
                    save(name, false, cx)
                }
            },
            (Self::Overwrite(confirm), _) => match confirm.event(event, cx) {
                Flow::Stay => return Flow::Stay,
                Flow::Back => Self::new(name),
                Flow::Done(()) => save(name, true, cx),
            },
            (Self::Waiting, Event::Disk(DiskReply::Saved)) => return Flow::Done(()),
            (Self::Waiting, Event::Disk(reply)) => Self::refused(reply, &shortened(name)),
            (Self::Waiting, _) if WAITING_KEYS.action(event, cx).is_none() => return Flow::Stay,
            (Self::Waiting, _) => return Flow::Back,
            (Self::Failed(notice), _) => return notice.event(event, cx),
        };
        Flow::Stay
    }

    fn refused(reply: DiskReply, name: &str) -> Self {
        let cause = match reply {
            DiskReply::Exists => {
                return Self::Overwrite(Confirm(Text("maze.save.exists").with(name)));
            }
            DiskReply::NoFolder => Text("maze.save.no-folder"),
            DiskReply::Denied => Text("maze.save.denied"),
            DiskReply::Full => Text("maze.save.full"),
            _ => Text("maze.save.failed"),
        };
        Self::Failed(Notice(Text("maze.save.not").with(name).with(cause)))
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        match self {
            Self::Name(prompt) => prompt.draw(screen),
            Self::Overwrite(confirm) => confirm.draw(screen),
            Self::Waiting => panel::status(screen, Text("maze.saving"), theme::ACCENT),
            Self::Failed(notice) => notice.draw(screen),
        }
    }
}

/// A file's name in two lines of a dialog at most.
pub(super) fn shortened(name: &str) -> String {
    ui::fitted(name, 52)
}
