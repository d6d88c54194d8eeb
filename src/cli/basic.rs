//! `xagua basic`: from a listing to a tape, and back.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use xagua::basic::BasicFile;
use xagua::programs;

use super::Answer;
use super::console::{self, Input};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    /// Turn a listing into a tape that a real Spectrum loads
    #[command(after_help = "Examples:
  xagua basic tape barcos -o barcos.tap
  xagua basic tape game.bas -o game.tap --name Snake --line 10")]
    Tape {
        /// A listing, a built-in one's name, or - for standard input
        listing: PathBuf,
        /// Where to write the tape
        #[arg(short, long, value_name = "OUT.tap")]
        output: PathBuf,
        /// Its name on the tape, of up to 10 characters [default: the listing's own, or the tape file's]
        #[arg(long)]
        name: Option<String>,
        /// The line at which it starts once loaded [default: the listing's Auto, or it waits for RUN]
        #[arg(long, value_parser = clap::value_parser!(u16).range(..=9999))]
        line: Option<u16>,
    },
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
            Self::Tape {
                listing,
                output,
                name,
                line,
            } => {
                let mut file = read(&listing, Some(&output))?;
                match name {
                    Some(name) => file.set_name(&name)?,
                    None if file.name().is_none() => {
                        let name = console::name_on_tape(&output);
                        file.set_name(name.as_deref().unwrap_or("program"))?
                    }
                    None => {}
                }
                file.set_start_line(line.or(file.start_line()));
                console::write_or_print(Some(&output), |out| out.write_all(&file.to_tap()))?;
            }
            Self::List { tape, output } => {
                let listing = read(&tape, output.as_deref())?.to_listing();
                console::write_or_print(output.as_deref(), |out| {
                    out.write_all(listing.as_bytes())
                })?;
            }
        }
        Ok(Answer::Yes)
    }
}

/// Refuses a listing with mistakes, and names the first few.
fn read(path: &Path, output: Option<&Path>) -> Result<BasicFile> {
    const SHOWN: usize = 10;
    output.map_or(Ok(()), |output| console::keep_apart(Some(path), output))?;
    let input = Input::open_or_built_in(Some(path), programs::listings())?;
    let name = input.name.clone();
    let file = input.parse(BasicFile::read)?;
    match file.mistakes() {
        [] => Ok(file),
        [only] => bail!("{name}: {only}"),
        all => {
            all.iter()
                .take(SHOWN)
                .for_each(|it| console::say(format_args!("{name}: {it}")));
            bail!("{name} has {} lines with mistakes", all.len())
        }
    }
}
