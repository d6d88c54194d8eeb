//! Writing a file, and the questions that it raises. Nothing is overwritten without a yes.

use super::origin::Fingerprint;
use crate::input::{DiskReply, Event};
use crate::machine::{Answer, Context, RequestId};
use crate::screen::Screen;
use crate::shell::columns::fitted;
use crate::shell::dialog::{Notice, Prompt, Question, dialog};
use crate::shell::furniture::Flow;
use crate::shell::keys::{Binding, Keymap};
use crate::shell::load;
use crate::words::{Phrase, Text};

const WAITING_KEYS: Keymap<()> = Keymap(&[
    Binding::about(Text("saving.waiting"), &[]),
    Binding::back(()),
]);

pub(crate) struct Saving {
    path: String,
    /// Whether the player may choose another name.
    may_rename: bool,
    step: Step,
}

enum Step {
    Name(Prompt),
    /// The file is being read, to see whether it still holds this.
    Checking(RequestId, Fingerprint),
    Overwrite(Question<()>),
    Writing(RequestId, Fingerprint),
    Failed(Notice),
}

impl Saving {
    /// Starts by asking for a name. It suggests this one, and adds its extension to one with none.
    pub(crate) fn asking(path: String) -> Self {
        Self {
            step: ask_name(&path),
            path,
            may_rename: true,
        }
    }

    /// Writes a file with no question, unless something else has changed it.
    pub(super) fn again(path: String, known: Fingerprint, cx: &mut Context) -> Self {
        Self {
            step: Step::Checking(cx.request_load(&path, known.length), known),
            path,
            may_rename: true,
        }
    }

    /// Writes under this name and no other. Unless it may `overwrite`, it asks if the name is taken.
    pub(crate) fn at_once(path: String, bytes: Vec<u8>, overwrite: bool, cx: &mut Context) -> Self {
        Self {
            step: write(&path, Ok(bytes), overwrite, cx),
            path,
            may_rename: false,
        }
    }

    /// It is done when the file is written, and gives its path. `bytes` is asked only if needed,
    /// and is told the path.
    pub(crate) fn event(
        &mut self,
        event: Event,
        bytes: impl FnOnce(&str) -> Result<Vec<u8>, Phrase>,
        cx: &mut Context,
    ) -> Flow<(String, Fingerprint)> {
        let answer = match self.step {
            Step::Checking(request, _) | Step::Writing(request, _) => cx.take_answer(request),
            _ => None,
        };
        let name = shown_name(&self.path);
        self.step = match (&mut self.step, answer) {
            (Step::Name(prompt), _) => match prompt.event(event, cx) {
                Flow::Done(typed) => {
                    self.path = renamed(&self.path, typed);
                    write(&self.path, bytes(&self.path), false, cx)
                }
                Flow::Back => return Flow::Back,
                Flow::Stay => return Flow::Stay,
            },
            (Step::Checking(_, known), Some(answer)) => match answer {
                Answer::Loaded(now) if Fingerprint::of(&now) == *known => {
                    drop(now);
                    write(&self.path, bytes(&self.path), true, cx)
                }
                Answer::Loaded(_) | Answer::Refused(DiskReply::TooLarge) => {
                    Step::Overwrite(Question::yes_or_no(Text("saving.changed").with(name)))
                }
                _ => write(&self.path, bytes(&self.path), false, cx),
            },
            (Step::Writing(_, written), Some(answer)) => match answer.reply() {
                DiskReply::Saved => return Flow::Done((self.path.clone(), *written)),
                DiskReply::Exists => {
                    Step::Overwrite(Question::yes_or_no(Text("saving.exists").with(name)))
                }
                refusal => failed(&self.path, cause(refusal).into()),
            },
            (Step::Checking(..) | Step::Writing(..), None) => {
                return WAITING_KEYS
                    .action(event, cx)
                    .map_or(Flow::Stay, |()| Flow::Back);
            }
            (Step::Overwrite(question), _) => match question.event(event, cx) {
                Flow::Done(()) => write(&self.path, bytes(&self.path), true, cx),
                Flow::Back if self.may_rename => ask_name(&self.path),
                Flow::Back => return Flow::Back,
                Flow::Stay => return Flow::Stay,
            },
            (Step::Failed(notice), _) => match notice.event(event, cx) {
                Flow::Stay => return Flow::Stay,
                _ if self.may_rename => ask_name(&self.path),
                _ => return Flow::Back,
            },
        };
        Flow::Stay
    }

    pub(crate) fn draw(&self, screen: &mut Screen) {
        match &self.step {
            Step::Name(prompt) => prompt.draw(screen),
            Step::Overwrite(question) => question.draw(screen),
            Step::Failed(notice) => notice.draw(screen),
            Step::Checking(..) | Step::Writing(..) => {
                dialog(screen, Text("saving.waiting"), 0, &WAITING_KEYS);
            }
        }
    }
}

fn ask_name(path: &str) -> Step {
    let folder: Phrase = match load::folder_of(path).as_str() {
        "." => Text("saving.here").into(),
        folder => load::shortened(folder, 26).into(),
    };
    Step::Name(Prompt::new(
        Text("saving.as").with(folder),
        load::file_name(path),
    ))
}

fn renamed(path: &str, mut typed: String) -> String {
    let old = load::file_name(path);
    if let Some(dot) = old
        .rfind('.')
        .filter(|_| !load::file_name(&typed).contains('.'))
    {
        typed += &old[dot..];
    }
    load::joined(&load::folder_of(path), &typed)
}

fn write(path: &str, bytes: Result<Vec<u8>, Phrase>, overwrite: bool, cx: &mut Context) -> Step {
    match bytes {
        Ok(bytes) => {
            let written = Fingerprint::of(&bytes);
            Step::Writing(cx.request_save(path, bytes, overwrite), written)
        }
        Err(cause) => failed(path, cause),
    }
}

fn failed(path: &str, cause: Phrase) -> Step {
    Step::Failed(Notice(
        Text("saving.not").with(shown_name(path)).with(cause),
    ))
}

/// In two lines of a dialog at most.
fn shown_name(path: &str) -> String {
    fitted(load::file_name(path), 52)
}

fn cause(refusal: DiskReply) -> Text {
    match refusal {
        DiskReply::NoFolder => Text("saving.no-folder"),
        DiskReply::Denied => Text("saving.denied"),
        DiskReply::Full => Text("saving.full"),
        _ => Text("saving.failed"),
    }
}
