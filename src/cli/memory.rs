//! What `play`, and `snap --remember`, give a machine from outside its run.

use anyhow::Result;
use xagua::{Machine, Memory};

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

/// The working folder, if a program can name it.
pub(super) fn here() -> Option<String> {
    let folder = std::env::current_dir().ok()?;
    folder.into_os_string().into_string().ok()
}

/// Runs a machine with this memory, and keeps its changes if all goes well.
pub(super) fn around(
    mut memory: Memory,
    machine: &mut Machine,
    run: impl FnOnce(&mut Machine) -> Result<()>,
) -> Result<()> {
    memory.restore(machine);
    run(machine)?;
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
