//! `xagua test`: finding the key scripts, running them side by side, and telling what came of it.

mod case;
mod disk;
mod junit;
mod lcov;
mod listing;

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use walkdir::{DirEntry, WalkDir};

use self::case::{Case, Outcome, Verdict};
use super::Answer;
use super::console::{self, GREEN, RED, YELLOW};
use crate::judge::files::has_extension;
use crate::judge::marking::on_all_cores;
use crate::snapshot::Verifier;
use crate::text::printable;

#[derive(clap::Args)]
#[command(after_help = r#"Examples:
  xagua test
  xagua test tests/title.keys --accept
  xagua test --junit report.xml --coverage lcov.info

A test is a key script, such as tests/title.keys:
  run "../game.bas"
  settle  check "title.txt"
  space settle  expect "SCORE"  expect-no "GAME OVER"  expect-basic "score=10"

Exit status: 0 all passed, 1 some failed, 2 none was found or one cannot be read."#)]
pub(super) struct Test {
    /// Key scripts, or folders to search for .keys files
    #[arg(default_value = ".", value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Write each golden that is missing or differs, as XAGUA_ACCEPT=1 does
    #[arg(long)]
    accept: bool,
    /// Write the results as JUnit XML
    #[arg(long, value_name = "FILE.xml")]
    junit: Option<PathBuf>,
    /// Write how often each line of each listing ran, as LCOV
    #[arg(long, value_name = "FILE.info")]
    coverage: Option<PathBuf>,
}

impl Test {
    pub(super) fn run(self) -> Result<Answer> {
        let (began, verifier) = (Instant::now(), Verifier::new(self.accept));
        let all = self.scripts()?.into_iter().map(Case::read);
        let (cases, others): (Vec<Case>, Vec<Case>) = all.partition(Case::is_test);
        ensure!(
            !cases.is_empty(),
            "no test was found: one is a .keys file with a step such as `run \"game.bas\"`"
        );
        self.check_outputs(&cases)?;
        let plural = if cases.len() == 1 { "" } else { "s" };
        tell(&format!("running {} test{plural}", cases.len()))?;
        let outcomes = run_all(&cases, &verifier)?;
        for other in &others {
            let name = printable(&other.name());
            tell(&format!(
                "test {name} ... ignored, since it has no `run` step"
            ))?;
        }

        for outcome in outcomes.iter().filter(|it| it.verdict != Verdict::Passed) {
            tell(&printable(&format!(
                "\n---- {} ----\n{}",
                outcome.name, outcome.details
            )))?;
        }
        let mut written = verifier.into_written();
        written.sort();
        for golden in written {
            tell(&printable(&format!("wrote {}", golden.display())))?;
        }
        if let Some(path) = &self.junit {
            console::write_or_print(Some(path), |out| junit::write(out, &outcomes))?;
        }
        if let Some(path) = &self.coverage {
            let coverage = lcov::Coverage::of(&outcomes);
            console::write_or_print(Some(path), |out| coverage.write(out))?;
            tell(&printable(&format!("\n{coverage}")))?;
        }
        let count = |verdict| outcomes.iter().filter(|it| it.verdict == verdict).count();
        let (passed, unread) = (count(Verdict::Passed), count(Verdict::Unreadable));
        let failed = outcomes.len() - passed;
        tell(&format!(
            "\ntest result: {}. {passed} passed; {failed} failed; {} ignored; finished in {:.2}s",
            word(if failed == 0 {
                Verdict::Passed
            } else {
                Verdict::Failed
            }),
            others.len(),
            began.elapsed().as_secs_f64()
        ))?;
        ensure!(unread == 0, "{unread} of the tests cannot be read");
        Ok(if failed == 0 { Answer::Yes } else { Answer::No })
    }

    fn check_outputs(&self, cases: &[Case]) -> Result<()> {
        for (output, extensions) in [
            (&self.junit, &["xml"][..]),
            (&self.coverage, &["info", "lcov"]),
        ] {
            let Some(output) = output else { continue };
            for input in cases.iter().flat_map(Case::inputs) {
                console::keep_apart(Some(&input), output)?;
            }
            console::check_extension(output, extensions)?;
        }
        ensure!(
            self.junit.is_none() || self.junit != self.coverage,
            "--junit and --coverage need a file each"
        );
        Ok(())
    }

    /// In the order of their names. A file that is named is taken whatever its ending.
    fn scripts(&self) -> Result<Vec<PathBuf>> {
        let is_keys = |path: &Path| has_extension(path, "keys");
        let mut scripts = Vec::new();
        for path in &self.paths {
            let walk = WalkDir::new(path).follow_links(true).into_iter();
            for entry in walk.filter_entry(|it| !is_passed_over(it)) {
                let found = match entry {
                    Ok(it) if !it.file_type().is_file() => None,
                    Ok(it) => (it.depth() == 0 || is_keys(it.path())).then(|| it.into_path()),
                    // A link that leads nowhere matters only if it should have been a test.
                    Err(error)
                        if error.depth() > 0 && error.path().is_some_and(Path::is_symlink) =>
                    {
                        error.path().filter(|it| is_keys(it)).map(Path::to_owned)
                    }
                    Err(error) => {
                        let error = std::io::Error::from(error);
                        return Err(error).context(format!("cannot read {}", path.display()));
                    }
                };
                scripts.extend(found.map(|it| it.strip_prefix(".").unwrap_or(&it).to_owned()));
            }
        }
        scripts.sort();
        let mut seen = BTreeSet::new();
        scripts.retain(|it| seen.insert(console::in_real_folder(it)));
        Ok(scripts)
    }
}

/// A hidden file or folder, or a cache such as Cargo's `target`.
fn is_passed_over(entry: &DirEntry) -> bool {
    let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_cache = entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists();
    entry.depth() > 0 && (is_hidden || is_cache)
}

/// Prints a line for each as soon as those before it have theirs.
fn run_all(cases: &[Case], verifier: &Verifier) -> Result<Vec<Outcome>> {
    let (sender, finished) = mpsc::channel();
    thread::scope(|scope| {
        let run = move |at: usize, case: &Case| _ = sender.send((at, case.run(verifier)));
        scope.spawn(|| on_all_cores(cases, run));
        let (mut early, mut outcomes) = (BTreeMap::new(), Vec::new());
        for (at, outcome) in finished {
            early.insert(at, outcome);
            while let Some(outcome) = early.remove(&outcomes.len()) {
                tell(&format!(
                    "test {} ... {}",
                    printable(&outcome.name),
                    word(outcome.verdict)
                ))?;
                outcomes.push(outcome);
            }
        }
        Ok(outcomes)
    })
}

fn word(verdict: Verdict) -> String {
    match verdict {
        Verdict::Passed => console::paint(GREEN, "ok"),
        Verdict::Failed => console::paint(RED, "FAILED"),
        Verdict::Unreadable => console::paint(YELLOW, "UNREADABLE"),
    }
}

fn tell(text: &str) -> Result<()> {
    console::print_if_read(|out| writeln!(out, "{text}"))
}
