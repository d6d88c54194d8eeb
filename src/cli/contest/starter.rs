//! `contest start`: a first file, which reads the problem's cases and leaves them to be solved.
//!
//! Each language has a file in `roms/starters`: the frame that every starter shares, and then each
//! problem's reading loop under `[its-id]`.

use std::path::Path;

use crate::Language;
use crate::contest::Problem;
use anyhow::{Context, Result, bail, ensure};

use crate::cli::console;
use crate::judge::toolchain::Toolchain;

const JAVA: &str = include_str!("../../../roms/starters/java.txt");
const CPP: &str = include_str!("../../../roms/starters/cpp.txt");
const PYTHON: &str = include_str!("../../../roms/starters/python.txt");
/// The comment that stands where the student's work goes, in a line for each language.
const SOLVE: &str = include_str!("../../../roms/starters/solve.txt");

pub(super) fn start(problem: &Problem, language: Language, file: &Path) -> Result<()> {
    let name = file.display();
    let starters = match Toolchain::of_source(file) {
        Some(Toolchain::Java) => JAVA,
        Some(Toolchain::Cpp) => CPP,
        Some(Toolchain::Python) => PYTHON,
        _ => bail!("{name}: a starter's name ends in .java, .cpp or .py, as in Main.java"),
    };
    ensure!(
        file.symlink_metadata().is_err(),
        "{name} already exists, and would be lost; choose another name"
    );
    let id = problem.id();
    let text = filled(starters, id).with_context(|| format!("{id} has no starter"))?;
    let text = text
        .replace(
            "{title}",
            &format!("{id}: {}", problem.page(language).title()),
        )
        .replace(
            "{solve}",
            SOLVE.lines().nth(language as usize).unwrap_or_default(),
        );
    crate::host::write_file(file, |out| out.write_all(text.as_bytes()))?;
    let name = console::quoted(file);
    console::print(|out| {
        writeln!(
            out,
            "Wrote {name}. Judge it: xagua contest check {id} {name}"
        )
    })
}

/// The frame, with the problem's loop in the place of `{loop}`, and as deep.
fn filled(starters: &str, id: &str) -> Option<String> {
    let block = |text| str::lines(text).take_while(|line| !line.starts_with('['));
    let (_, reading) = starters.split_once(&format!("\n[{id}]"))?;
    let reading: Vec<&str> = block(reading).collect();
    let reading = reading.join("\n").trim().to_owned() + "\n";
    let lines = block(starters).map(|line| match line.strip_suffix("{loop}") {
        Some(margin) => textwrap::indent(&reading, margin),
        None => format!("{line}\n"),
    });
    Some(lines.collect::<String>().trim_end().to_owned() + "\n")
}
