//! `xagua list`.

use anyhow::Result;
use clap::ValueEnum;
use xagua::programs;

use super::launch::Name;
use super::{Answer, console};

pub(super) fn run() -> Result<Answer> {
    console::print(|out| {
        writeln!(out, "Programs, for `xagua play` and `xagua snap`:")?;
        for name in Name::value_variants()
            .iter()
            .filter_map(Name::to_possible_value)
        {
            writeln!(
                out,
                "  {:12}{}",
                name.get_name(),
                name.get_help().unwrap_or_default()
            )?;
        }
        for (heading, roms) in [
            ("Mazes", programs::mazes()),
            ("Fleets", programs::fleets()),
            ("Demos", programs::demos()),
        ] {
            writeln!(out, "\n{heading}:")?;
            roms.iter()
                .try_for_each(|rom| writeln!(out, "  {:12}{}", rom.name(), rom.about()))?;
        }
        writeln!(
            out,
            "\nFor the contest's problems, see `xagua contest list`."
        )
    })?;
    Ok(Answer::Yes)
}
