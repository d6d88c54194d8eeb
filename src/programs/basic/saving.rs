//! Writing a file, and the questions that it raises. Nothing is overwritten without a yes.

use crate::input::{DiskReply, Event, Key};
use crate::machine::{Answer, Context, RequestId};
use crate::programs::load;
use crate::screen::Screen;
use crate::ui::{self, Confirm, Flow, Notice, Prompt, Text};

pub(super) struct Saving {
    pub(super) path: String,
    bytes: Vec<u8>,
    /// The player chose the name, and so may choose another.
    is_named_here: bool,
    step: Step,
}

enum Step {
    Name(Prompt),
    Waiting(RequestId),
    Overwrite(Confirm),
    Failed(Notice),
}

impl Saving {
    /// Starts by asking for a name, in the folder of the one that it suggests.
    pub(super) fn asking(path: String, bytes: Vec<u8>) -> Self {
        Self {
            step: ask_name(&path),
            path,
            bytes,
            is_named_here: true,
        }
    }

    pub(super) fn at_once(path: String, bytes: Vec<u8>, overwrite: bool, cx: &mut Context) -> Self {
        let step = Step::Waiting(cx.request_save(&path, bytes.clone(), overwrite));
        Self {
            path,
            bytes,
            is_named_here: false,
            step,
        }
    }

    fn write(&self, overwrite: bool, cx: &mut Context) -> Step {
        Step::Waiting(cx.request_save(&self.path, self.bytes.clone(), overwrite))
    }

    /// It is done when the file is written.
    pub(super) fn event(&mut self, event: Event, cx: &mut Context) -> Flow {
        self.step = match &mut self.step {
            Step::Name(prompt) => match prompt.event(event, cx) {
                Flow::Stay => return Flow::Stay,
                Flow::Back => return Flow::Back,
                Flow::Done(name) => {
                    let ending = if load::file_name(&name).contains('.') {
                        ""
                    } else {
                        ".bas"
                    };
                    self.path = load::joined(&load::folder_of(&self.path), &(name + ending));
                    self.write(false, cx)
                }
            },
            Step::Waiting(request) => match cx.take_answer(*request) {
                Some(Answer::Saved) => return Flow::Done(()),
                Some(answer) => self.refused(answer.reply()),
                None if event == Key::Escape.into() => return Flow::Back,
                None => return Flow::Stay,
            },
            Step::Overwrite(confirm) => match confirm.event(event, cx) {
                Flow::Done(()) => self.write(true, cx),
                Flow::Back if self.is_named_here => ask_name(&self.path),
                flow => return flow,
            },
            Step::Failed(notice) if notice.event(event, cx) == Flow::Stay => return Flow::Stay,
            Step::Failed(_) => return Flow::Back,
        };
        Flow::Stay
    }

    fn refused(&self, reply: DiskReply) -> Step {
        let name = ui::fitted(load::file_name(&self.path), 52);
        match reply {
            DiskReply::Exists => Step::Overwrite(Confirm(Text("maze.save.exists").with(name))),
            _ => Step::Failed(Notice(
                Text("basic.not-saved")
                    .with(name)
                    .with(ui::why_not_saved(reply)),
            )),
        }
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        match &self.step {
            Step::Name(prompt) => prompt.draw(screen),
            Step::Waiting(_) => {}
            Step::Overwrite(confirm) => confirm.draw(screen),
            Step::Failed(notice) => notice.draw(screen),
        }
    }
}

fn ask_name(path: &str) -> Step {
    Step::Name(load::save_prompt(
        &load::folder_of(path),
        load::file_name(path),
    ))
}
