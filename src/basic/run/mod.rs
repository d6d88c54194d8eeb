//! The interpreter: its state, and what a frame's worth of time does to it.

mod calls;
mod causes;
mod commands;
mod coverage;
mod flow;
mod functions;
mod input;
mod inspecting;
mod spoiling;
mod step;
mod storing;
mod system;
mod transfer;

use self::calls::{Call, DataPointer};
pub(crate) use self::causes::Ending;
use self::coverage::Coverage;
use self::input::InputLine;
use self::storing::Target;
use self::transfer::Recorder;
pub(crate) use self::transfer::Wanted;
use super::characters::{Character, Text};
use super::compile::Code;
use super::display::{Channel, Printer};
use super::keyboard::Keyboard;
use super::memory::{self, Font, Memory};
use super::number::Number;
use super::report::{Place, Report};
use super::variables::{Names, Variables};
use super::{Outcome, timing};

/// How long a statement or an expression is given, when it must end at once.
const PATIENCE: i64 = 30 * timing::SECOND as i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum State {
    Running,
    /// For so many frames, or with none until a key.
    Paused(Option<u16>),
    AskingToScroll,
    AwaitingInput,
    /// `SAVE` waits for a key.
    AskingToSave,
    /// For a file, or to have one written: see [`Interpreter::wanted`].
    AwaitingHost,
    Stopped(Report, Place),
}

/// Which of its own lines a program has replaced.
#[derive(Clone, Copy)]
pub(crate) enum Replaced {
    /// By `LOAD` or `NEW`.
    All,
    /// Any that `MERGE` has brought another for.
    Part,
}

#[derive(Clone)]
pub(crate) struct Interpreter {
    pub(crate) keyboard: Keyboard,
    memory: Memory,
    /// The bytes of memory that the program's lines take.
    program_length: usize,
    /// The line that was typed to be run at once.
    command: Vec<u8>,
    code: Code,
    /// Memory has changed under the code.
    is_stale: bool,
    replaced: Option<Replaced>,
    /// BREAK has been pressed, and takes effect at the next statement.
    is_breaking: bool,
    variables: Variables,
    printer: Printer,
    input: InputLine,
    recorder: Recorder,
    border: u8,
    /// The pitch in hertz of the last `BEEP` that sounded in this frame.
    beep: Option<u16>,

    state: State,
    /// The T-states left in this frame. An operation that overruns it is paid for by the next ones.
    time: i64,
    next: usize,
    place: Place,
    data: DataPointer,
    returns: Vec<Place>,
    calls: Vec<Call>,
    numbers: Vec<Number>,
    texts: Vec<Text>,
    target: Target,

    /// The last numbers that a keyword was given, in case it refuses them.
    operands: [Number; 3],
    /// What the last report was about.
    cause: Option<String>,
    /// How many reports it has given.
    stops: u32,
    coverage: Coverage,
}

impl Interpreter {
    /// `frames` is what the clock starts at.
    pub(crate) fn new(font: Font, frames: u32) -> Self {
        let (mut memory, mut printer) = (Memory::new(font), Printer::default());
        memory.write(memory::FRAMES, &frames.to_le_bytes()[..3]);
        printer.clear_screen(&mut memory);
        Self {
            keyboard: Keyboard::default(),
            memory,
            program_length: 0,
            command: Vec::new(),
            code: Code::new(&[], &[], &mut Names::default()),
            is_stale: false,
            replaced: None,
            is_breaking: false,
            variables: Variables::default(),
            printer,
            input: InputLine::default(),
            recorder: Recorder::default(),
            border: 7,
            beep: None,
            state: State::Stopped(Report::Ok, Place::default()),
            time: 0,
            next: 0,
            place: Place::default(),
            data: DataPointer::default(),
            returns: Vec::new(),
            calls: Vec::new(),
            numbers: Vec::new(),
            texts: Vec::new(),
            target: Target::default(),
            operands: [Number::ZERO; 3],
            cause: None,
            stops: 0,
            coverage: Coverage::default(),
        }
    }

    /// The program's lines, as a Spectrum keeps them.
    pub(crate) fn program(&self) -> &[u8] {
        self.memory.read(memory::PROGRAM, self.program_length)
    }

    /// Replaces the lines, and keeps the variables.
    pub(crate) fn set_program(&mut self, lines: &[u8]) -> Outcome {
        self.check_room(lines.len().saturating_sub(self.program_length))?;
        self.memory.write(memory::PROGRAM, lines);
        (self.program_length, self.is_stale) = (lines.len(), true);
        Ok(())
    }

    /// Whether it has stopped, or has had its lines replaced.
    #[inline]
    pub(crate) fn needs_attention(&self) -> bool {
        self.replaced.is_some() || matches!(self.state, State::Stopped(..))
    }

    /// The lines that were replaced since this was last asked.
    pub(crate) fn take_replaced(&mut self) -> Option<Replaced> {
        self.replaced.take()
    }

    /// Starts on a tokenised line that has no number, such as `RUN`.
    pub(crate) fn obey(&mut self, command: &[u8]) {
        self.command = command.to_vec();
        self.printer.clear_lower_screen(&mut self.memory);
        self.memory[memory::SCR_CT] = 25_u8.wrapping_sub(self.memory[memory::S_POSN + 1]);
        self.compile();
        self.jump(Place::start_of(Place::COMMAND));
        (self.state, self.time) = (State::Running, 0);
    }

    fn compile(&mut self) {
        self.coverage.add(&self.code);
        self.variables.forget_unused_names();
        let program = self.memory.read(memory::PROGRAM, self.program_length);
        self.code = Code::new(program, &self.command, &mut self.variables.names);
        self.is_stale = false;
    }

    pub(crate) fn state(&self) -> State {
        self.state
    }

    /// Whether it goes on without a key.
    pub(crate) fn is_busy(&self) -> bool {
        matches!(self.state, State::Running | State::Paused(Some(_)))
    }

    /// The 6912 bytes of the screen.
    pub(crate) fn screen(&self) -> &[u8] {
        self.memory.read(memory::SCREEN, 6912)
    }

    pub(crate) fn border(&self) -> u8 {
        self.border
    }

    /// The pitch that sounded in the last frame.
    pub(crate) fn beep(&self) -> Option<u16> {
        self.beep
    }

    /// Takes a key, by the character or the control code that it gives.
    pub(crate) fn type_key(&mut self, typed: Character) {
        self.memory[memory::LAST_K] = self.as_locked(typed).code;
        self.memory[memory::FLAGS] |= memory::NEW_KEY;
        self.keyboard.tap(typed);
    }

    /// Even a key that was pressed long ago ends a `PAUSE`, if nothing has taken it.
    fn has_new_key(&self) -> bool {
        self.memory[memory::FLAGS] & memory::NEW_KEY != 0
    }

    fn is_caps_locked(&self) -> bool {
        const CAPS_LOCK: u8 = 8;
        self.memory[memory::FLAGS2] & CAPS_LOCK != 0
    }

    fn as_locked(&self, typed: Character) -> Character {
        if self.is_caps_locked() {
            typed.in_capitals()
        } else {
            typed
        }
    }

    pub(crate) fn press_break(&mut self) {
        let report = match self.state {
            State::Stopped(..) => return,
            State::AwaitingInput => Report::StopInInput,
            State::AskingToScroll | State::AskingToSave | State::AwaitingHost => {
                Report::BreakRepeats
            }
            _ => self
                .finish_statement()
                .err()
                .unwrap_or(Report::BreakRepeats),
        };
        self.stop(report);
    }

    /// BREAK waits for the end of a statement, so that `CONTINUE` does nothing twice.
    fn finish_statement(&mut self) -> Outcome {
        (self.state, self.time, self.is_breaking) = (State::Running, PATIENCE, true);
        self.go_on()
    }

    fn continue_at(&mut self, place: Place) {
        self.memory.set_word(memory::OLDPPC, place.line);
        self.memory[memory::OSPCC] = place.statement;
    }

    /// Lets a fiftieth of a second pass.
    pub(crate) fn run_frame(&mut self) {
        self.time = self.time.min(0) + timing::FRAME;
        // The clock stands still while the speaker sounds.
        if self.beep.is_none() {
            let frames = self.memory.bytes_mut(memory::FRAMES, 3);
            _ = frames.iter_mut().all(|byte| {
                *byte = byte.wrapping_add(1);
                *byte == 0
            });
        }
        if let Err(report) = self.wake().and_then(|()| self.run()) {
            let cause = self.cause_of(report);
            self.stop(report);
            self.cause = cause;
        }
        self.keyboard.pass_frame();
    }

    /// Ends a wait, if what it waits for has come.
    fn wake(&mut self) -> Outcome {
        match self.state {
            State::Running if self.keyboard.typed.is_empty() => return Ok(()),
            State::AwaitingInput => return self.edit_input(),
            _ => {}
        }
        let key = self.keyboard.typed.drain(..).next_back().map(|it| it.code);
        match (self.state, key) {
            (State::Paused(frames), _) if self.has_new_key() || frames == Some(1) => {
                self.memory[memory::FLAGS] &= !memory::NEW_KEY;
                self.state = State::Running;
            }
            (State::Paused(Some(frames)), _) => self.state = State::Paused(Some(frames - 1)),
            (State::AskingToScroll, Some(b' ' | b'n' | b'N')) => return Err(Report::BreakRepeats),
            (State::AskingToSave, Some(_)) => {
                self.memory[memory::FLAGS] &= !memory::NEW_KEY;
                self.say_below(b"");
                self.state = State::AwaitingHost;
            }
            (State::AskingToScroll, Some(_)) => {
                self.say_below(b"");
                self.printer.allow_scroll();
                self.state = State::Running;
            }
            _ => {}
        }
        Ok(())
    }

    fn run(&mut self) -> Outcome {
        if self.time > 0 {
            self.beep = None;
        }
        self.go_on()
    }

    fn go_on(&mut self) -> Outcome {
        if !self.printer.is_done() {
            self.flush()?;
        }
        if self.state == State::Running {
            self.use_up_time()?;
        }
        Ok(())
    }

    fn print(&mut self, text: &[impl Into<Character> + Copy]) -> Outcome {
        self.printer.queue(text);
        self.flush()
    }

    /// What is left unprinted holds the program up, since either time or the screen has run out.
    fn flush(&mut self) -> Outcome {
        if self.state == State::Running && !self.printer.flush(&mut self.memory, &mut self.time)? {
            self.state = State::AskingToScroll;
            self.write_below(b"scroll?");
        }
        Ok(())
    }

    /// Writes on the lower screen, and disturbs nothing that is being printed.
    fn write_below(&mut self, text: &[impl Into<Character> + Copy]) {
        let colours = self.memory.read(memory::ATTR_T, 3).to_vec();
        let (mut printer, mut time) = (Printer::default(), i64::MAX);
        printer.open(Channel::Lower, &mut self.memory);
        printer.queue(text);
        // What does not fit is cut short.
        _ = printer.flush(&mut self.memory, &mut time);
        self.memory.write(memory::ATTR_T, &colours);
    }

    /// Clears the lower screen first, and starts on its upper row if one row is too short.
    fn say_below(&mut self, words: &[u8]) {
        let colours = self.memory.read(memory::ATTR_T, 3).to_vec();
        Printer::default().clear_lower_screen(&mut self.memory);
        self.memory.write(memory::ATTR_T, &colours);
        self.memory[memory::SPOSNL + 1] += u8::from(words.len() > 32);
        self.write_below(words);
    }

    fn stop(&mut self, report: Report) {
        match report {
            Report::Ok | Report::Break => {}
            Report::Stop => self.continue_at(self.place.next()),
            _ => self.continue_at(self.place),
        }
        self.stops = self.stops.wrapping_add(1);
        self.abandon_statement();
        self.printer.cancel();
        self.printer.open(Channel::Upper, &mut self.memory);
        (self.state, self.beep, self.cause) = (State::Stopped(report, self.place), None, None);

        // Whatever the program has done to the font or the lower screen, the report can be read,
        // and covers none of rows 0 to 21.
        let (font, rows) = (self.memory.word(memory::CHARS), self.memory[memory::DF_SZ]);
        self.memory.set_word(memory::CHARS, memory::FONT - 256);
        self.memory[memory::DF_SZ] = 2;
        self.say_below(format!("{report}, {}", self.place).as_bytes());
        self.memory.set_word(memory::CHARS, font);
        self.memory[memory::DF_SZ] = rows.max(2);
    }

    fn abandon_statement(&mut self) {
        self.is_breaking = false;
        self.calls.clear();
        self.numbers.clear();
        self.texts.clear();
    }

    #[inline]
    fn spend(&mut self, time: u32) {
        self.time -= i64::from(time);
    }

    /// The first byte above the program, the variables and the line that is being run.
    fn first_free(&self) -> usize {
        usize::from(memory::PROGRAM)
            + self.program_length
            + self.variables.size()
            + self.command.len()
            + 3
    }

    /// Fails unless so many more bytes fit under RAMTOP, with all that is on the stacks.
    #[inline]
    fn check_room(&self, more: usize) -> Outcome {
        const SPARE: usize = 100;
        let stacked = 3 * self.returns.len()
            + self.calls.last().map_or(0, |call| call.room)
            + 5 * (self.numbers.len() + self.texts.len());
        let needed = (self.first_free() + stacked + SPARE).saturating_add(more);
        (needed <= self.memory.word(memory::RAMTOP).into())
            .then_some(())
            .ok_or(Report::OutOfMemory)
    }
}
