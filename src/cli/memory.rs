//! What `play`, and `snap --remember`, give a machine from outside its run.

use std::path::Path;

use crate::machine::remembered::HERE;
use crate::{Machine, Memory};
use anyhow::Result;

use super::console;

/// The user's own memory. Any trouble with it is told, and stops nothing.
pub(super) fn open() -> Option<Memory> {
    let Some(folder) = Memory::usual_folder() else {
        console::say("there is no home folder, so nothing is remembered; set XAGUA_HOME");
        return None;
    };
    let memory = Memory::open(folder);
    memory.warnings().iter().for_each(console::say);
    Some(memory)
}

/// Tells the programs the working folder, if they can name it.
pub(super) fn tell_folder(machine: &mut Machine) {
    let folder = std::env::current_dir().ok();
    if let Some(folder) = folder.as_deref().and_then(Path::to_str) {
        machine.set_remembered(HERE, folder);
    }
}

/// Runs a machine with this memory, and keeps its changes if all goes well.
pub(super) fn around(
    mut memory: Memory,
    machine: &mut Machine,
    run: impl FnOnce(&mut Machine) -> Result<()>,
) -> Result<()> {
    tell_folder(machine);
    memory.restore(machine);
    run(machine)?;
    machine.keep_work();
    memory.note_all(machine);
    let told = memory.warnings().len();
    let saved = memory.save();
    memory.warnings()[told..].iter().for_each(console::say);
    // A file from a later version was told of when it was opened.
    let failure = saved.err().map(|error| error.to_string());
    let untold = failure.filter(|failure| !memory.warnings().contains(failure));
    untold.into_iter().for_each(console::say);
    Ok(())
}
