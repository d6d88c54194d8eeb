//! The computer: a stack of programs, a screen, a beeper and a count of ticks.
//!
//! [`Machine::tick`] is the only way in, for a window and for a test alike. Nothing is drawn
//! until someone looks.

mod context;
mod request;

use std::cell::OnceCell;
use std::{fmt, mem};

use self::context::Settings;
use crate::input::{Event, Input, Key};
use crate::language::Language;
use crate::screen::{Frame, Screen};
use crate::sound::{Beeper, Note, effect};

pub use context::Context;
pub use request::{Answer, FolderEntry, Request, RequestId};

pub(crate) const TICKS_PER_SECOND: u32 = 50;
const FLASH_TICKS: u64 = 16;

/// Something that the machine can run. It sees events and ticks, and never a clock or a disk, so
/// the same input always gives the same screen.
///
/// The [crate's example](crate) shows a whole one.
pub trait Program {
    /// A key, a click or an answer from the disk.
    fn event(&mut self, _event: Event, _cx: &mut Context) {}

    /// Twenty milliseconds have passed.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Whether the picture will change with no more input. A script's `settle` waits on this.
    fn is_busy(&self) -> bool {
        false
    }

    /// Draws the whole picture, onto a blank screen.
    fn draw(&self, screen: &mut Screen);
}

impl<P: Program + ?Sized> Program for Box<P> {
    fn event(&mut self, event: Event, cx: &mut Context) {
        (**self).event(event, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        (**self).tick(cx);
    }

    fn is_busy(&self) -> bool {
        (**self).is_busy()
    }

    fn draw(&self, screen: &mut Screen) {
        (**self).draw(screen);
    }
}

type Deed = Box<dyn FnOnce(&mut Context)>;

/// The computer, running a [`Program`].
///
/// ```
/// use xagua::{Key, Machine, programs};
///
/// let mut machine = programs::boot(0, None);
/// machine.tick(&[Key::Enter.into()]);
/// machine.run("settle")?;
/// assert!(machine.screen().shows("BIDEA"));
/// # Ok::<(), xagua::Error>(())
/// ```
pub struct Machine {
    running: Box<dyn Program>,
    waiting: Vec<(Box<dyn Program>, Settings)>,
    halted: bool,
    ticks: u64,
    beeper: Beeper,
    cx: Context,
    first_deed: Option<Deed>,
    /// Boxed, so that forgetting it each tick moves no 7 KB.
    screen: OnceCell<Box<Screen>>,
}

impl Machine {
    /// Switches on, with this program running.
    pub fn new(program: impl Program + 'static) -> Self {
        Self {
            running: Box::new(program),
            waiting: Vec::new(),
            halted: false,
            ticks: 0,
            beeper: Beeper::default(),
            cx: Context::default(),
            first_deed: None,
            screen: OnceCell::new(),
        }
    }

    /// Runs a program on top of the one in front, which waits, with all its work, until that closes.
    pub fn open(&mut self, program: Box<dyn Program>) {
        let covered = mem::replace(&mut self.running, program);
        self.waiting
            .push((covered, mem::take(&mut self.cx.settings)));
        self.screen.take();
    }

    /// Has something done in the first tick, when there is a host to hear of it.
    pub(crate) fn at_first_tick(&mut self, deed: impl FnOnce(&mut Context) + 'static) {
        self.first_deed = Some(Box::new(deed));
    }

    /// Has the programs write in this language. It is English at first.
    pub fn set_language(&mut self, language: Language) {
        self.cx.language = language;
        self.screen.take();
    }

    /// Gives it something to [`recall`](Context::recall) from an earlier run. It starts with nothing.
    pub fn set_remembered(&mut self, key: &str, value: &str) {
        self.cx.memory.insert(key.to_owned(), value.to_owned());
    }

    /// Every key that is remembered now, in order, with its value.
    pub fn remembered(&self) -> impl Iterator<Item = (&str, &str)> {
        let memory = self.cx.memory.iter();
        memory.map(|(key, value)| (key.as_str(), value.as_str()))
    }

    /// Delivers these events, then lets 20 milliseconds pass.
    ///
    /// There is no host here, so requests reach no disk, now or later. An [`Event::Disk`] stands
    /// for the answer to the oldest.
    pub fn tick(&mut self, events: &[Event]) {
        self.cx.requests.clear();
        for &event in events {
            match event {
                Event::Disk(reply) => self.answer(reply.into()),
                _ => self.deliver(event),
            }
        }
        self.pass_tick();
    }

    pub(crate) fn pass_tick(&mut self) {
        if let Some(deed) = self.first_deed.take() {
            self.call(|_, cx| deed(cx));
        }
        self.call(|program, cx| program.tick(cx));
        self.cx.controls.end_tick();
        self.beeper.tick();
        self.ticks += 1;
    }

    /// Changes what is held or pointed at, with no time passing. Says whether it was a change.
    pub(crate) fn control(&mut self, input: Input) -> bool {
        self.cx.controls.apply(input)
    }

    /// Answers the oldest request, with no time passing.
    pub(crate) fn answer(&mut self, answer: Answer) {
        let event = Event::Disk(answer.reply());
        if self.awaits_answer() {
            self.cx.answer = Some((RequestId(self.cx.answered), answer));
            self.cx.answered += 1;
        }
        self.call(|program, cx| program.event(event, cx));
        self.cx.answer = None;
    }

    /// Delivers a key or a click, with no time passing.
    pub(crate) fn deliver(&mut self, event: Event) {
        if event == Event::Key(Key::Mute) {
            return self.beeper.toggle_mute();
        }
        let is_quiet = self.beeper.is_idle();
        self.call(|program, cx| {
            program.event(event, cx);
            if is_quiet && cx.notes.is_empty() && !cx.settings.keys_are_silent {
                cx.play(effect::KEY_CLICK);
            }
        });
    }

    fn call(&mut self, method: impl FnOnce(&mut dyn Program, &mut Context)) {
        if self.halted {
            return;
        }
        method(&mut *self.running, &mut self.cx);
        self.screen.take();
        if !self.cx.notes.is_empty() {
            self.beeper.play(self.cx.notes.drain(..));
        }
        match (mem::take(&mut self.cx.closed), self.cx.opened.take()) {
            (false, None) => {}
            (false, Some(program)) => self.open(program),
            (true, Some(successor)) => {
                (self.running, self.cx.settings) = (successor, Settings::default());
            }
            (true, None) => match self.waiting.pop() {
                Some(uncovered) => (self.running, self.cx.settings) = uncovered,
                None => self.halted = true,
            },
        }
    }

    /// The title that the program in front has asked for.
    pub fn title(&self) -> Option<&str> {
        self.cx.settings.title.as_deref()
    }

    /// What is on the screen now.
    pub fn screen(&self) -> &Screen {
        self.screen.get_or_init(|| {
            let mut screen = Box::new(Screen::new());
            screen.set_language(self.cx.language);
            self.running.draw(&mut screen);
            screen
        })
    }

    /// Draws on a screen of the caller's, who chooses how it is worded.
    pub(crate) fn draw(&self, screen: &mut Screen) {
        self.running.draw(screen);
    }

    /// The picture now, with its border and the present phase of FLASH.
    pub fn frame(&self) -> Frame {
        let mut frame = Frame::new();
        frame.paint(self.screen(), self.is_flashed());
        frame
    }

    /// Whether some cell is showing the other phase of its FLASH.
    pub(crate) fn is_flashed(&self) -> bool {
        self.ticks / FLASH_TICKS % 2 == 1 && self.screen().flashes()
    }

    /// The last tick's sound: 882 samples, at 44.1 kHz.
    pub fn samples(&self) -> impl ExactSizeIterator<Item = i16> + use<> {
        self.note().samples(self.ticks)
    }

    pub(crate) fn note(&self) -> Note {
        self.beeper.note()
    }

    /// Whether [`Key::Mute`] has turned the sound off.
    pub fn is_muted(&self) -> bool {
        self.beeper.is_muted()
    }

    /// How many ticks have passed since it was switched on.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Whether the picture will change with no more input.
    pub fn is_busy(&self) -> bool {
        !self.halted && self.running.is_busy()
    }

    /// Whether the last program has closed. Its last picture stays on the screen.
    pub fn is_halted(&self) -> bool {
        self.halted
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.cx.requests)
    }

    pub(crate) fn awaits_answer(&self) -> bool {
        self.cx.awaits_answer()
    }

    /// Gives up on the requests so far, so that the next answer is for the next request.
    pub(crate) fn expect_no_answers(&mut self) {
        self.cx.answered = self.cx.asked;
    }
}

impl fmt::Debug for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Machine at tick {}, {:?}", self.ticks, self.screen())
    }
}
