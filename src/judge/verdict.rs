//! The verdict on one run of a program.

use std::fmt;

use super::case::Case;
use super::compare::Comparison;
use super::process::{Ending, Run};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Verdict {
    Accepted,
    PresentationError,
    WrongAnswer,
    TimeLimit,
    MemoryLimit,
    RuntimeError,
    CompileError,
}

pub(crate) struct Judged {
    pub(crate) verdict: Verdict,
    /// In a few words, and none for an accepted run.
    pub(crate) reason: String,
    pub(crate) wrong_line: Option<usize>,
    pub(crate) output: String,
    pub(crate) run: Run,
}

impl Judged {
    pub(crate) fn new(case: &Case, run: Run) -> Self {
        const TOO_LATE: &str = "still running when time was up";
        // A program on Windows writes CRLF where it would write a line feed on the real judge.
        let output = String::from_utf8_lossy(&run.output).replace("\r\n", "\n");
        let difference = case.comparison.difference(&case.expected, &output);
        let (verdict, reason) = match (run.ending, difference) {
            (Ending::OutOfTime, _) => (Verdict::TimeLimit, TOO_LATE.to_owned()),
            (Ending::Stalled(time), _) => (
                Verdict::TimeLimit,
                format!("{TOO_LATE}, {:.1} s by the clock", time.as_secs_f64()),
            ),
            (Ending::OutOfMemory, _) => (Verdict::MemoryLimit, "took too much memory".to_owned()),
            (Ending::Greedy(what), _) => {
                (Verdict::RuntimeError, format!("stopped for taking {what}"))
            }
            (Ending::Flooded, _) => (
                Verdict::WrongAnswer,
                "stopped for writing far too much".to_owned(),
            ),
            (Ending::Exited(status), _) if !status.success() => {
                (Verdict::RuntimeError, status.to_string())
            }
            (_, Some(it)) if it.is_presentation => {
                let capitals = if case.comparison == Comparison::Jutge {
                    " or capitals"
                } else {
                    ""
                };
                (
                    Verdict::PresentationError,
                    format!("line {} differs in spacing{capitals}", it.line),
                )
            }
            (_, Some(it)) => (Verdict::WrongAnswer, format!("line {} differs", it.line)),
            (_, None) => (Verdict::Accepted, String::new()),
        };
        Self {
            verdict,
            reason,
            wrong_line: difference.map(|it| it.line),
            output,
            run,
        }
    }

    /// Which of several failures to report: the lowest. A presentation error promises that nothing
    /// else is wrong, and a stricter case that the real judge may not mind.
    pub(crate) fn mildness(&self, case: &Case) -> (bool, bool) {
        (case.is_stricter, self.verdict == Verdict::PresentationError)
    }
}

/// Tells a program that hangs, on which more cases would only be more waiting, from a slow one.
#[derive(Default)]
pub(crate) struct HangWatch {
    small_timeouts: usize,
    has_ever_ended: bool,
}

impl HangWatch {
    pub(crate) fn note(&mut self, case: &Case, verdict: Verdict) {
        match verdict {
            Verdict::TimeLimit => self.small_timeouts += usize::from(case.is_small()),
            _ => self.has_ever_ended = true,
        }
    }

    pub(crate) fn hangs(&self) -> bool {
        self.small_timeouts >= 2 && !self.has_ever_ended
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Accepted => "AC",
            Self::PresentationError => "PE",
            Self::MemoryLimit => "MLE",
            Self::WrongAnswer => "WA",
            Self::TimeLimit => "TLE",
            Self::RuntimeError => "RTE",
            Self::CompileError => "CE",
        })
    }
}
