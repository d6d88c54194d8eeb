//! `xagua list`.

use crate::programs;
use anyhow::Result;

use super::{Answer, console};

pub(super) fn run() -> Result<Answer> {
    console::print(|out| {
        writeln!(out, "Programs, for `xagua play` and `xagua snap`:")?;
        for program in programs::catalogue() {
            writeln!(out, "  {:12}{}", program.name(), program.about())?;
        }
        for program in programs::catalogue()
            .iter()
            .filter(|it| !it.roms().is_empty())
        {
            writeln!(out, "\n{}:", program.roms_heading())?;
            program
                .roms()
                .iter()
                .try_for_each(|rom| writeln!(out, "  {:12}{}", rom.name(), rom.about()))?;
        }
        writeln!(
            out,
            "\nFor the contest's problems, see `xagua contest list`."
        )
    })?;
    Ok(Answer::Yes)
}
