//! A program's `SAVE` and `LOAD`, as requests for files in the listing's folder.

use super::saving::Saving;
use super::work::Work;
use crate::basic::{Interpreter, Wanted};
use crate::input::{Event, Key};
use crate::machine::{Answer, Context, FolderEntry, RequestId};
use crate::programs::load::{Browser, file_name};
use crate::screen::Screen;
use crate::ui::{self, Binding, Flow, Keymap, Phrase, Text};

/// A name on tape has none, so these are tried in turn.
const ENDINGS: [&str; 5] = [".tap", ".tzx", ".bas", ".scr", ""];
const LARGEST_FILE: usize = 1 << 20;

const NAMELESS_KEYS: Keymap<Flow> = Keymap(&[
    Binding::about(Text("basic.nameless.about"), &[]),
    Binding::new(&[Key::Enter], Text("basic.choose-file"), Flow::Done(())),
    Binding::new(&[Key::Escape], Text("keys.back"), Flow::Back),
]);

pub(super) enum Transfer {
    /// With whether the file holds the program's lines.
    Saving(Saving, bool),
    /// For the folder, so as to find this name in either case.
    Seeking(RequestId, String),
    Reading(RequestId, String),
    /// `LOAD ""` has come to the end of the tape.
    Nameless,
    Browsing(Box<Browser>),
}

impl Transfer {
    pub(super) fn new(basic: &Interpreter, work: &Work, cx: &mut Context) -> Option<Self> {
        Some(match basic.wanted()? {
            Wanted::Save { name, tap } => {
                let lines = basic.program();
                let has_lines = tap.windows(lines.len().max(1)).any(|it| it == lines);
                let path = work.beside(&format!("{name}.tap"), cx);
                Self::Saving(Saving::at_once(path, tap, false, cx), has_lines)
            }
            Wanted::Load { name } if name.is_empty() => Self::Nameless,
            Wanted::Load { name } => Self::Seeking(cx.request_list(&work.folder(cx)), name),
        })
    }

    /// Gives the program its answer when there is one, and then returns the cause of any failure.
    pub(super) fn event(
        &mut self,
        event: Event,
        basic: &mut Interpreter,
        work: &mut Work,
        cx: &mut Context,
    ) -> Option<Phrase> {
        match self {
            Self::Saving(saving, has_lines) => match saving.event(event, cx) {
                Flow::Stay => {}
                Flow::Back => basic.answer_save(false),
                Flow::Done(()) => {
                    basic.answer_save(true);
                    if *has_lines {
                        work.note_saved(basic.program());
                    }
                }
            },
            Self::Seeking(..) | Self::Reading(..) if event == Key::Escape.into() => {
                basic.press_break()
            }
            Self::Seeking(request, name) => {
                let Some(name) = found(&cx.take_answer(*request)?, name) else {
                    return load(basic, name, None);
                };
                *self = Self::Reading(cx.request_load(&work.beside(&name, cx), LARGEST_FILE), name);
            }
            Self::Reading(request, name) => {
                return match cx.take_answer(*request)? {
                    Answer::Loaded(bytes) => load(basic, name, Some(&bytes)),
                    _ => load(basic, name, None),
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
                Flow::Done((path, bytes)) => return load(basic, file_name(&path), Some(&bytes)),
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
            Self::Saving(saving, _) => saving.draw(screen),
            Self::Nameless => NAMELESS_KEYS.draw_over(screen),
            Self::Browsing(browser) => browser.draw(screen),
            Self::Seeking(..) | Self::Reading(..) => {}
        }
    }
}

fn found(folder: &Answer, name: &str) -> Option<String> {
    let Answer::Listed(entries) = folder else {
        return None;
    };
    let files = entries
        .iter()
        .filter(|it| !it.is_folder())
        .map(FolderEntry::name);
    ENDINGS.iter().find_map(|ending| {
        let wanted = format!("{name}{ending}");
        let alike = files.clone().filter(|it| it.eq_ignore_ascii_case(&wanted));
        alike
            .min_by_key(|&it| (it != wanted, it))
            .map(str::to_owned)
    })
}

fn load(basic: &mut Interpreter, name: &str, bytes: Option<&[u8]>) -> Option<Phrase> {
    let cause = match (basic.answer_load(bytes), bytes) {
        (Err(error), _) => ui::why(&error),
        (Ok(()), None) => Text("basic.no-file").into(),
        (Ok(()), Some(_)) => return None,
    };
    Some(Text("load.trouble").with(ui::fitted(name, 20)).with(cause))
}
