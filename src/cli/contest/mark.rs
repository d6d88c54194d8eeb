//! `contest mark`: judges a folder of students' solutions, one after another.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::process::Runner;
use super::sheet::{self, Outcome, Row, Separator};
use super::solution::{Compiled, Solution};
use super::task::{Case, Task};
use super::toolchain::{EXTENSIONS, Toolchain};
use super::verdict::{HangWatch, Judged, Verdict};
use super::{Rules, files, java};
use crate::cli::{Answer, console};

#[derive(clap::Args)]
pub(super) struct Mark {
    /// The problem's id or its number on the judge, or a folder of .in and .ans files
    id: PathBuf,
    /// A source file, or a folder that holds one, for each student
    folder: PathBuf,
    /// Where the CSV goes; `-` prints it in place of the table [default: a new ID-marks.csv]
    #[arg(short, long, visible_alias = "csv", value_name = "FILE")]
    output: Option<PathBuf>,
    /// What separates the CSV's columns. Excel in Spanish or Catalan expects a semicolon
    #[arg(long, default_value = "comma")]
    separator: Separator,
    #[command(flatten)]
    rules: Rules,
}

struct Submission {
    student: String,
    /// From the class's folder.
    path: PathBuf,
    /// There is none for a student who handed in no source.
    toolchain: Option<Toolchain>,
}

impl Mark {
    pub(super) fn run(self) -> Result<Answer> {
        let task = Task::find(&self.id)?;
        let submissions = submissions(&self.folder)?;
        let csv = self.csv_path(&task, &submissions)?;
        let cases: Vec<Case> = task.cases(self.rules.lenient).collect::<Result<_>>()?;
        let runner = Runner::new()?;
        console::say(
            "this is no sandbox: each solution runs with your rights, and can read or change your files",
        );

        let (mut rows, mut unjudged) = (Vec::new(), 0);
        for (submission, number) in submissions.iter().zip(1..) {
            let file = files::with_slashes(&submission.path);
            console::say(format_args!("{number} of {}: {file}", submissions.len()));
            let outcome = self
                .judge(submission, &cases, &runner)
                .unwrap_or_else(|error| {
                    unjudged += 1;
                    Outcome::unjudged(format!("{error:#}"))
                });
            rows.push(Row {
                student: submission.student.clone(),
                file,
                outcome,
            });
        }

        let is_printed = csv == Path::new("-");
        if !is_printed {
            console::print_if_read(|out| sheet::table(&rows, cases.len(), out))?;
        }
        console::write_or_print(Some(&csv), |out| {
            sheet::csv(&rows, &cases, self.separator, out)
        })?;
        if !is_printed {
            console::say(format_args!("the marks are in {}", csv.display()));
        }
        ensure!(
            unjudged == 0,
            "{unjudged} of the solutions could not be judged; their notes say why"
        );
        Ok(Answer::Yes)
    }

    /// Settled before the marking, which is long. Earlier marks are replaced only on request.
    fn csv_path(&self, task: &Task, submissions: &[Submission]) -> Result<PathBuf> {
        let Some(path) = &self.output else {
            let mut path = PathBuf::from(format!("{}-marks.csv", task.file_name()));
            for number in 2.. {
                if !path.exists() {
                    break;
                }
                path = format!("{}-marks-{number}.csv", task.file_name()).into();
            }
            return Ok(path);
        };
        let folder = Path::new(".").join(path.parent().unwrap_or(path));
        ensure!(
            folder.is_dir() && !path.is_dir(),
            "cannot write {}: expected a file's name, in a folder that exists",
            path.display()
        );
        for submission in submissions {
            console::keep_apart(Some(&self.folder.join(&submission.path)), path)?;
        }
        Ok(path.clone())
    }

    fn judge(&self, submission: &Submission, cases: &[Case], runner: &Runner) -> Result<Outcome> {
        let Some(toolchain) = submission.toolchain else {
            return Ok(Outcome::unjudged(format!("no {EXTENSIONS} file")));
        };
        let source = self.folder.join(&submission.path);
        let owns_folder = submission.path.iter().count() > 1;
        let solution = match Solution::compile(&source, toolchain, owns_folder, runner)? {
            Compiled::Ready(solution) => solution,
            Compiled::Refused(words) => {
                return Ok(Outcome {
                    verdict: Some(Verdict::CompileError),
                    ..Outcome::unjudged(first_error(&words).to_owned())
                });
            }
        };
        let time = solution.time_limit(self.rules.timeout);
        let (mut verdicts, mut slowest, mut failures) = (Vec::new(), Duration::ZERO, Vec::new());
        let mut watch = HangWatch::default();
        for case in cases {
            if watch.hangs() {
                break;
            }
            let judged = Judged::new(case, solution.run(case, time, runner)?);
            verdicts.push(judged.verdict);
            watch.note(case, judged.verdict);
            slowest = slowest.max(judged.run.time);
            if judged.verdict != Verdict::Accepted {
                failures.push((case, judged.verdict, judged.reason));
            }
        }
        let failure = failures.iter().min_by_key(|(case, ..)| case.is_stricter);
        let note = match failure {
            None => String::new(),
            _ if verdicts.len() < cases.len() => "hangs; the other cases were not run".to_owned(),
            Some((case, ..)) if case.is_stricter => {
                format!(
                    "{}: fails only what is stricter than the real judge",
                    case.name
                )
            }
            Some((case, _, reason)) => format!("{}: {reason}", case.name),
        };
        Ok(Outcome {
            verdict: Some(failure.map_or(Verdict::Accepted, |(_, verdict, _)| *verdict)),
            verdicts,
            slowest,
            note,
        })
    }
}

/// Each source file in the folder or below it, and each student who has none, so that nobody is
/// left out in silence.
fn submissions(folder: &Path) -> Result<Vec<Submission>> {
    let paths = files::below(folder)?;
    let mut submissions = Vec::new();
    for handed_in in paths.chunk_by(|a, b| a.iter().next() == b.iter().next()) {
        let top = &handed_in[0];
        let student = match folder.join(top).is_dir() {
            true => top.as_os_str(),
            false if files::has_extension(top, "csv") => continue,
            false => top.file_stem().unwrap_or_default(),
        };
        let submission = |path: &PathBuf, toolchain| Submission {
            student: student.to_string_lossy().into_owned(),
            path: path.clone(),
            toolchain,
        };
        let files = handed_in.iter().filter(|path| folder.join(path).is_file());
        let (helpers, programs): (Vec<_>, Vec<_>) = files
            .filter_map(|path| Some(submission(path, Some(Toolchain::of_source(path)?))))
            .partition(|it| java::is_helper(&folder.join(&it.path)));
        let sources = [programs, helpers].into_iter().find(|it| !it.is_empty());
        submissions.extend(sources.unwrap_or_else(|| vec![submission(top, None)]));
    }
    ensure!(
        submissions.iter().any(|it| it.toolchain.is_some()),
        "{} has no solutions: expected files that end in {EXTENSIONS}",
        folder.display()
    );
    Ok(submissions)
}

/// The line of a compiler's complaint that says most.
fn first_error(words: &str) -> &str {
    let mut lines = words.lines().map(str::trim);
    let error = lines
        .clone()
        .find(|line| line.contains("rror:") || line.contains("error["));
    error.or(lines.next()).unwrap_or_default()
}
