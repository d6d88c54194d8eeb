//! `xagua play`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use xagua::programs::Entry;
use xagua::{Language, Machine, Memory};

use super::launch::Launch;
use super::target::{Target, TargetParser};
use super::{Answer, advice, console, language, memory, scale};

#[derive(clap::Parser)]
#[command(after_help = "Examples:
  xagua play maze my-maze.txt --algorithm bfs
  xagua play picture.scr
  xagua play demo tour --scale 4
  xagua play battleship --lang es --record game.keys

In the window, F2 saves a picture and F3 turns the sound off or on.")]
pub(super) struct Play {
    /// A program, or a file to open in the program that its content calls for
    #[arg(default_value = "menu", value_parser = TargetParser)]
    program: Target,
    /// The window opens at 320x240 times this, 1 to 12 [default: as it was last time]
    #[arg(long, value_name = "N", value_parser = scale)]
    scale: Option<usize>,
    /// The language of this run [default: the one chosen on the menu, or the system's]
    #[arg(long, value_name = "CODE", ignore_case = true, value_parser = language())]
    lang: Option<Language>,
    /// The same seed gives the same game [default: a new one, shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the run as a key script, which `snap --script` replays
    #[arg(long, value_name = "SCRIPT_FILE")]
    record: Option<PathBuf>,
    #[command(flatten)]
    launch: Launch,
}

impl Play {
    pub(super) fn run(self) -> Result<Answer> {
        if let (Some(file), Some(record)) = (self.launch.file(&self.program), &self.record) {
            console::keep_apart(Some(file), record)?;
        }
        let (seed, here) = (console::seed_or_fresh(self.seed), memory::here());
        let (program, mut machine) = self.launch.boot(&self.program, seed, here.as_deref())?;
        if let Some(here) = &here {
            machine.set_remembered(Memory::HERE, here);
        }
        let memory = memory::open();
        let chosen = || memory.as_ref()?.recall("language")?.parse().ok();
        let of_system = || first_known(sys_locale::get_locales());
        machine.set_language(self.lang.or_else(chosen).unwrap_or_else(of_system));
        let record = self.record.as_deref();
        let record = record.map(|path| (path, self.heading(program, seed)));
        show(machine, self.scale, memory, record)?;
        Ok(Answer::Yes)
    }

    /// A recording opens with the command that replays it, and with its seed.
    fn heading(&self, program: &Entry, seed: u64) -> String {
        let file = self.launch.file(&self.program).map(argument);
        let options = self.launch.reading.spelled() + &self.launch.solving.spelled();
        format!(
            "# Replay: xagua snap {}{}{options} --script THIS_FILE\nseed {seed}",
            program.name(),
            file.unwrap_or_default()
        )
    }
}

/// A file's name as it is typed after a command. Double quotes suit every shell, where they will do.
fn argument(file: &Path) -> String {
    let name = match file.to_string_lossy() {
        name if name.starts_with('-') && name != "-" => format!("./{name}"),
        name => name.into_owned(),
    };
    let is_special = |c| "\"$`!".contains(c) || c == '\\' && !cfg!(windows);
    match name.contains(is_special) {
        true => format!(" {}", advice::shell_quoted(&name)),
        false => format!(" \"{name}\""),
    }
}

/// The first that we speak among the user's locales, such as `ca-ES-valencia`; else English.
fn first_known(locales: impl IntoIterator<Item = String>) -> Language {
    let known = |locale: String| match locale.split(['-', '_', '.', '@']).next()? {
        "C" | "POSIX" => Some(Language::English),
        "val" => Some(Language::Catalan),
        code => code.parse().ok(),
    };
    locales.into_iter().find_map(known).unwrap_or_default()
}

#[cfg(feature = "window")]
fn show(
    mut machine: Machine,
    scale: Option<usize>,
    memory: Option<Memory>,
    record: Option<(&Path, String)>,
) -> Result<()> {
    let mut window = xagua::Window::new();
    if let Some(scale) = scale {
        window = window.scale(scale);
    }
    if let Some(memory) = memory {
        window = window.remember(memory);
    }
    if let Some((path, heading)) = record {
        window = window.record(path, &heading);
    }
    Ok(window.run(&mut machine)?)
}

#[cfg(not(feature = "window"))]
fn show(_: Machine, _: Option<usize>, _: Option<Memory>, _: Option<(&Path, String)>) -> Result<()> {
    anyhow::bail!(
        "this build has no window (the cargo feature `window`); `xagua snap` runs the same programs without a display"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_language_is_the_first_of_the_systems_that_we_speak() {
        let cases = [
            ("ca-ES", "ca"),
            ("ca_ES@valencia es-ES", "ca"),
            ("val-ES", "ca"),
            ("eu-ES es-419 en", "es"),
            ("C es-ES", "en"),
            ("cs-CZ est", "en"),
            ("", "en"),
        ];
        for (locales, code) in cases {
            let found = first_known(locales.split(' ').map(str::to_owned));
            assert_eq!(found.code(), code, "{locales}");
        }
    }
}
