//! A Kattis package's own output validator. It is a stranger's program too, and is confined: it sees
//! copies of one case's input and answer, and nothing else.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use super::case::Case;
use super::compile::{self, Compiled, TOOL_LIMITS, TOOL_OUTPUT};
use super::files;
use super::process::{self, Launch};
use super::runner::Runner;
use super::solution::{self, Solution, Start};
use super::source::{File, Source};
use super::toolchain::{Dialect, EXTENSIONS, Toolchain};

const RIGHT: i32 = 42;
const WRONG: i32 = 43;

pub(super) struct Validator(Solution);

impl Validator {
    pub(super) fn build(program: &Path, runner: &Runner) -> Result<Self> {
        let name = program.display();
        if ["build", "run"].iter().any(|it| program.join(it).is_file()) {
            return Self::scripted(program, runner).with_context(|| format!("cannot build {name}"));
        }
        let source = source_of(program)?;
        let source = source
            .with_context(|| format!("{name}: expected one program, in a {EXTENSIONS} file"))?;
        match compile::compile(&source, Dialect::Kattis, runner)? {
            Compiled::Ready(solution) => Ok(Self(solution)),
            Compiled::Refused(words) => {
                bail!("{name} does not compile: {}", compile::first_error(&words))
            }
        }
    }

    /// One that brings a `run` script, or a `build` script that makes it. They may use any toolchain.
    fn scripted(program: &Path, runner: &Runner) -> Result<Self> {
        let copy = runner.folder()?;
        for file in files_of(program)? {
            files::write(&copy.path().join(file.name), std::fs::read(file.place)?)?;
        }
        let mut all =
            (Toolchain::ALL.iter()).filter_map(|it| runner.confinement(*it, true).ok()?);
        let mut confinement = runner.confinement(Toolchain::Cpp, true)?;
        if let Some(confinement) = &mut confinement {
            confinement
                .readable
                .extend(all.by_ref().flat_map(|it| it.readable));
            confinement.readable.push(copy.path().into());
        }
        if program.join("build").is_file() {
            solution::make_executable(copy.path())?;
            let launch = Launch {
                program: copy.path().join("build"),
                arguments: Vec::new(),
                folder: Some(copy.path().to_owned()),
                confinement: confinement.clone(),
            };
            let run = process::run(&launch, &[], TOOL_LIMITS, TOOL_OUTPUT)?;
            ensure!(
                run.status() == Some(0),
                "{}",
                compile::first_error(&run.errors)
            );
        }
        let mut solution = Solution::built(copy, Toolchain::Cpp, Start::Executable("run"), runner)?;
        solution.confinement = confinement;
        Ok(Self(solution))
    }

    /// What it has against an output, if anything.
    pub(super) fn objection(
        &self,
        case: &Case,
        output: &[u8],
        arguments: &[String],
        runner: &Runner,
    ) -> Result<Option<String>> {
        let folder = runner.folder()?;
        let (mut launch, limits) = self.0.launch(folder.path(), TOOL_LIMITS);
        for (name, text) in [("case.in", &case.input), ("case.ans", &case.expected)] {
            let file = folder.path().join(name);
            std::fs::write(&file, text).context("cannot copy a case for the validator")?;
            launch.arguments.push(file.into());
        }
        launch.arguments.push(folder.path().join("").into());
        launch.arguments.extend(arguments.iter().map(Into::into));
        if let Some(confinement) = launch.confinement.as_mut() {
            confinement.disk += (case.input.len() + case.expected.len()) as u64;
        }
        let run = process::run(&launch, output, limits, TOOL_OUTPUT)
            .context("cannot run the validator")?;
        match run.status() {
            Some(RIGHT) => Ok(None),
            Some(WRONG) => {
                let message = files::source_text(&folder.path().join("judgemessage.txt"));
                let message = message.unwrap_or(run.errors);
                let line = message
                    .trim()
                    .lines()
                    .next()
                    .unwrap_or("the validator rejects it");
                Ok(Some(line.chars().take(120).collect()))
            }
            _ => bail!(
                "the validator failed on {}: it has to end with status {RIGHT} or {WRONG}. {}",
                case.name,
                compile::first_error(&run.errors)
            ),
        }
    }
}

/// A package's program, which is a file or a folder, if it is in a language that we know.
pub(super) fn source_of(program: &Path) -> Result<Option<Source>> {
    let mut sources = Source::all(&files_of(program)?);
    Ok(sources.pop().filter(|_| sources.is_empty()))
}

fn files_of(program: &Path) -> Result<Vec<File>> {
    if program.is_file() {
        let name = program.file_name().unwrap_or_default().into();
        return Ok(vec![File {
            name,
            place: program.to_owned(),
        }]);
    }
    let all = files::below(program, false)?.into_iter();
    let all = all.map(|name| File {
        place: program.join(&name),
        name,
    });
    Ok(all.filter(|it| it.place.is_file()).collect())
}
