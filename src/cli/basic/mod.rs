//! `xagua basic`: checking a listing, and turning it into a tape and back.

mod check;
mod tape;

use std::path::{Path, PathBuf};

use crate::basic::BasicFile;
use crate::programs;
use anyhow::{Result, bail};

pub(super) use self::check::located;
use super::Answer;
use super::console::{self, Input};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Print each mistake, repeated line number, jump past the end and variable that is never set; status 1 if there is any
    #[command(after_help = "Example:\n  xagua basic check game.bas")]
    Check(check::Check),
    /// Turn a listing into a tape that a real Spectrum loads
    #[command(after_help = "Examples:
  xagua basic tape barcos -o barcos.tap
  xagua basic tape game.bas -o game.tap --name Snake --line 10")]
    Tape(tape::Tape),
    /// Print a tape's first program, as a listing that reads back to the same bytes
    #[command(after_help = "Examples:
  xagua basic list game.tzx
  xagua basic list game.tap -o game.bas")]
    List {
        /// A .tap, a .tzx or a listing, or - for standard input
        tape: PathBuf,
        /// Where to write the listing [default: standard output]
        #[arg(short, long, value_name = "OUT.bas")]
        output: Option<PathBuf>,
    },
}

impl Command {
    pub(super) fn run(self) -> Result<Answer> {
        match self {
            Self::Check(check) => return check.run(),
            Self::Tape(tape) => tape.run()?,
            Self::List { tape, output } => {
                let listing = read_sound(&tape, output.as_deref())?.1.to_listing();
                let check = |path| console::check_extension(path, &["bas", "txt", "lst"]);
                output.as_deref().map_or(Ok(()), check)?;
                console::write_or_print(output.as_deref(), |out| {
                    out.write_all(listing.as_bytes())
                })?;
            }
        }
        Ok(Answer::Yes)
    }
}

/// A program that a tape can hold.
fn read(path: &Path, output: Option<&Path>) -> Result<BasicFile> {
    let (name, mut file) = read_sound(path, output)?;
    (file.accent.take()).map_or(Ok(file), |accent| Err(accent.about(name).into()))
}

/// A program, after its file's name. It refuses a listing with mistakes, and names the first few.
fn read_sound(path: &Path, output: Option<&Path>) -> Result<(String, BasicFile)> {
    const SHOWN: usize = 10;
    output.map_or(Ok(()), |output| console::keep_apart(Some(path), output))?;
    let input = Input::open_or_built_in(Some(path), programs::LISTINGS)?;
    let name = input.name.clone();
    let file = input.parse(BasicFile::read)?;
    tell_notes(&name, &file);
    match file.mistakes() {
        [] => Ok((name, file)),
        [only] => bail!("{name}: {only}"),
        all => {
            all.iter()
                .take(SHOWN)
                .for_each(|it| console::say(format_args!("{name}: {it}")));
            bail!("{name} has {} lines with mistakes", all.len())
        }
    }
}

fn tell_notes(name: &str, file: &BasicFile) {
    (file.notes()).for_each(|note| console::say(format_args!("{name}: note: {note}")));
}
