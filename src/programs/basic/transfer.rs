//! A program's `SAVE` and `LOAD`, as requests for files in the listing's folder.

use super::work::Opened;
use crate::basic::{Interpreter, Wanted};
use crate::input::{Event, Key};
use crate::machine::{Answer, Context, FolderEntry, RequestId};
use crate::screen::Screen;
use crate::shell::load::{Browser, file_name, joined};
use crate::shell::{self, Binding, Flow, Keymap, Phrase, Saving, Text};
use crate::tape::{self, File, Kind};

const LARGEST_FILE: usize = 1 << 20;

const NAMELESS_KEYS: Keymap<Flow> = Keymap(&[
    Binding::about(Text("basic.nameless.about"), &[]),
    Binding::new(&[Key::Enter], Text("basic.choose-file"), Flow::Done(())),
    Binding::back(Flow::Back),
]);

pub(super) enum Transfer {
    /// For the tape at this path, to which the file is to be added.
    Winding(RequestId, String, File),
    /// With the whole tape, and whether the new file is the program that the tape opens on.
    Saving(Saving, Vec<u8>, bool),
    /// For this folder, so as to find this name in either case, with one of these endings.
    Seeking(RequestId, String, String, &'static [&'static str]),
    /// For the file at this path.
    Reading(RequestId, String),
    /// `LOAD ""` has come to the end of the tape.
    Nameless,
    Browsing(Box<Browser>),
}

/// What has come of one.
pub(super) enum Outcome {
    /// The program's lines are on tape.
    SavedLines,
    /// The file at this path holds a program.
    Loaded(String, Box<Opened>),
    Failed(Phrase),
}

impl Transfer {
    pub(super) fn new(basic: &Interpreter, folder: String, cx: &mut Context) -> Option<Self> {
        Some(match basic.wanted()? {
            Wanted::Save { name, file } => {
                let path = joined(&folder, &format!("{name}.tap"));
                Self::Winding(cx.request_load(&path, LARGEST_FILE), path, file)
            }
            Wanted::Load { name, .. } if name.is_empty() => Self::Nameless,
            Wanted::Load { name, endings } => {
                Self::Seeking(cx.request_list(&folder), folder, name, endings)
            }
        })
    }

    /// Gives the program its answer when there is one.
    pub(super) fn event(
        &mut self,
        event: Event,
        basic: &mut Interpreter,
        cx: &mut Context,
    ) -> Option<Outcome> {
        match self {
            Self::Winding(..) | Self::Seeking(..) | Self::Reading(..)
                if event == Key::Escape.into() =>
            {
                basic.press_break();
            }
            Self::Winding(request, path, file) => {
                let (tape, loses_nothing) = match cx.take_answer(*request)? {
                    Answer::Loaded(old) => file
                        .added_to(&old)
                        .map(|(tape, replaces)| (tape, !replaces)),
                    _ => None,
                }
                .unwrap_or_else(|| (file.to_tap(), false));
                let saving = Saving::at_once(path.clone(), tape.clone(), loses_nothing, cx);
                let first = tape::files(&tape)
                    .flatten()
                    .find(|it| it.kind == Kind::Program);
                let is_program = first.as_ref() == Some(file);
                *self = Self::Saving(saving, tape, is_program);
            }
            Self::Saving(saving, tape, is_program) => {
                match saving.event(event, |_| Ok(tape.clone()), cx) {
                    Flow::Stay => {}
                    Flow::Back => basic.answer_save(false),
                    Flow::Done(_) => {
                        basic.answer_save(true);
                        return is_program.then_some(Outcome::SavedLines);
                    }
                }
            }
            Self::Seeking(request, folder, name, endings) => {
                let Some(name) = found(&cx.take_answer(*request)?, name, endings) else {
                    return load(basic, name, None);
                };
                let path = joined(folder, &name);
                *self = Self::Reading(cx.request_load(&path, LARGEST_FILE), path);
            }
            Self::Reading(request, path) => {
                return match cx.take_answer(*request)? {
                    Answer::Loaded(bytes) => load(basic, path, Some(&bytes)),
                    _ => load(basic, path, None),
                };
            }
            Self::Nameless => match NAMELESS_KEYS.action(event, cx)? {
                Flow::Done(()) => *self = Self::Browsing(super::browser(cx)),
                _ => basic.press_break(),
            },
            Self::Browsing(browser) => match browser.event(event, cx, |file| {
                Ok((file.path.clone(), file.bytes.clone()))
            }) {
                Flow::Stay => {}
                Flow::Back => *self = Self::Nameless,
                Flow::Done((path, bytes)) => return load(basic, &path, Some(&bytes)),
            },
        }
        None
    }

    pub(super) fn tick(&mut self, cx: &mut Context) {
        if let Self::Browsing(browser) = self {
            browser.tick(cx);
        }
    }

    pub(super) fn is_busy(&self) -> bool {
        matches!(self, Self::Browsing(browser) if browser.is_busy())
    }

    pub(super) fn draw(&self, screen: &mut Screen) {
        match self {
            Self::Saving(saving, ..) => saving.draw(screen),
            Self::Nameless => NAMELESS_KEYS.draw_buttons(screen),
            Self::Browsing(browser) => browser.draw(screen),
            Self::Winding(..) | Self::Seeking(..) | Self::Reading(..) => {}
        }
    }
}

fn found(folder: &Answer, name: &str, endings: &[&str]) -> Option<String> {
    let Answer::Listed(entries) = folder else {
        return None;
    };
    let files = entries
        .iter()
        .filter(|it| !it.is_folder())
        .map(FolderEntry::name);
    endings.iter().find_map(|ending| {
        let wanted = format!("{name}{ending}");
        let alike = files.clone().filter(|it| it.eq_ignore_ascii_case(&wanted));
        alike
            .min_by_key(|&it| (it != wanted, it))
            .map(str::to_owned)
    })
}

fn load(basic: &mut Interpreter, path: &str, bytes: Option<&[u8]>) -> Option<Outcome> {
    let cause = match (basic.answer_load(bytes), bytes) {
        (Err(error), _) => shell::why(&error),
        (Ok(()), None) => Text("basic.no-file").into(),
        (Ok(()), Some(bytes)) => {
            return Some(Outcome::Loaded(
                path.to_owned(),
                Opened::read(bytes).ok()?.into(),
            ));
        }
    };
    let name = shell::fitted(file_name(path), 20);
    Some(Outcome::Failed(Text("load.trouble").with(name).with(cause)))
}
