//! The first argument of `play` and `snap`: a program's name, or else a file.

use std::ffi::OsStr;
use std::path::{self, Path, PathBuf};

use crate::programs::{self, Entry};
use anyhow::{Context, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};

#[derive(Clone)]
pub(super) enum Target {
    Program(&'static Entry),
    /// To be opened in the program that its content calls for.
    File(PathBuf),
}

/// The program of this name, in any letter case.
pub(super) fn program(word: &OsStr) -> Option<&'static Entry> {
    programs::named(word.to_str()?).ok()
}

/// Whether a word is a file or is written like one, and so is no mistyped command or program.
pub(super) fn is_file(word: &OsStr) -> bool {
    let is_spelled_so = (word.to_string_lossy()).contains(|c| c == '.' || path::is_separator(c));
    word == "-" || is_spelled_so || Path::new(word).metadata().is_ok_and(|it| !it.is_dir())
}

/// Refuses a show whose folder cannot be read. The show itself would wait for it to appear.
pub(super) fn check_folder(target: &Target, folder: Option<&Path>) -> Result<()> {
    if let (Target::Program(program), Some(folder)) = (target, folder)
        && program.name() == "show"
    {
        let cannot = || format!("cannot open the folder {}", folder.display());
        folder.read_dir().with_context(cannot)?;
    }
    Ok(())
}

/// It lets help, completions and clap's suggestions draw on the catalogue.
#[derive(Clone)]
pub(super) struct TargetParser;

impl TypedValueParser for TargetParser {
    type Value = Target;

    fn parse_ref(
        &self,
        command: &Command,
        arg: Option<&Arg>,
        word: &OsStr,
    ) -> Result<Target, clap::Error> {
        if let Some(program) = program(word) {
            return Ok(Target::Program(program));
        }
        if !is_file(word) {
            // This refuses it, and names the nearest program.
            PossibleValuesParser::new(names()).parse_ref(command, arg, word)?;
        }
        Ok(Target::File(word.into()))
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(names()))
    }
}

fn names() -> impl Iterator<Item = PossibleValue> {
    let entries = programs::catalogue().iter();
    entries.map(|entry| PossibleValue::new(entry.name()).help(entry.about()))
}
