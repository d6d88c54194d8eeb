//! `xagua basic tape`.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use crate::cli::cassette::Cassette;
use crate::cli::console;
use crate::{programs, tape};

#[derive(clap::Args)]
pub(in crate::cli) struct Tape {
    /// A listing, a tape to copy, a built-in listing's name, or - for standard input
    listing: PathBuf,
    /// Its name on the tape, of up to 10 characters [default: the listing's own, or the tape file's]
    #[arg(long)]
    name: Option<String>,
    /// The line at which it starts once loaded [default: the listing's Auto; else it waits for RUN, unless it has a title]
    #[arg(long, value_parser = clap::value_parser!(u16).range(..=9999))]
    line: Option<u16>,
    #[command(flatten)]
    cassette: Cassette,
}

impl Tape {
    pub(super) fn run(self) -> Result<()> {
        let mut file = super::read(&self.listing, Some(&self.cassette.output))?;
        // Some tools pad a tape at its end.
        let blocks = tape::blocks(&file.tape).flatten();
        if blocks.filter(|it| !it.is_empty()).count() > 2 {
            return self.copy(&file.tape);
        }
        match self.name {
            Some(name) => file.set_name(&name)?,
            None if file.name().is_none() => {
                let name = console::name_on_tape(&self.cassette.output);
                file.set_name(name.as_deref().unwrap_or("program"))?
            }
            None => {}
        }
        file.set_start_line(self.line.or(file.start_line()));
        self.cassette.write(match self.cassette.title()? {
            Some(title) => programs::titled_tape(&title, &file)?,
            None => file.to_tap(),
        })
    }

    /// A tape that holds more than its program is written whole, or not at all.
    fn copy(&self, whole: &[u8]) -> Result<()> {
        let name = self.listing.display();
        ensure!(
            self.name.is_none() && self.line.is_none() && self.cassette.title()?.is_none(),
            "{name} holds more than one file, so it can only be copied; leave out --name, --line and --title"
        );
        let tap = tape::to_tap(whole).with_context(|| format!("cannot copy {name}"))?;
        self.cassette.write(tap)
    }
}
