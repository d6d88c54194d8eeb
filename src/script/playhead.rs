//! Playing a script one tick at a time, for the headless host and for the demos.

use super::{LONGEST_RUN, Script, Step, too_long};
use crate::input::Event;
use crate::machine::{Answer, Machine};
use crate::{Error, Result};

/// How long `settle` and `until` wait, in ticks.
const PATIENCE: u64 = 200_000;

/// What the script wants next.
pub(crate) enum Cue {
    Tick(Option<Event>),
    /// A tick that brings answers.
    Answers(Vec<Answer>),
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
    pub(crate) fn cue(&mut self, script: &Script, machine: &mut Machine) -> Result<Cue> {
        while let Some((line, step)) = script.steps.get(self.step) {
            if self
                .try_finish(step, machine)
                .map_err(|error| error.at_line(*line))?
            {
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
                _ => Cue::Tick(None),
            });
        }
        Ok(Cue::End)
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
            Step::Send(_) | Step::Answers(_) => Ok(self.ticks_in_step == 1),
            Step::Remembered(key, value) => {
                machine.set_remembered(key, value);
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
                "still busy after {PATIENCE} ticks; try `wait N` or `until`"
            )),
            Step::Until(text) | Step::Expect(text) if machine.screen().shows(text) => Ok(true),
            Step::Expect(text) => fail(format!("\"{text}\" is not on the screen")),
            Step::Until(text) if !machine.is_busy() => {
                fail(format!("the screen settled without showing \"{text}\""))
            }
            Step::Until(text) if weary => fail(format!("no \"{text}\" after {PATIENCE} ticks")),
            Step::Settle | Step::Until(_) => Ok(false),
        }
    }
}
