//! What `play` and `snap` share: from a program's name and its file to a running machine.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use crate::maze::MazeFile;
use crate::programs::{self, Entry, Takes};
use crate::{ErrorKind, Machine, Reason};
use anyhow::{Context, Result, bail, ensure};
use clap::Args;

use super::console::{self, Input};
use super::guests::{Guests, Host};
use super::maze::{Reading, Solving};
use super::target::{self, Target};

/// How much of a file tells what it is.
const HEAD: u64 = 64 << 10;
/// Only the whole of a picture tells whether it is a maze.
const REST_OF_A_PICTURE: u64 = 32 << 20;
const KNOWN_FILES: &str = "a maze in text or in a picture, an input for the battleship judge, a BASIC listing, a .scr, a tape or a snapshot";

#[derive(Args, Default)]
pub(super) struct Launch {
    /// What the program opens: see `xagua list`
    file: Option<PathBuf>,
    #[command(flatten)]
    pub(super) reading: Reading,
    #[command(flatten)]
    pub(super) solving: Solving,
}

impl Launch {
    /// The file, whether or not a program is named before it.
    pub(super) fn file<'a>(&'a self, target: &'a Target) -> Option<&'a Path> {
        match target {
            Target::Program(_) => self.file.as_deref(),
            Target::File(file) => Some(file),
        }
    }

    /// As [`boot`](Self::boot), with the mice or the shooter that there may be.
    pub(super) fn boot_with(
        &self,
        guests: &Guests,
        host: Host,
        target: &Target,
        seed: u64,
    ) -> Result<(&'static Entry, Machine)> {
        let Some(program) = guests.program().and_then(|it| target::program(it.as_ref())) else {
            return self.boot(target, seed);
        };
        ensure!(
            !matches!(target, Target::Program(it) if ![program.name(), "menu"].contains(&it.name())),
            "--mouse is for the maze program, and --shooter for battleship"
        );
        self.check_options(program)?;
        let options = (&self.reading, &self.solving);
        Ok((
            program,
            guests.boot(self.file(target), options, seed, host)?,
        ))
    }

    /// The program, and a machine that is running it.
    pub(super) fn boot(&self, target: &Target, seed: u64) -> Result<(&'static Entry, Machine)> {
        let (reading, solving) = (self.reading.options()?, &self.solving);
        let launch = programs::Launch::new(seed).maze(reading, solving.algorithm, solving.moves);
        match (target, &self.file) {
            (&Target::Program(program), file) => {
                self.check_options(program)?;
                let machine = match file {
                    None => program.boot(launch)?,
                    Some(name) if program.takes() != Takes::File => {
                        program.boot(launch.name(&name.to_string_lossy()))?
                    }
                    Some(path) => {
                        let input = Input::open_or_built_in(Some(path), program.roms())?;
                        let name = input.name.clone();
                        let launch = with_file(launch, path, input);
                        program.boot(launch).context(name)?
                    }
                };
                Ok((program, machine))
            }
            (Target::File(path), None) => {
                let (mut program, input, is_picture) = recognise(path)?;
                if is_picture && self.has_maze_options() {
                    program = target::program("maze".as_ref()).unwrap_or(program);
                }
                self.check_options(program)?;
                let name = input.name.clone();
                match program.boot(with_file(launch, path, input)) {
                    // The maze gets whatever no other program knows.
                    Err(error) if program.name() == "maze" && error.kind() == ErrorKind::Input => {
                        let is_unread =
                            matches!(error.reason(), Some(Reason::OtherPictureFormat { .. }));
                        let hint = if is_picture && !is_unread {
                            "`view` before its name shows it as a screen".to_owned()
                        } else {
                            format!("expected {KNOWN_FILES}")
                        };
                        Err(error).context(format!("{name}: {hint}.\nTaken for a maze"))
                    }
                    booted => Ok((program, booted.context(name)?)),
                }
            }
            (Target::File(first), Some(second)) => bail!(
                "{} is no program, and only one file opens at a time; leave out {}",
                first.display(),
                second.display()
            ),
        }
    }

    fn has_maze_options(&self) -> bool {
        self.reading != Reading::default() || self.solving != Solving::default()
    }

    pub(super) fn check_options(&self, program: &Entry) -> Result<()> {
        ensure!(
            program.name() == "maze" || !self.has_maze_options(),
            "--algorithm, --moves, --start, --goal, --wall, --lines and --invert are for the maze program"
        );
        Ok(())
    }
}

/// The program that a file's content calls for, and whether it is a picture. It is read only once,
/// since it may be a pipe.
fn recognise(path: &Path) -> Result<(&'static Entry, Input, bool)> {
    let (mut input, mut head) = (Input::open_or_built_in(Some(path), &[])?, Vec::new());
    let mut read = input.reader.by_ref().take(HEAD).read_to_end(&mut head);
    if read.is_ok() && MazeFile::is_picture(&head) {
        read = (input.reader.by_ref().take(REST_OF_A_PICTURE)).read_to_end(&mut head);
    }
    read.with_context(|| format!("cannot read {}", input.name))?;
    let (program, is_picture) = (programs::for_file(&head), MazeFile::is_picture(&head));
    let reader = Box::new(Cursor::new(head).chain(input.reader));
    Ok((program, Input { reader, ..input }, is_picture))
}

fn with_file<'a>(launch: programs::Launch<'a>, path: &Path, input: Input) -> programs::Launch<'a> {
    let name = input.name;
    let launch = launch.noting(move |note| console::say(format_args!("{name}: note: {note}")));
    let launch = match path.file_name().filter(|&name| name != "-") {
        _ if input.is_built_in => return launch.name(&path.to_string_lossy()),
        Some(title) => launch.name(&title.to_string_lossy()).file(input.reader),
        None => return launch.file(input.reader),
    };
    // A pipe cannot be opened a second time.
    match path.to_str().filter(|_| path.is_file()) {
        Some(path) => launch.path(path),
        None => launch,
    }
}
