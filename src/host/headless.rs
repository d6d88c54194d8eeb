//! The host with no window: a script plays the keys, as fast as the machine can go.

use super::Driver;
use crate::Result;
use crate::machine::{Answer, Machine};
use crate::script::{Cue, Playhead, Script};

/// How far an answer may lead to a further request, and so on, before the script goes on. A
/// program that asks on every tick must not hold it up for ever.
const LONGEST_CHAIN: usize = 16;

impl Script {
    /// Plays the script on a machine, and calls `watch` after every tick.
    ///
    /// The program's files are on the real disk, unless the script has `disk` steps. The answers to
    /// a tick's requests take one more tick. What it remembers stays in the machine.
    ///
    /// # Errors
    ///
    /// An [`ErrorKind::Mismatch`](crate::ErrorKind::Mismatch), with the screen's text, if an
    /// `expect`, `until` or `settle` fails. Also a run past 1,000,000 ticks, or an error of `watch`.
    pub fn run(
        &self,
        machine: &mut Machine,
        mut watch: impl FnMut(&Machine) -> Result<()>,
    ) -> Result<()> {
        let has_disk = !self.stands_in_for_disk;
        let mut driver = match has_disk {
            true => Driver::new(machine),
            false => Driver::resume(machine),
        };
        let mut playhead = Playhead::default();
        loop {
            match playhead.cue(self, driver.machine_mut())? {
                Cue::Tick(event) => driver.tick_with(event),
                Cue::Answers(answers) => driver.tick_with_answers(answers),
                Cue::End => break,
            }
            watch(driver.machine())?;
            match has_disk {
                true => answer_from_disk(&mut driver, &mut watch)?,
                false => while driver.take_request().is_some() {},
            }
        }
        answer_the_rest(&mut driver);
        Ok(())
    }
}

/// A load that an answer leads to is answered at once. Such a save waits for the script's next
/// tick, which is where scripts from release 1.0.0 expect it.
fn answer_from_disk(
    driver: &mut Driver<&mut Machine>,
    watch: &mut impl FnMut(&Machine) -> Result<()>,
) -> Result<()> {
    for _ in 0..LONGEST_CHAIN {
        let requests = std::iter::from_fn(|| driver.take_request());
        let answers: Vec<Answer> = requests.filter_map(|request| request.serve()).collect();
        if !answers.is_empty() {
            driver.tick_with_answers(answers);
            watch(driver.machine())?;
        }
        if !driver.wants_to_read() {
            break;
        }
    }
    Ok(())
}

/// The script has no tick left to give, but no save may be lost, or linger.
fn answer_the_rest(driver: &mut Driver<&mut Machine>) {
    let mut requests: Vec<_> = std::iter::from_fn(|| driver.take_request()).collect();
    let machine = driver.machine_mut();
    for _ in 0..LONGEST_CHAIN {
        for answer in requests.iter().filter_map(|request| request.serve()) {
            machine.answer(answer);
        }
        requests = machine.take_requests();
    }
}

impl Machine {
    /// Plays a key script, given as text. [`Script`] lists the steps.
    ///
    /// # Errors
    ///
    /// If the script is malformed, or as for [`Script::run`].
    pub fn run(&mut self, script: &str) -> Result<()> {
        script.parse::<Script>()?.run(self, |_| Ok(()))
    }
}
