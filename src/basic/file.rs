//! A program as a file holds it.

use std::collections::BTreeMap;

use super::characters::{name_on_tape, spelled_name};
use super::origin::Origin;
use crate::tape::{self, Kind};
use crate::{Error, Result};

/// The bytes between the system's variables and the user's graphics, less some to work in.
pub(super) const ROOM: usize = 41_500;

/// A Sinclair BASIC program, read from a listing, a `.tap` or a `.tzx`.
///
/// ```
/// use xagua::basic::BasicFile;
///
/// let file = BasicFile::read("10 print \"Hello\": goto 10".as_bytes())?;
/// let from_tape = BasicFile::read(&file.to_tap()[..])?;
/// assert!(from_tape.to_listing().ends_with("10 PRINT \"Hello\": GO TO 10\n"));
/// # Ok::<(), xagua::Error>(())
/// ```
#[derive(Debug, Default)]
pub struct BasicFile {
    pub(super) name: Option<tape::Name>,
    /// These two are as a Spectrum keeps them.
    pub(super) lines: Vec<u8>,
    pub(super) variables: Vec<u8>,
    pub(super) start_line: Option<u16>,
    pub(super) mistakes: Vec<Error>,
    /// Each line of a listing that takes the place of an earlier one.
    pub(super) repeats: Vec<Error>,
    /// Why it cannot go on tape, if a string has an accented letter.
    pub(crate) accent: Option<Error>,
    /// By the lines' numbers, if it came from a listing.
    pub(super) origins: BTreeMap<u16, Origin>,
    /// The whole tape, if it came on one.
    pub(crate) tape: Vec<u8>,
}

impl BasicFile {
    pub(super) fn of(file: &tape::File) -> Self {
        let [line, length] = file.parameters;
        let (lines, variables) = file.data.split_at(usize::from(length).min(file.data.len()));
        Self {
            name: Some(file.name),
            lines: lines.to_vec(),
            variables: variables.to_vec(),
            start_line: Some(line).filter(|&it| it < tape::UNUSED / 2),
            ..Self::default()
        }
    }

    /// The lines of a listing that a Spectrum's editor would refuse, each with its line and column
    /// in the file. The program stops with report C if it comes to one.
    pub fn mistakes(&self) -> &[Error] {
        &self.mistakes
    }

    /// The number of the first line with a mistake, and its line in the file.
    pub(crate) fn first_mistake(&self) -> Option<(u16, usize)> {
        let line = self.mistakes.first()?.line()?;
        let above = self.origins.iter().filter(|it| it.1.line() <= line);
        Some((
            above.max_by_key(|it| it.1.line()).map_or(0, |it| *it.0),
            line,
        ))
    }

    pub(crate) fn lines(&self) -> &[u8] {
        &self.lines
    }

    /// The line at which it starts by itself once it has loaded.
    pub fn start_line(&self) -> Option<u16> {
        self.start_line
    }

    /// With none, it waits for `RUN`.
    pub fn set_start_line(&mut self, line: Option<u16>) {
        self.start_line = line;
    }

    /// Its name on tape, if it has been given one.
    pub fn name(&self) -> Option<String> {
        self.name.map(spelled_name)
    }

    /// Gives it a name on tape.
    ///
    /// # Errors
    ///
    /// Unless the name is 1 to 10 characters that a Spectrum has.
    pub fn set_name(&mut self, name: &str) -> Result<()> {
        self.name = Some(name_on_tape(name)?);
        Ok(())
    }

    /// A `.tap` of the program and its variables.
    pub fn to_tap(&self) -> Vec<u8> {
        self.to_tape_file().to_tap()
    }

    pub(crate) fn to_tape_file(&self) -> tape::File {
        tape::File {
            kind: Kind::Program,
            name: self.name.unwrap_or(tape::name(b"program")),
            parameters: [
                self.start_line.unwrap_or(tape::UNUSED),
                self.lines.len() as u16,
            ],
            data: [&self.lines[..], &self.variables].concat(),
        }
    }
}

/// Adds a line, whose text ends with 13, to those of a program.
pub(super) fn push_line(lines: &mut Vec<u8>, number: u16, text: &[u8]) {
    lines.extend(number.to_be_bytes());
    lines.extend((text.len() as u16).to_le_bytes());
    lines.extend(text);
}
