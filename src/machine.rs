//! The computer: a stack of programs, a screen, a beeper and a count of ticks.
//!
//! [`Machine::tick`] is the only way in, for a window and for a test alike. Nothing is drawn
//! until someone looks.

use std::cell::OnceCell;
use std::fmt;

use crate::input::{Event, Key};
use crate::language::Language;
use crate::screen::{Frame, Screen};
use crate::sound::{Beeper, Effect, Note, effect};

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

/// Takes a program's requests, which are carried out when its method returns.
pub struct Context {
    language: Language,
    notes: Vec<(Note, u32)>,
    opened: Option<Box<dyn Program>>,
    closed: bool,
    save: Option<Save>,
}

/// A file that a program wants written.
#[derive(Debug)]
pub(crate) struct Save {
    pub(crate) name: String,
    pub(crate) bytes: Vec<u8>,
    pub(crate) overwrite: bool,
}

impl Context {
    /// The language that the screen is written in.
    pub fn language(&self) -> Language {
        self.language
    }

    /// Sounds a square wave; 0 hertz is a rest. Several calls in one tick make a tune, which cuts
    /// short whatever was playing.
    pub fn beep(&mut self, hertz: u16, ticks: u32) {
        let note = if hertz == 0 {
            Note::Rest
        } else {
            Note::Tone(hertz)
        };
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

    /// Runs another program on top of this one, which waits until that one closes.
    pub fn open(&mut self, program: impl Program + 'static) {
        self.opened = Some(Box::new(program));
    }

    /// Ends this program. When the last one closes, the machine halts.
    pub fn close(&mut self) {
        self.closed = true;
    }

    /// Asks the host to write a file. An [`Event::Disk`] says what came of it.
    pub fn save(&mut self, name: &str, bytes: Vec<u8>, overwrite: bool) {
        let name = name.to_owned();
        self.save = Some(Save {
            name,
            bytes,
            overwrite,
        });
    }
}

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
    waiting: Vec<Box<dyn Program>>,
    halted: bool,
    language: Language,
    ticks: u64,
    beeper: Beeper,
    save: Option<Save>,
    screen: OnceCell<Screen>,
}

impl Machine {
    /// Switches on, with this program running.
    pub fn new(program: impl Program + 'static) -> Self {
        Self {
            running: Box::new(program),
            waiting: Vec::new(),
            halted: false,
            language: Language::default(),
            ticks: 0,
            beeper: Beeper::default(),
            save: None,
            screen: OnceCell::new(),
        }
    }

    pub(crate) fn open(&mut self, program: Box<dyn Program>) {
        self.waiting
            .push(std::mem::replace(&mut self.running, program));
        self.screen.take();
    }

    /// Has the programs write in this language. It is English at first.
    pub fn set_language(&mut self, language: Language) {
        self.language = language;
        self.screen.take();
    }

    /// Delivers these events, then lets 20 milliseconds pass.
    pub fn tick(&mut self, events: &[Event]) {
        for &event in events {
            self.deliver(event);
        }
        self.call(|program, cx| program.tick(cx));
        self.beeper.tick();
        self.ticks += 1;
        self.screen.take();
    }

    fn deliver(&mut self, event: Event) {
        if event == Event::Key(Key::Mute) {
            return self.beeper.toggle_mute();
        }
        let click = self.beeper.is_idle() && !matches!(event, Event::Disk(_));
        self.call(|program, cx| {
            program.event(event, cx);
            if click && cx.notes.is_empty() {
                cx.play(effect::KEY_CLICK);
            }
        });
    }

    fn call(&mut self, method: impl FnOnce(&mut dyn Program, &mut Context)) {
        if self.halted {
            return;
        }
        let mut cx = Context {
            language: self.language,
            notes: Vec::new(),
            opened: None,
            closed: false,
            save: None,
        };
        method(&mut *self.running, &mut cx);
        if !cx.notes.is_empty() {
            self.beeper.play(cx.notes);
        }
        self.save = cx.save.or(self.save.take());
        match (cx.closed, cx.opened) {
            (false, None) => {}
            (false, Some(program)) => self.open(program),
            (true, successor) => match successor.or_else(|| self.waiting.pop()) {
                Some(program) => self.running = program,
                None => self.halted = true,
            },
        }
    }

    /// What is on the screen now.
    pub fn screen(&self) -> &Screen {
        self.screen.get_or_init(|| {
            let mut screen = Screen::new();
            screen.set_language(self.language);
            self.running.draw(&mut screen);
            screen
        })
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

    pub(crate) fn take_save(&mut self) -> Option<Save> {
        self.save.take()
    }
}

impl fmt::Debug for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Machine at tick {}, {:?}", self.ticks, self.screen())
    }
}

impl fmt::Debug for Context {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Context").finish_non_exhaustive()
    }
}
