//! One test: starting its program, playing its script, and wording what went wrong.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::fs::File;
use std::path::{self, Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow};
use clap::Parser;

use super::disk::Disk;
use super::listing::Listing;
use crate::basic::{Ending, lines};
use crate::cli::launch::Launch;
use crate::cli::reports::Reports;
use crate::cli::target::{self, Target, TargetParser};
use crate::machine::remembered::HERE;
use crate::programs::interpreter;
use crate::script::{Start, Step};
use crate::snapshot::{Checks, Verifier};
use crate::{Error, ErrorKind, Machine, Script, programs, text};

const THE_SCREEN: &str = "The screen is:";

pub(super) struct Case {
    path: PathBuf,
    text: String,
    script: crate::Result<Script>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Passed,
    Failed,
    /// The script, its program or one of its goldens.
    Unreadable,
}

pub(super) struct Outcome {
    pub(super) name: String,
    pub(super) verdict: Verdict,
    /// The first thing that went wrong, in a line.
    pub(super) summary: String,
    pub(super) details: String,
    pub(super) time: Duration,
    /// A listing's file, and how often each of its lines ran.
    pub(super) coverage: Option<(PathBuf, BTreeMap<usize, u64>)>,
}

/// A `run` step means what the same words do after `snap`.
#[derive(Parser)]
struct Arguments {
    #[arg(value_parser = TargetParser)]
    program: Target,
    #[command(flatten)]
    launch: Launch,
}

impl Case {
    pub(super) fn read(path: PathBuf) -> Self {
        let mut text = String::new();
        let mut read = || {
            let bytes = text::read_bytes(File::open(&path)?, Script::LARGEST_FILE_MIB)?;
            text = text::read_text(&bytes[..], Script::LARGEST_FILE_MIB)?.replace("\r\n", "\n");
            Script::read(&bytes[..])
        };
        let script = read();
        Self { path, text, script }
    }

    /// One that cannot be read may have been meant as a test.
    pub(super) fn is_test(&self) -> bool {
        self.script.as_ref().map_or(true, |it| it.start.is_some())
    }

    pub(super) fn name(&self) -> String {
        self.path.display().to_string()
    }

    fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// The program that its `run` names, and the file.
    fn start(&self) -> (Option<&str>, Option<PathBuf>) {
        let Some(Start {
            target: first,
            file: second,
            ..
        }) = self.script.as_ref().ok().and_then(|it| it.start.as_ref())
        else {
            return (None, None);
        };
        let beside = |name: &str| Path::new(".").join(self.folder()).join(name);
        // A name that no file has may be a built-in one. Only a show opens a folder.
        let is_there = |path: PathBuf| path.is_file() || first == "show" && path.is_dir();
        match second {
            Some(name) if !target::is_file(name.as_ref()) && !is_there(beside(name)) => {
                (Some(first), Some(name.into()))
            }
            Some(name) => (Some(first), Some(beside(name))),
            None if target::program(first.as_ref()).is_some() => (Some(first), None),
            None => (None, Some(beside(first))),
        }
    }

    /// The files that no report may be written over.
    pub(super) fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        [self.path.clone()].into_iter().chain(self.start().1)
    }

    pub(super) fn run(&self, verifier: &Verifier) -> Outcome {
        let (began, name) = (Instant::now(), self.name());
        let mut outcome = Outcome {
            name,
            verdict: Verdict::Passed,
            summary: String::new(),
            details: String::new(),
            time: Duration::ZERO,
            coverage: None,
        };
        match &self.script {
            Ok(script) => match self.boot(script) {
                Ok((machine, listing)) => {
                    self.play(script, machine, listing, verifier, &mut outcome)
                }
                Err(error) => {
                    let line = script.start.as_ref().map(|it| it.line);
                    self.fail(
                        &mut outcome,
                        Verdict::Unreadable,
                        line,
                        &format!("{error:#}"),
                    );
                }
            },
            Err(error) => self.fail(
                &mut outcome,
                Verdict::Unreadable,
                error.line(),
                error.cause(),
            ),
        }
        Outcome {
            time: began.elapsed(),
            ..outcome
        }
    }

    fn boot(&self, script: &Script) -> Result<(Machine, Option<Listing>)> {
        let (program, file) = self.start();
        let may_be_basic = program.is_none_or(|it| it.eq_ignore_ascii_case("basic"));
        let listing = file
            .as_deref()
            .filter(|_| may_be_basic)
            .and_then(Listing::read);
        let program = program.or(listing.as_ref().map(|_| "basic"));
        if let Some(name) = program {
            programs::named(name)?;
        }
        let options = script
            .start
            .iter()
            .flat_map(|it| &it.options)
            .map(String::as_str);
        let words = ["run"]
            .into_iter()
            .chain(options)
            .chain(["--"])
            .chain(program)
            .map(OsString::from);
        let start = Arguments::try_parse_from(words.chain(file.map(PathBuf::into_os_string)));
        let start = start.map_err(|error| {
            let words = error.to_string();
            anyhow!(
                "{}",
                words
                    .lines()
                    .next()
                    .unwrap_or_default()
                    .trim_start_matches("error: ")
            )
        })?;
        let (_, mut machine) = start
            .launch
            .boot(&start.program, script.seed().unwrap_or(0))?;
        if let Some(here) = path::absolute(Path::new(".").join(self.folder()))?.to_str() {
            machine.set_remembered(HERE, here);
        }
        Ok((machine, listing))
    }

    fn play(
        &self,
        script: &Script,
        mut machine: Machine,
        mut listing: Option<Listing>,
        verifier: &Verifier,
        outcome: &mut Outcome,
    ) {
        let (mut checks, mut reports) = (Checks::new(verifier, self.folder()), Reports::default());
        let (mut disk, mut failures) = (Disk::default(), Vec::new());
        let verdict_on = |error: &Error| match error.kind() {
            ErrorKind::Mismatch => Verdict::Failed,
            _ => Verdict::Unreadable,
        };
        let done = |machine: &Machine, line: usize, step: &Step| {
            // BASIC may be left after a stop, and its counts would go with it.
            if reports.note(machine, line, step) {
                listing.iter_mut().for_each(|it| it.count(machine));
            }
            checks.step(machine, step);
            if let Some(error) = checks.failures.pop() {
                let text = failed_check(&error, machine, listing.as_ref());
                failures.push((line, verdict_on(&error), text));
            }
        };
        let played = script.play(&mut machine, |it| disk.serve(it), |_| Ok(()), done);
        listing.iter_mut().for_each(|it| it.count(&machine));

        let mut shown = None;
        if let Err(error) = played {
            let text = format!(
                "{}{}",
                error.cause(),
                whereabouts(&machine, listing.as_ref())
            );
            failures.push((error.line().unwrap_or(1), verdict_on(&error), text));
            shown = interpreter(&machine).and_then(|it| it.ending());
        } else if listing.is_some() && machine.ticks() == 0 {
            let line = script.start.as_ref().map_or(1, |it| it.line);
            let text = "no step takes a tick, so the program never starts; add `settle`";
            failures.push((line, Verdict::Failed, text.to_owned()));
        }
        for it in reports
            .unexpected
            .iter()
            .filter(|it| Some(&it.ending) != shown.as_ref())
        {
            let source = listing
                .as_ref()
                .map_or(String::new(), |listing| listing.quote(it.ending.place.line));
            let text = format!(
                "{}{source}\n{THE_SCREEN}\n{}",
                stopped(&it.ending),
                it.screen.trim_end()
            );
            failures.push((it.line, Verdict::Failed, text));
        }
        failures.sort_by_key(|it| it.0);
        for (line, verdict, text) in failures {
            self.fail(outcome, verdict, Some(line), &text);
        }
        outcome.coverage = listing
            .filter(|it| !it.runs.is_empty())
            .map(|it| (it.path, it.runs));
    }

    /// Adds a failure, under the line of the script that met it.
    fn fail(&self, outcome: &mut Outcome, verdict: Verdict, line: Option<usize>, text: &str) {
        const LONGEST_QUOTE: usize = 200;
        if outcome.verdict == Verdict::Passed {
            let first = text.lines().next().unwrap_or_default();
            outcome.summary = first
                .trim_end_matches(THE_SCREEN)
                .trim_end_matches(['.', ' '])
                .into();
        } else {
            outcome.details += "\n\n";
        }
        if outcome.verdict != Verdict::Unreadable {
            outcome.verdict = verdict;
        }
        if let Some(line) = line {
            let steps = self
                .text
                .split(['\n', '\r'])
                .nth(line - 1)
                .unwrap_or_default();
            let steps: String = steps.trim().chars().take(LONGEST_QUOTE).collect();
            outcome.details += &format!("{}:{line}: {steps}\n", outcome.name);
        }
        outcome.details += text;
    }
}

fn failed_check(error: &Error, machine: &Machine, listing: Option<&Listing>) -> String {
    let mut text = error.to_string();
    if error.kind() != ErrorKind::Mismatch {
        return text;
    } else if !text.contains(THE_SCREEN) {
        text += &format!("\n{THE_SCREEN}\n{}", machine.screen().text());
    }
    let (text, place) = (text.trim_end(), whereabouts(machine, listing));
    format!("{text}{place}\nIf the screen is right, run again with --accept.")
}

fn stopped(ending: &Ending) -> String {
    format!("BASIC stopped with {ending}")
}

/// Where the BASIC program is, if one is running, on lines of its own.
fn whereabouts(machine: &Machine, listing: Option<&Listing>) -> String {
    let Some(basic) = interpreter(machine) else {
        return String::new();
    };
    let place = basic.place();
    let state = basic
        .ending()
        .map_or(format!("BASIC is at {place}"), |it| stopped(&it));
    let line = |program| lines(program).find(|it| it.0 == place.line);
    let listing = listing.filter(|it| line(it.file.lines()) == line(basic.program()));
    format!(
        "\n{state}{}",
        listing.map_or(String::new(), |it| it.quote(place.line))
    )
}
