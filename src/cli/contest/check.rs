//! `contest check`: a verdict for each case, and then a close look at the first failure.

use std::ffi::OsString;
use std::io::{self, Write};
use std::time::Duration;

use anyhow::Result;
use xagua::contest::{Case, Problem};

use super::Style;
use super::process::{Ending, Limits, Run, Runner};
use crate::cli::{Answer, console};

/// How much more than the right output a program may write before it is stopped.
const SPARE_OUTPUT: usize = 1 << 20;
const SHOWN_LINES: usize = 12;
/// Enough for the whole of an interpreter's complaint.
const SHOWN_COLUMNS: usize = 200;
/// How many lines above a wrong one are shown with it.
const LINES_BEFORE: usize = 3;

struct Failure {
    verdict: &'static str,
    reason: String,
    wrong_line: Option<usize>,
}

pub(super) fn check(problem: &Problem, command: &[OsString], time: Duration) -> Result<Answer> {
    let runner = Runner::new(command)?;
    let (mut passed, mut total, mut first_failure) = (0, 0, None);
    for case in problem.cases() {
        let output = case.expected().len() + SPARE_OUTPUT;
        let run = runner.run(case.input(), Limits { time, output })?;
        let failure = judge(&case, &run);
        console::print_if_read(|out| verdict_line(&case, &run, failure.as_ref(), out))?;
        total += 1;
        match failure {
            None => passed += 1,
            Some(failure) => first_failure = first_failure.or(Some((case, run, failure))),
        }
    }
    console::print_if_read(|out| {
        if let Some((case, run, failure)) = &first_failure {
            explain(case, run, failure, out)?;
        }
        writeln!(out, "\n{passed} of {total} cases accepted")
    })?;
    Ok(match first_failure {
        None => Answer::Yes,
        Some(_) => Answer::No,
    })
}

fn judge(case: &Case, run: &Run) -> Option<Failure> {
    let wrong_line = case.first_wrong_line(&run.output);
    let (verdict, reason) = match run.ending {
        Ending::OutOfTime => ("TLE", "still running when time was up".to_owned()),
        Ending::Flooded => ("WA", "stopped for writing far too much".to_owned()),
        Ending::Exited(status) if !status.success() => ("RTE", status.to_string()),
        Ending::Exited(_) => ("WA", format!("line {} differs", wrong_line?)),
    };
    Some(Failure {
        verdict,
        reason,
        wrong_line,
    })
}

fn verdict_line(
    case: &Case,
    run: &Run,
    failure: Option<&Failure>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let (style, verdict, reason) = match failure {
        None => (Style::Green, "AC", ""),
        Some(failure) => (Style::Red, failure.verdict, failure.reason.as_str()),
    };
    let verdict = style.paint(&format!("{verdict:3}"));
    let (name, seconds) = (case.name(), run.time.as_secs_f64());
    let line = format!("{verdict}  {name:26} {seconds:5.2} s  {reason}");
    writeln!(out, "{}", line.trim_end())
}

fn explain(case: &Case, run: &Run, failure: &Failure, out: &mut dyn Write) -> io::Result<()> {
    let heading = format!("First failure: {}", case.name());
    writeln!(out, "\n{}", Style::Bold.paint(&heading))?;
    let wrong = failure.wrong_line;
    let first = match wrong {
        Some(line) if line > SHOWN_LINES => line - LINES_BEFORE,
        _ => 1,
    };
    excerpt("Input", case.input(), 1, None, out)?;
    excerpt("Expected output", case.expected(), first, wrong, out)?;
    excerpt("Your output", &run.output, first, wrong, out)?;
    if !run.errors.trim().is_empty() {
        // The cause of a crash is usually the last thing said.
        let first = run.errors.lines().count().saturating_sub(SHOWN_LINES) + 1;
        excerpt("Your standard error", &run.errors, first, None, out)?;
    }
    Ok(())
}

/// Shows a screenful of `text` from line `first`, with an arrow at the `marked` line.
fn excerpt(
    title: &str,
    text: &str,
    first: usize,
    marked: Option<usize>,
    out: &mut dyn Write,
) -> io::Result<()> {
    writeln!(out, "\n{title}:")?;
    if text.is_empty() {
        return writeln!(out, "  (nothing)");
    }
    if first > 1 {
        writeln!(out, "  (from line {first})")?;
    }
    let mut lines = text.lines().zip(1..).skip(first - 1);
    for (line, number) in lines.by_ref().take(SHOWN_LINES) {
        let arrow = if marked == Some(number) { '>' } else { ' ' };
        let (shown, cut) = match line.char_indices().nth(SHOWN_COLUMNS) {
            Some((end, _)) => (&line[..end], "..."),
            None => (line, ""),
        };
        writeln!(out, "{arrow} {}{cut}", console::printable(shown))?;
    }
    match lines.count() {
        0 => Ok(()),
        1 => writeln!(out, "  (1 more line)"),
        more => writeln!(out, "  ({more} more lines)"),
    }
}
