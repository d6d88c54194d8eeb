//! The verdict on one run of a program.

use std::fmt;

use super::process::{Ending, Run};
use super::task::Case;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    TimeLimit,
    RuntimeError,
    CompileError,
}

pub(super) struct Judged {
    pub(super) verdict: Verdict,
    /// In a few words, and none for an accepted run.
    pub(super) reason: String,
    pub(super) wrong_line: Option<usize>,
    pub(super) output: String,
    pub(super) run: Run,
}

impl Judged {
    pub(super) fn new(case: &Case, run: Run) -> Self {
        const TOO_LATE: &str = "still running when time was up";
        let output = String::from_utf8_lossy(&run.output).into_owned();
        let wrong_line = first_wrong_line(&case.expected, &output);
        let (verdict, reason) = match (run.ending, wrong_line) {
            (Ending::OutOfTime, _) => (Verdict::TimeLimit, TOO_LATE.to_owned()),
            (Ending::Stalled(time), _) => (
                Verdict::TimeLimit,
                format!("{TOO_LATE}, {:.1} s by the clock", time.as_secs_f64()),
            ),
            (Ending::Flooded, _) => (
                Verdict::WrongAnswer,
                "stopped for writing far too much".to_owned(),
            ),
            (Ending::Exited(status), _) if !status.success() => {
                (Verdict::RuntimeError, status.to_string())
            }
            (_, Some(line)) => (Verdict::WrongAnswer, format!("line {line} differs")),
            (_, None) => (Verdict::Accepted, String::new()),
        };
        Self {
            verdict,
            reason,
            wrong_line,
            output,
            run,
        }
    }
}

/// The lines that are compared: spaces at the end of a line, or of the text, do not count.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.trim_ascii_end().lines().map(str::trim_ascii_end)
}

fn first_wrong_line(expected: &str, output: &str) -> Option<usize> {
    let pairs = lines(expected).zip(lines(output));
    let right = pairs.take_while(|(wanted, given)| wanted == given).count();
    (right < lines(expected).count().max(lines(output).count())).then_some(right + 1)
}

/// Tells a program that hangs, on which more cases would only be more waiting, from a slow one.
#[derive(Default)]
pub(super) struct HangWatch {
    small_timeouts: usize,
    has_ever_ended: bool,
}

impl HangWatch {
    pub(super) fn note(&mut self, case: &Case, verdict: Verdict) {
        match verdict {
            Verdict::TimeLimit => self.small_timeouts += usize::from(case.is_small()),
            _ => self.has_ever_ended = true,
        }
    }

    pub(super) fn hangs(&self) -> bool {
        self.small_timeouts >= 2 && !self.has_ever_ended
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::RuntimeError => "RTE",
            Self::CompileError => "CE",
        })
    }
}
