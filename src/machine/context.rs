//! All that a program can ask about, or ask for.

use std::collections::BTreeMap;
use std::fmt;

use super::{Answer, Program, Request, RequestId};
use crate::input::{Controls, Key, Pointer};
use crate::language::Language;
use crate::sound::{Effect, Note};
use crate::text;

/// Tells a program about the keys, the pointer and the host's answers, and takes its requests,
/// which are carried out when its method returns.
#[derive(Default)]
pub struct Context {
    pub(super) language: Language,
    pub(super) notes: Vec<(Note, u32)>,
    pub(super) opened: Option<Box<dyn Program>>,
    pub(super) closed: bool,
    pub(super) settings: Settings,
    pub(super) controls: Controls,
    pub(super) memory: BTreeMap<String, String>,
    /// This tick's.
    pub(super) requests: Vec<Request>,
    /// How many requests have needed an answer. They are numbered from 0.
    pub(super) asked: u64,
    /// How many have had their answer, or never will.
    pub(super) answered: u64,
    /// The answer that is being delivered.
    pub(super) answer: Option<(RequestId, Answer)>,
}

/// What a program sets for itself alone, and finds again when one that it opened closes.
#[derive(Default)]
pub(super) struct Settings {
    pub(super) title: Option<String>,
    pub(super) keys_are_silent: bool,
}

impl Context {
    /// The language that the screen is written in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Has all the programs write in this language from now on.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
    }

    /// Whether a key is down now. A letter is the same key in either case.
    ///
    /// ```
    /// # use xagua::{Context, Key, Machine, Program, Screen};
    /// struct Bat(i32);
    ///
    /// impl Program for Bat {
    ///     fn tick(&mut self, cx: &mut Context) {
    ///         self.0 += i32::from(cx.is_held(Key::Right)) - i32::from(cx.is_held(Key::Left));
    ///     }
    ///
    ///     fn draw(&self, screen: &mut Screen) {
    ///         screen.print((0, 0), &format!("at {}", self.0), Default::default());
    ///     }
    /// }
    ///
    /// Machine::new(Bat(0)).run(r#"hold right wait 7 release right wait 9 expect "at 7""#)?;
    /// # Ok::<(), xagua::Error>(())
    /// ```
    pub fn is_held(&self, key: Key) -> bool {
        self.controls.is_held(key)
    }

    /// Every key that is down now, in no order.
    pub(crate) fn held_keys(&self) -> impl Iterator<Item = Key> {
        self.controls.held()
    }

    /// Where the mouse is, and what its buttons and its wheel are doing.
    pub fn pointer(&self) -> Pointer {
        self.controls.pointer
    }

    /// Sounds a square wave; 0 hertz is a rest. Several calls in one tick make a tune, which cuts
    /// short whatever was playing.
    pub fn beep(&mut self, hertz: u16, ticks: u32) {
        self.queue(Note::Tone, hertz, ticks);
    }

    /// Sounds noise, which joins a tune as a [`beep`](Self::beep) does. 500 hertz rumbles, and
    /// 9000 hisses.
    pub fn noise(&mut self, hertz: u16, ticks: u32) {
        self.queue(Note::Noise, hertz, ticks);
    }

    fn queue(&mut self, note: fn(u16) -> Note, hertz: u16, ticks: u32) {
        let note = if hertz == 0 { Note::Rest } else { note(hertz) };
        self.notes.push((note, ticks));
    }

    pub(crate) fn play(&mut self, effect: Effect) {
        self.notes
            .extend(effect.iter().map(|&(note, ticks)| (note, ticks.into())));
    }

    /// Sounds a note for this tick only.
    pub(crate) fn sound(&mut self, note: Note) {
        self.notes.push((note, 1));
    }

    /// Turns off, or on again, the click that keys and the mouse make in this program.
    pub fn set_key_click(&mut self, on: bool) {
        self.settings.keys_are_silent = !on;
    }

    /// Names the window for as long as this program is in front.
    pub fn set_title(&mut self, title: &str) {
        self.settings.title = Some(text::printable(title).replace('\n', " "));
    }

    /// Runs another program on top of this one, which waits until that one closes.
    pub fn open(&mut self, program: impl Program + 'static) {
        self.opened = Some(Box::new(program));
    }

    /// Ends this program. When the last one closes, the machine halts.
    pub fn close(&mut self) {
        self.closed = true;
    }

    /// Asks the host to write a file. An [`Event::Disk`](crate::Event::Disk) says what came of it.
    /// [`request_save`](Self::request_save) also tells which answer is this one's.
    pub fn save(&mut self, name: &str, bytes: Vec<u8>, overwrite: bool) {
        self.request_save(name, bytes, overwrite);
    }

    /// Asks the host to write a file. It is written even if the program now closes.
    pub fn request_save(&mut self, name: &str, bytes: Vec<u8>, overwrite: bool) -> RequestId {
        let name = name.to_owned();
        self.ask(Request::Save {
            name,
            bytes,
            overwrite,
        })
    }

    /// Asks the host for a file of at most `limit` bytes.
    pub fn request_load(&mut self, name: &str, limit: usize) -> RequestId {
        let name = name.to_owned();
        self.ask(Request::Load { name, limit })
    }

    /// Asks the host what a folder holds.
    pub fn request_list(&mut self, folder: &str) -> RequestId {
        let folder = folder.to_owned();
        self.ask(Request::List { folder })
    }

    fn ask(&mut self, request: Request) -> RequestId {
        self.requests.push(request);
        self.asked += 1;
        RequestId(self.asked - 1)
    }

    /// The answer to this request, if that is what the present
    /// [`Event::Disk`](crate::Event::Disk) brings. It can be taken once.
    ///
    /// Answers come in the order of their requests, to whichever program is then in front.
    pub fn take_answer(&mut self, request: RequestId) -> Option<Answer> {
        let taken = self.answer.take_if(|(id, _)| *id == request);
        taken.map(|(_, answer)| answer)
    }

    pub(crate) fn awaits_answer(&self) -> bool {
        self.answered < self.asked
    }

    /// What is remembered under this key, from this run or from one that the host has kept.
    pub fn recall(&self, key: &str) -> Option<&str> {
        self.memory.get(key).map(String::as_str)
    }

    /// Every key that starts so, without that start, and its value.
    pub fn recall_all(&self, start: &str) -> impl Iterator<Item = (&str, &str)> {
        let memory = self.memory.iter();
        memory.filter_map(move |(key, value)| Some((key.strip_prefix(start)?, value.as_str())))
    }

    /// Remembers a short text. All programs share the keys. The host hears only of changes.
    pub fn remember(&mut self, key: &str, value: &str) {
        if self.recall(key) != Some(value) {
            self.memory.insert(key.to_owned(), value.to_owned());
            let (key, value) = (key.to_owned(), Some(value.to_owned()));
            self.requests.push(Request::Remember { key, value });
        }
    }

    /// Forgets what is remembered under this key.
    pub fn forget(&mut self, key: &str) {
        if let Some((key, _)) = self.memory.remove_entry(key) {
            self.requests.push(Request::Remember { key, value: None });
        }
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}
