//! The computer: a stack of programs, a screen, a beeper and a count of ticks.
//!
//! A window and a test give it the same events and the same ticks. Nothing is drawn until someone
//! looks.

mod boxed;
mod context;
pub(crate) mod device;
pub(crate) mod remembered;
mod request;

use std::cell::OnceCell;
use std::{fmt, mem};

use self::boxed::{AsAny, downcast};
use self::context::Settings;
use self::remembered::Remembered;
use crate::input::{Event, Input, Key};
use crate::language::Language;
use crate::screen::{Frame, Screen};
use crate::sound::{Beeper, Note, effect};
use crate::{Result, text};

pub use context::Context;
pub use request::{Answer, FolderEntry, Request, RequestId};

pub(crate) const TICKS_PER_SECOND: u32 = 50;
const FLASH_TICKS: u64 = 16;

/// Something that the machine can run. It sees events and ticks, and never a clock or a disk, so
/// the same input always gives the same screen.
///
/// The [crate's example](crate) shows a whole one.
pub trait Program: AsAny {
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

    /// The computer may stop with no further warning, so remember whatever would be lost.
    fn keep_work(&mut self, _cx: &mut Context) {}

    /// The player wants to switch off. A program that would lose work says no, and asks about it.
    fn may_switch_off(&mut self, _cx: &mut Context) -> bool {
        true
    }

    /// The player's work as a file, with a name for it, so that a host can share it.
    fn work(&self) -> Option<(String, Vec<u8>)> {
        None
    }

    /// Carries out a script's `expect-basic`, if this program is BASIC.
    #[doc(hidden)]
    fn expect_basic(&self, _condition: &str) -> Option<Result<()>> {
        None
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
/// assert!(machine.screen().shows("Cheese!"));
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
    /// It is only carried here, for the host to tend.
    device: Option<Box<dyn device::Device>>,
    /// Answers for the program under a menu or a page of help.
    postponed: Vec<Answer>,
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
            device: None,
            postponed: Vec::new(),
            screen: OnceCell::new(),
        }
    }

    /// Runs a program on top of the one in front, which waits, with all its work, until that closes.
    pub fn open(&mut self, program: Box<dyn Program>) {
        self.cover(program, Settings::default());
    }

    fn cover(&mut self, program: Box<dyn Program>, settings: Settings) {
        let covered = mem::replace(&mut self.running, program);
        let settings = mem::replace(&mut self.cx.settings, settings);
        self.waiting.push((covered, settings));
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
        self.cx.memory.set(key, Some(value));
    }

    /// Every key that is remembered now, in order, with its value.
    pub fn remembered(&self) -> impl Iterator<Item = (&str, &str)> {
        self.cx.memory.peek("")
    }

    pub(crate) fn memory(&self) -> &Remembered {
        &self.cx.memory
    }

    /// The foremost first.
    fn programs(&self) -> impl Iterator<Item = &(dyn Program + 'static)> {
        let covered = self.waiting.iter().rev().map(|(program, _)| &**program);
        [&*self.running].into_iter().chain(covered)
    }

    /// The foremost program of this type, so that a test can look at its state.
    ///
    /// ```
    /// # use xagua::{Context, Machine, Program, Screen};
    /// struct Clock(u32);
    ///
    /// impl Program for Clock {
    ///     fn tick(&mut self, _: &mut Context) {
    ///         self.0 += 1;
    ///     }
    ///
    ///     fn draw(&self, _: &mut Screen) {}
    /// }
    ///
    /// let mut machine = Machine::new(Clock(0));
    /// machine.run("wait 7")?;
    /// assert_eq!(machine.program::<Clock>().map(|clock| clock.0), Some(7));
    /// # Ok::<(), xagua::Error>(())
    /// ```
    pub fn program<P: Program + 'static>(&self) -> Option<&P> {
        self.programs()
            .find_map(|program| downcast(program.as_any()))
    }

    pub(crate) fn expect_basic(&self, condition: &str) -> Option<Result<()>> {
        self.programs().find_map(|it| it.expect_basic(condition))
    }

    /// What a program has asked a recording to expect, if the screen shows it.
    pub(crate) fn take_expected(&mut self) -> Option<String> {
        self.cx.expected.take().filter(|it| self.screen().shows(it))
    }

    /// The [work](Program::work) of the foremost program that has some.
    pub fn work(&self) -> Option<(String, Vec<u8>)> {
        self.programs().find_map(Program::work)
    }

    /// Has every program [keep its work](Program::keep_work).
    pub(crate) fn keep_work(&mut self) {
        let covered = self.waiting.iter_mut().map(|(program, _)| program);
        for program in covered.chain([&mut self.running]) {
            program.keep_work(&mut self.cx);
        }
        self.screen.take();
    }

    /// Halts, or else closes the programs over the first that has something to ask.
    fn switch_off(&mut self) {
        self.screen.take();
        if !self.running.may_switch_off(&mut self.cx) {
            return;
        }
        let objects =
            |(program, _): &mut (Box<dyn Program>, _)| !program.may_switch_off(&mut self.cx);
        let objector = self.waiting.iter_mut().rposition(objects);
        match objector.and_then(|at| self.waiting.drain(at..).next()) {
            Some(program) => self.uncover(program),
            None => self.halted = true,
        }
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

    #[inline]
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

    /// Holds what is held in the machine that this one runs inside.
    pub(crate) fn follow_controls(&mut self, outer: &Context) {
        self.cx.controls.clone_from(&outer.controls);
    }

    /// Answers the oldest request, with no time passing.
    pub(crate) fn answer(&mut self, answer: Answer) {
        if self.cx.settings.is_aside {
            return self.postponed.push(answer);
        }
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
        match event {
            Event::Key(Key::Mute) => return self.beeper.toggle_mute(),
            Event::Key(Key::Off) => return self.switch_off(),
            _ => {}
        }
        let is_quiet = self.beeper.is_idle();
        self.call(|program, cx| {
            program.event(event, cx);
            if is_quiet && cx.notes.is_empty() && !cx.settings.keys_are_silent {
                cx.play(effect::KEY_CLICK);
            }
        });
    }

    /// Delivers a text, with no time passing.
    pub(crate) fn paste(&mut self, pasted: &str) {
        let pasted = text::composed(pasted.trim_start_matches('\u{FEFF}'));
        self.cx.pasted = text::printable(&pasted.replace("\r\n", "\n").replace('\r', "\n"));
        self.deliver(Event::Paste);
        self.cx.pasted.clear();
    }

    fn call(&mut self, method: impl FnOnce(&mut dyn Program, &mut Context)) {
        if self.halted {
            return;
        }
        method(&mut *self.running, &mut self.cx);
        self.screen.take();
        let cx = &self.cx;
        if !cx.notes.is_empty() || cx.closed || cx.opened.is_some() || cx.wants_off {
            self.do_as_asked();
        }
    }

    /// Most ticks ask for nothing, and a script may run a million of them.
    #[inline(never)]
    fn do_as_asked(&mut self) {
        if !self.cx.notes.is_empty() {
            self.beeper.play(self.cx.notes.drain(..));
        }
        match (mem::take(&mut self.cx.closed), self.cx.opened.take()) {
            (false, None) => {}
            (false, Some((program, settings))) => self.cover(program, settings),
            (true, Some(successor)) => (self.running, self.cx.settings) = successor,
            (true, None) => match self.waiting.pop() {
                Some(program) => self.uncover(program),
                None => self.halted = true,
            },
        }
        if mem::take(&mut self.cx.wants_off) {
            self.switch_off();
        }
    }

    /// The program hears what it has missed. A menu's choice comes as the key that opened it.
    fn uncover(&mut self, program: (Box<dyn Program>, Settings)) {
        (self.running, self.cx.settings) = program;
        if self.cx.choice.is_some() {
            self.call(|program, cx| program.event(Key::Tab.into(), cx));
            self.cx.choice = None;
        }
        for answer in mem::take(&mut self.postponed) {
            self.answer(answer);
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
            screen.focus = self.cx.settings.focus;
            self.draw(&mut screen);
            screen
        })
    }

    /// Draws on a screen of the caller's, who chooses how it is worded.
    pub(crate) fn draw(&self, screen: &mut Screen) {
        if let Some((under, _)) = self.waiting.last().filter(|_| self.cx.settings.is_aside) {
            under.draw(screen);
        }
        self.running.draw(screen);
    }

    /// The picture now, with its border and the present phase of FLASH.
    pub fn frame(&self) -> Frame {
        let mut frame = Frame::new();
        frame.paint(self.screen(), self.is_flashed());
        frame
    }

    /// The same for a picture that is saved, without the buttons that only the pointer brings up.
    pub fn photograph(&self) -> Frame {
        let mut screen = Screen::new();
        screen.set_language(self.cx.language);
        (screen.focus, screen.is_photograph) = (self.cx.settings.focus, true);
        self.draw(&mut screen);
        Frame::of(&screen, self.is_flashed())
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

    pub(crate) fn has_requests(&self) -> bool {
        !self.cx.requests.is_empty()
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        mem::take(&mut self.cx.requests)
    }

    pub(crate) fn awaits_answer(&self) -> bool {
        self.cx.answered + (self.postponed.len() as u64) < self.cx.asked
    }

    /// Gives up on the requests so far, so that the next answer is for the next request.
    pub(crate) fn expect_no_answers(&mut self) {
        self.cx.answered = self.cx.asked;
        self.postponed.clear();
    }
}

impl fmt::Debug for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Machine at tick {}, {:?}", self.ticks, self.screen())
    }
}
