//! `contest mark`: a class's marks, which are kept as they come in.

use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};

use super::Rules;
use super::sheet::{self, Row, Separator};
use crate::cli::{Answer, console};
use crate::judge::case::Case;
use crate::judge::class::{Class, Submission};
use crate::judge::files;
use crate::judge::judging::Judge;
use crate::judge::marking::{self, Outcome};
use crate::judge::runner::{Protection, Runner};
use crate::judge::task::Task;

#[derive(clap::Args)]
pub(super) struct Mark {
    /// The problem's id or its number on the judge, or a folder of .in and .ans files
    id: PathBuf,
    /// A folder or a zip, with a source file, a folder or a zip for each student
    folder: PathBuf,
    /// Where the CSV goes; `-` prints it in place of the table [default: a new ID-marks.csv]
    #[arg(short, long, visible_alias = "csv", value_name = "FILE")]
    output: Option<PathBuf>,
    /// What separates the CSV's columns. Excel in Spanish or Catalan expects a semicolon [default: comma, or tab for a .tsv]
    #[arg(long)]
    separator: Option<Separator>,
    #[command(flatten)]
    rules: Rules,
}

/// The marks so far.
struct Marks<'a> {
    rows: Vec<Row>,
    done: usize,
    cases: &'a [Case],
    csv: PathBuf,
    separator: Separator,
    protection: Protection,
}

impl Mark {
    pub(super) fn run(self) -> Result<Answer> {
        let task = Task::find(&self.id)?;
        task.warning.iter().for_each(console::say);
        let protection = Protection::required(self.rules.unconfined)?;
        let secrets = Vec::from_iter(task.folder().into_iter().chain([&*self.folder]));
        let runner = Runner::new(protection, &secrets)?;
        let class = Class::read(&self.folder, &runner)?;
        class.warning().iter().for_each(console::say);
        let csv = self.csv_path(&task, &class.submissions)?;
        let cases: Vec<Case> = task.cases(self.rules.lenient).collect::<Result<_>>()?;
        let judge = Judge::new(&task, &runner, self.rules.timeout)?;
        let row = |it: &Submission| Row {
            student: it.student.clone(),
            file: it.file.clone(),
            outcome: Outcome::unjudged("not judged: the marking was interrupted"),
        };
        let rows: Vec<Row> = class.submissions.iter().map(row).collect();
        console::say(format_args!(
            "marking {} solutions, {protection}",
            rows.len()
        ));

        let marks = Mutex::new(Marks {
            rows,
            done: 0,
            cases: &cases,
            separator: self
                .separator
                .unwrap_or(if files::has_extension(&csv, "tsv") {
                    Separator::Tab
                } else {
                    Separator::Comma
                }),
            csv,
            protection,
        });
        reporting_on_interrupt(&marks, || {
            marking::on_all_cores(&class.submissions, |number, submission| {
                let outcome = marking::mark(submission, &cases, &judge);
                lock(&marks).add(number, outcome);
            });
        })?;
        judge.measured_limits().for_each(console::say);
        let marks = lock(&marks);
        marks.report()?;
        let unjudged = marks.rows.iter().filter(|it| it.outcome.is_trouble).count();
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
        let sources = submissions.iter().filter_map(|it| it.source.as_ref().ok());
        for input in sources.map(|it| &it.main.place).chain([&self.folder]) {
            console::keep_apart(Some(input), path)?;
        }
        console::check_extension(path, &["csv", "tsv", "txt"])?;
        Ok(path.clone())
    }
}

impl Marks<'_> {
    fn add(&mut self, number: usize, outcome: Outcome) {
        self.done += 1;
        let verdict = outcome
            .verdict
            .map_or("not judged".to_owned(), |it| it.to_string());
        let (done, all, file) = (self.done, self.rows.len(), &self.rows[number].file);
        let progress = format!("{done} of {all}: {file}: {verdict}");
        self.rows[number].outcome = outcome;
        // So they outlast even a power cut. A failure here is told at the end, if it lasts.
        if !self.is_printed() && (self.csv.is_file() || !self.csv.exists()) {
            self.write().ok();
        }
        console::say(progress);
    }

    fn is_printed(&self) -> bool {
        self.csv == Path::new("-")
    }

    fn write(&self) -> Result<()> {
        console::write_or_print(Some(&self.csv), |out| {
            sheet::csv(&self.rows, self.cases, self.separator, out)
        })
    }

    fn report(&self) -> Result<()> {
        if self.is_printed() {
            return self.write();
        }
        console::print_if_read(|out| {
            sheet::table(&self.rows, self.cases.len(), out)?;
            writeln!(out, "They ran {}.", self.protection)
        })?;
        self.write()?;
        console::say(format_args!("the marks are in {}", self.csv.display()));
        Ok(())
    }
}

fn lock<'a, 'b>(marks: &'a Mutex<Marks<'b>>) -> MutexGuard<'a, Marks<'b>> {
    marks.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does the work, but on Ctrl+C reports the marks so far and ends the process.
#[cfg(unix)]
fn reporting_on_interrupt(marks: &Mutex<Marks>, work: impl FnOnce() + Send) -> Result<()> {
    use signal_hook::consts::{SIGINT, SIGTERM};
    // To listen for a hang-up would undo `nohup`.
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGTERM])?;
    let listening = signals.handle();
    std::thread::scope(|scope| {
        scope.spawn(|| {
            if let Some(signal) = signals.forever().next() {
                // The lock is kept to the end, so that no row changes after the report.
                let marks = lock(marks);
                marks.report().unwrap_or_else(console::say);
                signal_hook::low_level::emulate_default_handler(signal).ok();
            }
        });
        let outcome = scope.spawn(work).join();
        listening.close();
        outcome.unwrap_or_else(|panic| std::panic::resume_unwind(panic));
    });
    Ok(())
}

/// There the rows that are already in the file have to do.
#[cfg(not(unix))]
fn reporting_on_interrupt(_marks: &Mutex<Marks>, work: impl FnOnce()) -> Result<()> {
    work();
    Ok(())
}
