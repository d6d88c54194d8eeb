//! `xagua play`.

use std::fs::File;
use std::path::{Path, PathBuf};

use crate::programs::{Entry, Takes};
use crate::{Language, Machine, Memory, Script};
use anyhow::{Result, ensure};

use super::guests::{Guests, Host};
use super::launch::Launch;
use super::target::{self, Target, TargetParser};
use super::{Answer, console, language, memory, scale, watch};

#[derive(clap::Parser)]
#[command(after_help = "Examples:
  xagua play maze my-maze.txt --algorithm bfs
  xagua play maze --mouse Main.py --mouse flood-fill
  xagua play picture.scr
  xagua play game.bas --watch
  xagua play show my-folder --fullscreen
  xagua play battleship --lang es --record game.keys

In the window, F2 saves a picture, F3 turns the sound off or on, F4 the look of a
television, and F9 starts and stops a film.")]
pub(super) struct Play {
    /// A program, or a file. The file's content chooses the program
    #[arg(default_value = "menu", value_parser = TargetParser)]
    program: Target,
    /// The window opens at 320x240 times this, 1 to 12 [default: as it was last time]
    #[arg(long, value_name = "N", value_parser = scale)]
    scale: Option<usize>,
    /// Fill the screen, hide the pointer and keep the display awake
    #[arg(long, conflicts_with = "scale")]
    fullscreen: bool,
    /// The language of this run [default: the one chosen on the menu, or the system's]
    #[arg(long, value_name = "CODE", ignore_case = true, value_parser = language())]
    lang: Option<Language>,
    /// The same seed gives the same game [default: a new one, shown]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Write the run as a key script, which is a test for `xagua test`; F8 adds a check to it
    #[arg(long, value_name = "FILE.keys")]
    record: Option<PathBuf>,
    /// Run a BASIC listing again each time that it is saved
    #[arg(long, conflicts_with_all = ["record", "mouse", "shooter"])]
    watch: bool,
    #[command(flatten)]
    launch: Launch,
    #[command(flatten)]
    guests: Guests,
}

impl Play {
    pub(super) fn run(self) -> Result<Answer> {
        if let Some(record) = &self.record {
            let mut files = self.guests.files().chain(self.launch.file(&self.program));
            files.try_for_each(|file| console::keep_apart(Some(file), record))?;
            console::check_extension(record, &["keys"])?;
            check_holds_no_test(record)?;
        }
        target::check_folder(&self.program, self.launch.file(&self.program))?;
        let seed = console::seed_or_fresh(self.seed);
        let (program, mut machine) = if self.watch {
            watch::boot(&self.program, &self.launch, seed)?
        } else {
            self.launch
                .boot_with(&self.guests, Host::Window, &self.program, seed)?
        };
        memory::tell_folder(&mut machine);
        let memory = memory::open();
        let chosen = || memory.as_ref()?.recall("language")?.parse().ok();
        let of_system = || first_known(sys_locale::get_locales());
        machine.set_language(self.lang.or_else(chosen).unwrap_or_else(of_system));
        self.open_window(machine, memory, program, self.heading(program, seed))?;
        Ok(Answer::Yes)
    }

    #[cfg(feature = "window")]
    fn open_window(
        &self,
        mut machine: Machine,
        memory: Option<Memory>,
        program: &Entry,
        heading: String,
    ) -> Result<()> {
        let mut window = crate::Window::new();
        if let Some(scale) = self.scale {
            window = window.scale(scale);
        }
        if let Some(memory) = memory {
            window = window.remember(memory);
        }
        if let Some(path) = &self.record {
            window = window.record(path, &heading);
        }
        if self.fullscreen {
            window = window.full_screen();
        }
        if program.name() == "show" {
            window = window.lock();
        }
        Ok(window.run(&mut machine)?)
    }

    #[cfg(not(feature = "window"))]
    fn open_window(&self, _: Machine, _: Option<Memory>, _: &Entry, _: String) -> Result<()> {
        anyhow::bail!(
            "this build has no window (the cargo feature `window`); `xagua snap` runs the same programs without a display"
        )
    }

    /// A recording opens with the command that replays it, its `run` step and its seed.
    fn heading(&self, program: &Entry, seed: u64) -> String {
        let file = self.launch.file(&self.program).map(argument);
        let spelled = |quoted| self.launch.reading.spelled(quoted) + &self.launch.solving.spelled();
        let options = spelled(|word| console::quoted(word)) + &self.guests.spelled();
        let run = self.run_step(program, &spelled(Script::quoted));
        format!(
            "# Replay: xagua snap {}{}{options} --script THIS_FILE\n{}seed {seed}",
            program.name(),
            file.unwrap_or_default(),
            run.unwrap_or_default()
        )
    }

    /// None if a script cannot name the file, or would have to start someone's program.
    fn run_step(&self, program: &Entry, options: &str) -> Option<String> {
        if !self.guests.spelled().is_empty() {
            return None;
        }
        let file = match self.launch.file(&self.program) {
            None => return Some(format!("run \"{}\"{options}\n", program.name())),
            Some(file) if program.takes() == Takes::File && file.is_file() => {
                seen_from(self.record.as_deref()?, file)?
            }
            Some(name) => name
                .to_str()
                .filter(|it| !target::is_file(it.as_ref()))?
                .to_owned(),
        };
        let file = Some(Script::quoted(&file)).filter(|it| !it.contains(char::is_control))?;
        Some(format!("run \"{}\" {file}{options}\n", program.name()))
    }
}

/// A plain recording may be made again, but checks are somebody's work, even with a slip in them.
fn check_holds_no_test(record: &Path) -> Result<()> {
    let old = record.is_file().then(|| Script::read(File::open(record)?));
    ensure!(
        old.is_none_or(|it| it.is_ok_and(|script| !script.has_checks())),
        "{} is a test or cannot be read, and would be lost; delete it, or choose another name",
        record.display()
    );
    Ok(())
}

/// The way from a script's folder to a file, written so that it holds on any system.
fn seen_from(script: &Path, file: &Path) -> Option<String> {
    let (script, file) = (
        console::in_real_folder(script)?,
        console::in_real_folder(file)?,
    );
    let mut above = script.parent()?.ancestors().enumerate();
    let Some((ups, rest)) = above.find_map(|(ups, it)| Some((ups, file.strip_prefix(it).ok()?)))
    else {
        return file.to_str().map(str::to_owned);
    };
    let downs: Vec<&str> = rest.iter().map(|it| it.to_str()).collect::<Option<_>>()?;
    Some("../".repeat(ups) + &downs.join("/"))
}

/// A file's name as it is typed after a command.
fn argument(file: &Path) -> String {
    let name = match file.to_string_lossy() {
        name if name.starts_with('-') && name != "-" => format!("./{name}"),
        name => name.into_owned(),
    };
    format!(" {}", console::quoted(name))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_recording_names_its_file_from_its_own_folder() {
        for (script, file, way) in [
            ("tests/a.keys", "roms/moire.bas", "../roms/moire.bas"),
            ("a.keys", "./roms/../roms/moire.bas", "roms/moire.bas"),
            ("roms/a.keys", "roms/moire.bas", "moire.bas"),
        ] {
            assert_eq!(seen_from(script.as_ref(), file.as_ref()).unwrap(), way);
        }
    }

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
