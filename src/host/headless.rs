//! The host with no window: a script plays the keys, as fast as the machine can go.

use super::disk;
use crate::Result;
use crate::input::Event;
use crate::machine::Machine;
use crate::script::{Cue, Playhead, Script};

impl Script {
    /// Plays the script on a machine, and calls `watch` after every tick.
    ///
    /// Files that the program saves go to the disk, unless the script has `disk` steps.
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
        let has_disk = !self.stands_in_for_disk();
        let mut player = Playhead::default();
        while let Cue::Tick(event) = player.cue(self, machine)? {
            machine.tick(event.as_slice());
            watch(machine)?;
            if let Some(save) = machine.take_save().filter(|_| has_disk) {
                machine.tick(&[Event::Disk(disk::serve(&save))]);
                watch(machine)?;
            }
        }
        Ok(())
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
