//! All that a program can ask about, or ask for.

use std::fmt;

use super::device::Wire;
use super::remembered::{FORGETFUL, Remembered};
use super::{Answer, Program, Request, RequestId};
use crate::input::{Controls, Key, Pointer};
use crate::language::Language;
use crate::screen::Focus;
use crate::sound::{Effect, Note};
use crate::text;

/// Tells a program about the keys, the pointer and the host's answers, and takes its requests,
/// which are carried out when its method returns.
#[derive(Default)]
pub struct Context {
    pub(super) language: Language,
    pub(super) notes: Vec<(Note, u32)>,
    pub(super) opened: Option<(Box<dyn Program>, Settings)>,
    pub(super) closed: bool,
    pub(super) wants_off: bool,
    /// What a menu that is closing has chosen, for the program under it.
    pub(crate) choice: Option<usize>,
    pub(super) pasted: String,
    /// A text that a recording is to expect after this tick.
    pub(crate) expected: Option<String>,
    /// How many numbers have been given out.
    numbered: u64,
    pub(super) settings: Settings,
    pub(super) controls: Controls,
    pub(crate) memory: Remembered,
    pub(crate) wire: Wire,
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
    pub(super) focus: Option<Focus>,
    /// It is drawn over the program that opened it, whose answers wait until it closes.
    pub(super) is_aside: bool,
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

    /// Whether this key's event comes from holding it down, and not from a new press.
    pub(crate) fn is_repeating(&self, key: Key) -> bool {
        self.controls.is_repeating(key)
    }

    /// The text of the present [`Event::Paste`](crate::Event::Paste). Its lines end in `\n`, and it
    /// holds no other control code.
    pub fn pasted(&self) -> &str {
        &self.pasted
    }

    pub(crate) fn focus(&mut self) -> &mut Option<Focus> {
        &mut self.settings.focus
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
        self.opened = Some((Box::new(program), Settings::default()));
    }

    /// The same for a menu or a page of help, which is drawn over this program.
    pub(crate) fn open_aside(&mut self, program: impl Program + 'static) {
        let settings = Settings {
            is_aside: true,
            ..Settings::default()
        };
        self.opened = Some((Box::new(program), settings));
    }

    pub(crate) fn is_opening(&self) -> bool {
        self.opened.is_some()
    }

    /// Does as [`Key::Off`] does.
    pub(crate) fn switch_off(&mut self) {
        self.wants_off = true;
    }

    /// One that this run has not given before.
    pub(crate) fn new_number(&mut self) -> u64 {
        self.numbered += 1;
        self.numbered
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

    pub(crate) fn warn(&mut self, message: String) {
        self.requests.push(Request::Warn { message });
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

    /// What is remembered under this key, from this run or from one that the host has kept.
    pub fn recall(&self, key: &str) -> Option<&str> {
        self.memory.read(key)
    }

    /// Every key that starts so, without that start, and its value.
    pub fn recall_all(&self, start: &str) -> impl Iterator<Item = (&str, &str)> {
        let keys = self.memory.peek(start);
        keys.filter_map(move |(key, _)| Some((&key[start.len()..], self.recall(key)?)))
    }

    /// Remembers a text. All programs share the keys. The host hears only of changes.
    pub fn remember(&mut self, key: &str, value: &str) {
        self.change(key, Some(value));
    }

    /// Forgets what is remembered under this key.
    pub fn forget(&mut self, key: &str) {
        self.change(key, None);
    }

    fn change(&mut self, key: &str, value: Option<&str>) {
        if self.memory.set(key, value) {
            let (key, value) = (key.to_owned(), value.map(str::to_owned));
            self.requests.push(Request::Remember { key, value });
        }
    }

    /// Whether what is remembered now would be gone at the next start.
    pub(crate) fn is_forgetful(&self) -> bool {
        self.recall(FORGETFUL) == Some("yes")
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}
