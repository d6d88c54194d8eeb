//! `contest check`: a verdict for each case, and then a close look at the smallest failure.

use std::ffi::OsString;
use std::io::{self, Write};
use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Parser;

use super::{Rules, excerpt, manual, solved};
use crate::cli::{Answer, console};
use crate::judge::case::Case;
use crate::judge::compile::Compiled;
use crate::judge::judging::Judge;
use crate::judge::runner::{Protection, Runner};
use crate::judge::solution::Solution;
use crate::judge::source::Source;
use crate::judge::task::{Cases, Task};
use crate::judge::verdict::{HangWatch, Judged, Verdict};
use crate::judge::{clues, files};

#[derive(clap::Args)]
pub(super) struct Check {
    /// The problem's id or its number on the judge, or a folder of .in and .ans files
    id: PathBuf,
    #[command(flatten)]
    options: Options,
    /// A source file, or else your program and its arguments, which run with no shell
    #[arg(trailing_var_arg = true, required = true)]
    command: Vec<OsString>,
}

#[derive(clap::Args)]
struct Options {
    #[command(flatten)]
    rules: Rules,
    /// Run this case alone
    #[arg(long, value_name = "NAME")]
    case: Option<String>,
    /// Run your own input alone; `-` is standard input
    #[arg(long, value_name = "FILE")]
    input: Option<PathBuf>,
}

/// What follows a command is its own, but what follows a source file is ours.
#[derive(Parser)]
#[command(
    no_binary_name = true,
    override_usage = "xagua contest check <ID> <SOURCE_FILE> [OPTIONS]"
)]
struct AfterSource {
    #[command(flatten)]
    options: Options,
    #[arg(long, hide = true, ignore_case = true, value_parser = crate::cli::language())]
    lang: Option<crate::Language>,
}

/// What has come of the cases so far.
#[derive(Default)]
struct Tally {
    verdicts: Vec<Verdict>,
    watch: HangWatch,
    not_run: usize,
    first_failure: Option<String>,
    /// A case that is stricter than the real judge is chosen only if no other fails.
    smallest_failure: Option<(Case, Judged)>,
    /// The size of the smallest input that took too long, and why it may have.
    slowness: Option<(usize, String)>,
    /// The limits that the program passed, in words.
    limits: Vec<String>,
    /// What to say before the score, whatever that is.
    remarks: Vec<String>,
}

impl Check {
    pub(super) fn run(mut self) -> Result<Answer> {
        let task = Task::find(&self.id)?;
        task.warning.iter().for_each(console::say);
        let program = PathBuf::from(self.command.first().context("expected a command")?);
        let source = Source::of_file(&program);
        if source.is_some() {
            let later = AfterSource::parse_from(self.command.drain(1..)).options;
            self.options = later.or(self.options);
        }
        let cases = self.options.cases(&task)?;
        let protection = Protection::best(self.options.rules.unconfined);
        let runner = Runner::new(protection, task.folder().as_slice())?;
        let judge = Judge::new(&task, &runner, self.options.rules.timeout)?;
        let (solution, protection) = match source.map(|it| judge.compile(&it)).transpose()? {
            None => (
                Solution::command(&program, &self.command[1..]),
                Protection::Unconfined("a command is your own"),
            ),
            Some(Compiled::Ready(solution)) => (solution, protection),
            Some(Compiled::Refused(words)) => return compile_error(&program, &words),
        };
        let mut tally = Tally::default();
        for case in cases {
            if tally.watch.hangs() {
                tally.not_run += 1;
                continue;
            }
            let case = case?;
            let judged = judge.judge(&solution, &case);
            let judged = judged.with_context(|| format!("{} could not be judged", case.name))?;
            console::print_if_read(|out| {
                verdict_line(&case, &judged, out)?;
                if self.options.is_one_case() && judged.verdict == Verdict::Accepted {
                    excerpt::run(None, &case, &judged, out)
                } else {
                    Ok(())
                }
            })?;
            tally.add(case, judged);
        }
        if tally.slowness.is_some() {
            let seconds = judge.time_limit(&solution)?.as_secs_f64();
            (tally.limits).push(format!(
                "The limit is {seconds} s of CPU time for each case."
            ));
        }
        if let Some(bytes) = judge.memory_limit(&solution)
            && tally.verdicts.contains(&Verdict::MemoryLimit)
        {
            (tally.limits).push(format!("The limit is {} MiB of memory.", bytes >> 20));
        }
        judge.measured_limits().for_each(console::say);
        tally.remarks = solution.remarks;
        tally.remarks.push(format!("the program ran {protection}"));
        self.conclude(&task, &tally)
    }

    fn conclude(&self, task: &Task, tally: &Tally) -> Result<Answer> {
        let Some((case, judged)) = &tally.smallest_failure else {
            console::print_if_read(|out| tally.score(out))?;
            if let Some(problem) = task.problem.filter(|_| !self.options.is_one_case()) {
                solved::note(problem);
            }
            return Ok(Answer::Yes);
        };
        let is_own = self.options.input.is_some();
        let saved = (!is_own).then(|| save(task, case, judged)).transpose();
        let saved = saved.inspect_err(|error| console::say(format_args!("{error:#}")));
        console::print_if_read(|out| {
            tally.explain(task, out)?;
            if let Ok(Some(input)) = saved {
                let input = crate::text::printable(&input.to_string_lossy());
                writeln!(out, "\nThe input is saved as {input},")?;
                writeln!(out, "beside the right output (.ans) and yours (.got).")?;
            }
            if !is_own {
                writeln!(
                    out,
                    "To run this case alone:\n  {}",
                    self.repeat(task, case)
                )?;
            }
            tally.score(out)
        })?;
        Ok(Answer::No)
    }

    /// The command that runs one case again.
    fn repeat(&self, task: &Task, case: &Case) -> String {
        let mut line = format!("xagua contest check {}", console::quoted(&task.id));
        line += &format!(" --case {}", console::quoted(&case.name));
        if let Some(timeout) = self.options.rules.timeout {
            line += &format!(" --timeout {}", timeout.as_secs_f64());
        }
        if self.options.rules.unconfined {
            line += " --unconfined";
        }
        if self.command.len() > 1 {
            line += " --";
        }
        line.extend(
            self.command
                .iter()
                .map(|word| format!(" {}", console::quoted(word))),
        );
        crate::text::printable(&line)
    }
}

impl Options {
    fn or(self, earlier: Self) -> Self {
        Self {
            rules: Rules {
                timeout: self.rules.timeout.or(earlier.rules.timeout),
                lenient: self.rules.lenient || earlier.rules.lenient,
                unconfined: self.rules.unconfined || earlier.rules.unconfined,
            },
            case: self.case.or(earlier.case),
            input: self.input.or(earlier.input),
        }
    }

    fn is_one_case(&self) -> bool {
        self.case.is_some() || self.input.is_some()
    }

    fn cases<'a>(&self, task: &'a Task) -> Result<Cases<'a>> {
        let case = match (&self.case, &self.input) {
            (None, None) => return Ok(task.cases(self.rules.lenient)),
            (Some(name), None) => task.case(name)?,
            (None, Some(file)) => task.own_case(file)?,
            (Some(_), Some(_)) => anyhow::bail!("give --case or --input, not both"),
        };
        Ok(Box::new(iter::once(Ok(case))))
    }
}

impl Tally {
    fn add(&mut self, case: Case, judged: Judged) {
        self.verdicts.push(judged.verdict);
        self.watch.note(&case, judged.verdict);
        if judged.verdict == Verdict::Accepted {
            return;
        }
        self.first_failure.get_or_insert_with(|| case.name.clone());
        let size = case.input.len();
        if judged.verdict == Verdict::TimeLimit
            && self
                .slowness
                .as_ref()
                .is_none_or(|(least, _)| size < *least)
        {
            self.slowness = Some((size, clues::slowness(&case, &judged)));
        }
        let rank = |case: &Case, judged: &Judged| (judged.mildness(case), case.input.len());
        if (self.smallest_failure.as_ref())
            .is_none_or(|it| rank(&case, &judged) < rank(&it.0, &it.1))
        {
            self.smallest_failure = Some((case, judged));
        }
    }

    fn explain(&self, task: &Task, out: &mut dyn Write) -> io::Result<()> {
        let (Some(first), Some((case, judged))) = (&self.first_failure, &self.smallest_failure)
        else {
            return Ok(());
        };
        let mut heading = format!("First failure: {first}");
        if case.name != *first {
            heading += &format!("\nSmallest failure: {}", case.name);
        }
        writeln!(
            out,
            "\n{}",
            console::paint(console::BOLD, &crate::text::printable(&heading))
        )?;
        excerpt::run(task.problem, case, judged, out)?;

        let mut clues = clues::clues(case, judged);
        if let Some((_, slowness)) = &self.slowness {
            clues.extend((!clues.contains(slowness)).then(|| slowness.clone()));
        }
        clues.extend(self.limits.iter().cloned());
        if case.is_stricter {
            clues.push(
                "Your program fails only what is stricter than the real judge, which may well \
                 accept it: the statement allows this input, but the judge seems not to send it. \
                 --lenient leaves such cases out."
                    .to_owned(),
            );
        }
        if !clues.is_empty() {
            writeln!(out, "\nWhat to look at:")?;
        }
        let item =
            |clue: &String| manual::paragraph(&format!("- {}", crate::text::printable(clue)), out);
        clues.iter().try_for_each(item)
    }

    fn score(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.not_run > 0 {
            writeln!(
                out,
                "\nThe program seems to hang, so the other cases were not run."
            )?;
        }
        let passed = self.verdicts.iter().filter(|it| **it == Verdict::Accepted);
        let (passed, total) = (passed.count(), self.verdicts.len() + self.not_run);
        writeln!(out)?;
        for remark in &self.remarks {
            writeln!(out, "Note: {}.", crate::text::printable(remark))?;
        }
        writeln!(out, "{passed} of {total} cases accepted")
    }
}

fn compile_error(source: &Path, words: &str) -> Result<Answer> {
    let verdict = console::paint(console::RED, &format!("{:3}", Verdict::CompileError));
    let name = crate::text::printable(&source.to_string_lossy());
    console::print_if_read(|out| {
        writeln!(out, "{verdict}  {name} does not compile")?;
        excerpt::compiler(words, out)
    })?;
    Ok(Answer::No)
}

fn verdict_line(case: &Case, judged: &Judged, out: &mut dyn Write) -> io::Result<()> {
    let (style, note) = match judged.verdict {
        Verdict::Accepted => (console::GREEN, ""),
        _ if case.is_stricter => (console::YELLOW, " (stricter than the real judge)"),
        _ => (console::RED, ""),
    };
    let verdict = console::paint(style, &format!("{:3}", judged.verdict));
    let (name, seconds) = (
        crate::text::printable(&case.name),
        judged.run.time.as_secs_f64(),
    );
    let line = format!(
        "{verdict}  {name:26} {seconds:5.2} s  {}{note}",
        crate::text::printable(&judged.reason)
    );
    writeln!(out, "{}", line.trim_end())
}

/// Writes a failure's files, and tells where the input is.
fn save(task: &Task, case: &Case, judged: &Judged) -> Result<PathBuf> {
    let folder = Path::new(files::FAILURES).join(task.file_name());
    let file = |extension| folder.join(format!("{}.{extension}", case.name.replace('/', "-")));
    files::write(&file("in"), &case.input)?;
    files::write(&file("ans"), &case.expected)?;
    files::write(&file("got"), &judged.run.output)?;
    Ok(file("in"))
}
