//! What every host does alike: catching up, queueing input and requests, and recording.

use std::borrow::BorrowMut;
use std::collections::VecDeque;
use std::mem;
use std::time::Duration;

use crate::input::{Event, Input};
use crate::machine::remembered::FORGETFUL;
use crate::machine::{Answer, Machine, Request, TICKS_PER_SECOND};
use crate::script::Recording;

const TICK: Duration = Duration::from_millis(1000 / TICKS_PER_SECOND as u64);
/// After a longer stall the lost time is forgotten, and not raced through.
const MOST_CATCH_UP: Duration = Duration::from_millis(120);
/// The ticks that a key waits for the disk. A program usually has its answer before the next key,
/// as in a script, and yet a slow disk cannot lock the player out.
const LONGEST_WAIT_FOR_DISK: u32 = 25;

/// Runs a [`Machine`], or a `&mut Machine`, for a host. It reads no clock and touches no disk: the
/// host hands it time, input and answers, and takes its requests.
///
/// ```
/// use std::time::Duration;
/// use xagua::{Driver, Key, programs};
///
/// let mut driver = Driver::new(programs::boot(0, None)).record("seed 0");
/// driver.send(Key::Down);
/// driver.advance(Duration::from_millis(50), |machine| drop(machine.samples()));
/// while let Some(request) = driver.take_request() {
///     if let Some(answer) = request.serve() {
///         driver.answer(answer);
///     }
/// }
/// assert_eq!(driver.machine().ticks(), 2);
/// assert!(driver.recording().is_some_and(|script| script.contains("down")));
/// ```
#[derive(Debug)]
pub struct Driver<M = Machine> {
    machine: M,
    /// Time that has passed, and is not yet a tick.
    owed: Duration,
    inputs: VecDeque<Input>,
    /// The text of each paste among those.
    pastes: VecDeque<String>,
    requests: VecDeque<Request>,
    answers: Vec<Answer>,
    /// The ticks that keys have waited since the disk was last idle.
    waited: u32,
    recording: Option<Recording>,
}

impl<M: BorrowMut<Machine>> Driver<M> {
    /// Takes charge of a machine. What that asked for while it had no host is never done.
    pub fn new(mut machine: M) -> Self {
        machine.borrow_mut().expect_no_answers();
        Self::resume(machine)
    }

    /// As `new`, but the first answers are for what the machine asked before.
    pub(super) fn resume(mut machine: M) -> Self {
        machine.borrow_mut().take_requests();
        Self {
            machine,
            owed: Duration::ZERO,
            inputs: VecDeque::new(),
            pastes: VecDeque::new(),
            requests: VecDeque::new(),
            answers: Vec::new(),
            waited: 0,
            recording: None,
        }
    }

    /// Writes the run down from here on, with the language, what the run reads of the memory
    /// and every answer, so that a replay needs no disk. A line of the `heading` that is no `seed` step
    /// becomes a comment.
    #[must_use]
    pub fn record(self, heading: &str) -> Self {
        let recording = Some(Recording::new(heading, self.machine()));
        Self { recording, ..self }
    }

    /// The run so far as a key [`Script`](crate::Script), if it is being recorded.
    pub fn recording(&self) -> Option<String> {
        self.recording.as_ref().map(Recording::script)
    }

    /// Adds a `check` of this golden to the recording.
    #[cfg(feature = "window")]
    pub(super) fn record_check(&mut self, golden: &str) {
        self.recording
            .iter_mut()
            .for_each(|it| it.assert("check", golden));
    }

    /// Whether the recording has ended, at a script's limit of 1,000,000 ticks or 32 MiB.
    pub fn is_recording_full(&self) -> bool {
        self.recording.as_ref().is_some_and(Recording::is_full)
    }

    /// The machine, for its picture, its title and whether it has halted.
    pub fn machine(&self) -> &Machine {
        self.machine.borrow()
    }

    /// The machine, for what is no input, such as [opening](Machine::open) a dropped file. A
    /// recording does not hear of what is done in this way, and so will not replay it.
    pub fn machine_mut(&mut self) -> &mut Machine {
        self.machine.borrow_mut()
    }

    /// Queues an input. Each tick takes one event at most, and a key that goes down and up at once
    /// is held for one tick, so nothing is lost. A control code, or a click off the screen, is
    /// dropped.
    pub fn send(&mut self, input: impl Into<Input>) {
        match (input.into().within_limits(), self.inputs.back_mut()) {
            (None, _) => {}
            (Some(Input::Event(Event::Disk(reply))), _) => self.answer(reply.into()),
            (Some(Input::Event(Event::Paste)), _) => self.paste(""),
            (Some(Input::Point(at)), Some(Input::Point(was))) => *was = at,
            (Some(input), _) => self.inputs.push_back(input),
        }
    }

    /// Queues a text for the field that is on the screen. It takes one tick.
    pub fn paste(&mut self, text: &str) {
        self.inputs.push_back(Event::Paste.into());
        self.pastes.push_back(text.to_owned());
    }

    /// Has every program remember its unsaved work now. Call it, and take the requests, when the
    /// host may stop.
    pub fn keep_work(&mut self) {
        let machine = self.machine.borrow_mut();
        machine.keep_work();
        self.requests.extend(machine.take_requests());
    }

    /// Tells the programs whether the host is failing to keep the memory. They then ask before
    /// work goes, and do not say that it is kept.
    pub fn set_forgetful(&mut self, is_forgetful: bool) {
        let value = if is_forgetful { "yes" } else { "no" };
        self.machine_mut().set_remembered(FORGETFUL, value);
        if let Some(recording) = &mut self.recording {
            recording.remembered(FORGETFUL, value);
        }
    }

    /// Whether some input is still waiting for its tick.
    pub fn has_input(&self) -> bool {
        !self.inputs.is_empty()
    }

    /// The oldest request that the host has not yet taken. Take them all after every
    /// [`advance`](Self::advance), even the one in which the machine halts.
    pub fn take_request(&mut self) -> Option<Request> {
        self.requests.pop_front()
    }

    /// Answers the oldest request that still [needs it](Request::needs_answer). A host may take as
    /// long as it likes, and the machine runs on meanwhile.
    pub fn answer(&mut self, answer: Answer) {
        self.answers.push(answer);
    }

    /// Runs the ticks that are due now that so much more time has passed, and calls `watch` after
    /// each. A stall of over 120 ms counts as one tick. Returns how many there were.
    pub fn advance(&mut self, elapsed: Duration, mut watch: impl FnMut(&Machine)) -> u32 {
        self.owed = self.owed.saturating_add(elapsed);
        if self.owed > MOST_CATCH_UP {
            self.owed = TICK;
        }
        let mut ticks = 0;
        while self.owed >= TICK && !self.machine().is_halted() {
            self.owed -= TICK;
            self.tick();
            watch(self.machine());
            ticks += 1;
        }
        ticks
    }

    /// How long a host may sleep before the next tick is due.
    pub fn until_next_tick(&self) -> Duration {
        TICK.saturating_sub(self.owed)
    }

    /// Runs one tick now, for a host that keeps no time. It brings all the answers that have come,
    /// or else one event.
    pub fn tick(&mut self) {
        self.apply_controls();
        if !self.machine().awaits_answer() {
            self.waited = 0;
        }
        if let Some(&Input::Event(event)) = self.inputs.front() {
            if !self.machine().awaits_answer() || self.waited == LONGEST_WAIT_FOR_DISK {
                self.inputs.pop_front();
                return match (event == Event::Paste)
                    .then(|| self.pastes.pop_front())
                    .flatten()
                {
                    Some(text) => self.tick_with_paste(&text),
                    None => self.tick_with(Some(event)),
                };
            }
            self.waited += 1;
        }
        match mem::take(&mut self.answers) {
            answers if answers.is_empty() => self.tick_with(None),
            answers => self.tick_with_answers(answers),
        }
    }

    /// Applies the inputs up to the next event, or up to one that would hide another.
    fn apply_controls(&mut self) {
        let mut applied = Vec::new();
        while let Some(&input) = self.inputs.front() {
            if matches!(input, Input::Event(_)) || applied.iter().any(|&it| input.hides(it)) {
                return;
            }
            self.inputs.pop_front();
            if self.machine_mut().control(input) {
                applied.push(input);
                if let Some(recording) = &mut self.recording {
                    recording.control(input);
                }
            }
        }
    }

    /// A tick that passes the queues by, for a script, which has settled each tick's input itself.
    pub(super) fn tick_with(&mut self, event: Option<Event>) {
        if let Some(recording) = &mut self.recording {
            recording.tick(event);
        }
        if let Some(event) = event {
            self.machine_mut().deliver(event);
        }
        self.pass_tick();
    }

    pub(super) fn tick_with_paste(&mut self, text: &str) {
        if let Some(recording) = &mut self.recording {
            recording.paste(text);
        }
        self.machine_mut().paste(text);
        self.pass_tick();
    }

    pub(super) fn tick_with_answers(&mut self, answers: Vec<Answer>) {
        if let Some(recording) = &mut self.recording {
            recording.answers(&answers);
        }
        for answer in answers {
            self.machine_mut().answer(answer);
        }
        self.pass_tick();
    }

    pub(super) fn has_requests(&self) -> bool {
        !self.requests.is_empty()
    }

    /// The rest of a tick, once its input has been delivered and recorded.
    #[inline]
    pub(super) fn pass_tick(&mut self) {
        let machine = self.machine.borrow_mut();
        machine.pass_tick();
        if machine.has_requests() {
            self.requests.extend(machine.take_requests());
        }
        for (port, report) in machine.tend_device() {
            if let Some(recording) = &mut self.recording {
                recording.device(port, &report);
            }
            machine.hear(port, report);
        }
        if let Some(recording) = &mut self.recording {
            recording.reads(machine);
            if let Some(text) = machine.take_expected() {
                recording.assert("expect", &text);
            }
        }
    }
}
