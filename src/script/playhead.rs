//! Playing a script one tick at a time, for the headless host and for the demos.

use super::{LONGEST_RUN, Script, Step, too_long};
use crate::input::Event;
use crate::machine::{Answer, Machine};
use crate::{Error, ErrorKind, Result};

/// How long `settle` and `until` wait, in ticks.
const PATIENCE: u64 = 200_000;

/// What the script wants next.
pub(crate) enum Cue {
    Tick(Option<Event>),
    /// A tick that brings answers.
    Answers(Vec<Answer>),
    Paste(String),
    End,
}

/// A place in a script.
#[derive(Default)]
pub(crate) struct Playhead {
    step: usize,
    ticks_in_step: u64,
    ticks: u64,
}

impl Playhead {
    /// Carries out the steps that take no tick, up to one that does.
    #[cfg(feature = "programs")]
    pub(crate) fn cue(&mut self, script: &Script, machine: &mut Machine) -> Result<Cue> {
        self.cue_telling(script, machine, &mut |_, _, _| {})
    }

    /// The same, and tells of each step that is done, with its line.
    pub(crate) fn cue_telling(
        &mut self,
        script: &Script,
        machine: &mut Machine,
        done: &mut impl FnMut(&Machine, usize, &Step),
    ) -> Result<Cue> {
        while let Some((line, step)) = script.steps.get(self.step) {
            if self
                .try_finish(step, machine)
                .map_err(|error| error.at_line(*line))?
            {
                done(machine, *line, step);
                self.step += 1;
                self.ticks_in_step = 0;
                continue;
            }
            if self.ticks == LONGEST_RUN {
                return Err(too_long().at_line(*line));
            }
            self.ticks += 1;
            self.ticks_in_step += 1;
            return Ok(match step {
                Step::Send(event) => Cue::Tick(Some(*event)),
                Step::Answers(answers) => Cue::Answers(answers.clone()),
                Step::Paste(text) => Cue::Paste(text.clone()),
                _ => Cue::Tick(None),
            });
        }
        Ok(Cue::End)
    }

    /// Takes one more tick of a `settle` or a `wait`, if it needs one. Nearly all ticks are such,
    /// and this is a short cut to what [`cue_telling`](Self::cue_telling) would say of them.
    #[inline]
    pub(crate) fn lingers(&mut self, script: &Script, machine: &Machine) -> bool {
        let lingers = self.ticks < LONGEST_RUN
            && match script.steps.get(self.step) {
                Some((_, Step::Settle)) => self.ticks_in_step < PATIENCE && machine.is_busy(),
                Some((_, Step::Wait(ticks))) => self.ticks_in_step < *ticks,
                _ => false,
            };
        self.ticks += u64::from(lingers);
        self.ticks_in_step += u64::from(lingers);
        lingers
    }

    /// How many lines that have steps come before the one that is playing.
    pub(crate) fn lines_played(&self, script: &Script) -> usize {
        let pairs = script.steps.windows(2).take(self.step);
        pairs.filter(|pair| pair[0].0 != pair[1].0).count()
    }

    /// Whether the step is over with no further tick.
    fn try_finish(&self, step: &Step, machine: &mut Machine) -> Result<bool> {
        let fail = |why: String| {
            let screen = machine.screen().text();
            Err(Error::mismatch(format!(
                "{why}. The screen is:\n{}",
                screen.trim_end()
            )))
        };
        let weary = self.ticks_in_step == PATIENCE;
        match step {
            Step::Send(_) | Step::Paste(_) | Step::Answers(_) => Ok(self.ticks_in_step == 1),
            Step::Remembered(key, value) => {
                machine.set_remembered(key, value);
                Ok(true)
            }
            Step::Device(port, report) => {
                machine.hear(*port, report.clone());
                Ok(true)
            }
            Step::Language(language) => {
                machine.set_language(*language);
                Ok(true)
            }
            Step::Control(input) => {
                machine.control(*input);
                Ok(true)
            }
            Step::Wait(ticks) => Ok(self.ticks_in_step == *ticks),
            Step::Settle if !machine.is_busy() => Ok(true),
            Step::Settle if weary => fail(format!(
                "still busy after {PATIENCE} ticks, so try `wait N` or `until`. A program settles when \
                 its `is_busy` is false, and BASIC at INPUT, PAUSE 0, `scroll?` or a report"
            )),
            Step::Until(text) | Step::Expect(text) if machine.screen().shows(text) => Ok(true),
            Step::Expect(text) => fail(format!("\"{text}\" is not on the screen")),
            Step::ExpectNo(text) if machine.screen().shows(text) => {
                fail(format!("\"{text}\" is on the screen"))
            }
            Step::ExpectBasic(condition) => match machine.expect_basic(condition) {
                Some(Ok(())) => Ok(true),
                Some(Err(why)) if why.kind() == ErrorKind::Mismatch => fail(why.to_string()),
                Some(Err(mistake)) => Err(mistake),
                None => fail(format!("`{condition}` needs BASIC, which is not running")),
            },
            Step::ExpectNo(_) | Step::Check(_) => Ok(true),
            Step::Until(text) if !machine.is_busy() => {
                fail(format!("the screen settled without showing \"{text}\""))
            }
            Step::Until(text) if weary => fail(format!("no \"{text}\" after {PATIENCE} ticks")),
            Step::Settle | Step::Until(_) => Ok(false),
        }
    }
}
