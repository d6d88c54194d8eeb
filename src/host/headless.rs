//! The host with no window: a script plays the keys, as fast as the machine can go.

use super::Driver;
use crate::Result;
use crate::machine::{Answer, Machine, Request};
use crate::script::{Cue, Playhead, Script, Step};

/// How far an answer may lead to a further request, and so on, before the script goes on. A
/// program that asks on every tick must not hold it up for ever.
const LONGEST_CHAIN: usize = 16;

impl Script {
    /// Plays every step but `check`. It calls `watch` after each tick and `done` after each step,
    /// and `serve` stands for the disk.
    pub(crate) fn play(
        &self,
        machine: &mut Machine,
        mut serve: impl FnMut(&Request) -> Option<Answer>,
        mut watch: impl FnMut(&Machine) -> Result<()>,
        mut done: impl FnMut(&Machine, usize, &Step),
    ) -> Result<()> {
        let has_disk = !self.stands_in_for_disk;
        let mut driver = if has_disk {
            Driver::new(machine)
        } else {
            Driver::resume(machine)
        };
        let mut playhead = Playhead::default();
        loop {
            if playhead.lingers(self, driver.machine()) {
                driver.pass_tick();
            } else {
                match playhead.cue_telling(self, driver.machine_mut(), &mut done)? {
                    Cue::Tick(event) => driver.tick_with(event),
                    Cue::Answers(answers) => driver.tick_with_answers(answers),
                    Cue::Paste(text) => driver.tick_with_paste(&text),
                    Cue::End => break,
                }
            }
            watch(driver.machine())?;
            if !driver.has_requests() {
                continue;
            }
            if has_disk {
                answer_from_disk(&mut driver, &mut serve, &mut watch)?
            } else {
                while driver.take_request().is_some() {}
            }
        }
        // There is no tick left for an answer, but no save may be lost.
        while let Some(request) = driver.take_request() {
            serve(&request);
        }
        Ok(())
    }
}

/// A request that an answer leads to is answered in the next tick, and so on.
fn answer_from_disk(
    driver: &mut Driver<&mut Machine>,
    serve: &mut impl FnMut(&Request) -> Option<Answer>,
    watch: &mut impl FnMut(&Machine) -> Result<()>,
) -> Result<()> {
    for _ in 0..LONGEST_CHAIN {
        let requests = std::iter::from_fn(|| driver.take_request());
        let answers: Vec<Answer> = requests.filter_map(|request| serve(&request)).collect();
        if answers.is_empty() {
            break;
        }
        driver.tick_with_answers(answers);
        watch(driver.machine())?;
    }
    Ok(())
}
