//! What each of a class's solutions comes to, worked out on all cores.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::case::Case;
use super::class::Submission;
use super::compile::{Compiled, first_error};
use super::judging::Judge;
use super::source::Source;
use super::verdict::{HangWatch, Verdict};

const LONGEST_NOTE: usize = 240;

#[derive(Clone, Default)]
pub(crate) struct Outcome {
    /// There is none for what was not judged.
    pub(crate) verdict: Option<Verdict>,
    /// Of each case that was run.
    pub(crate) verdicts: Vec<Verdict>,
    pub(crate) slowest: Duration,
    pub(crate) note: String,
    /// There is a source, but something kept it from being judged.
    pub(crate) is_trouble: bool,
}

impl Outcome {
    pub(crate) fn unjudged(note: &str) -> Self {
        Self {
            note: note.chars().take(LONGEST_NOTE).collect(),
            ..Self::default()
        }
    }

    pub(crate) fn passed(&self) -> usize {
        (self.verdicts.iter().filter(|it| **it == Verdict::Accepted)).count()
    }
}

/// Does the work for each item, with its number, on a thread for each core.
pub(crate) fn on_all_cores<T: Sync>(items: &[T], work: impl Fn(usize, &T) + Sync) {
    let next = AtomicUsize::new(0);
    let take = || {
        let number = next.fetch_add(1, Ordering::Relaxed);
        Some((number, items.get(number)?))
    };
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, NonZero::get) {
            scope.spawn(|| std::iter::from_fn(take).for_each(|(number, item)| work(number, item)));
        }
    });
}

pub(crate) fn mark(submission: &Submission, cases: &[Case], judge: &Judge) -> Outcome {
    let source = match &submission.source {
        Ok(source) => source,
        Err(reason) => return Outcome::unjudged(reason),
    };
    // The trouble may have been another student's doing, and be over.
    let outcome = attempt(source, cases, judge).or_else(|_| attempt(source, cases, judge));
    outcome.unwrap_or_else(|error| Outcome {
        is_trouble: true,
        ..Outcome::unjudged(&format!("could not be judged: {error:#}"))
    })
}

fn attempt(source: &Source, cases: &[Case], judge: &Judge) -> Result<Outcome> {
    let solution = match judge.compile(source)? {
        Compiled::Ready(solution) => solution,
        Compiled::Refused(words) => {
            return Ok(Outcome {
                verdict: Some(Verdict::CompileError),
                ..Outcome::unjudged(first_error(&words))
            });
        }
    };
    let (mut outcome, mut failures) = (Outcome::default(), Vec::new());
    let mut watch = HangWatch::default();
    for case in cases {
        if watch.hangs() {
            break;
        }
        let judged = judge.judge(&solution, case)?;
        outcome.verdicts.push(judged.verdict);
        outcome.slowest = outcome.slowest.max(judged.run.time);
        watch.note(case, judged.verdict);
        if judged.verdict != Verdict::Accepted {
            failures.push((judged.mildness(case), case, judged.verdict, judged.reason));
        }
    }
    let failure = failures.iter().min_by_key(|it| it.0);
    let note = failure.map(|(_, case, _, reason)| {
        if outcome.verdicts.len() < cases.len() {
            "hangs; the other cases were not run".to_owned()
        } else if case.is_stricter {
            format!(
                "{}: fails only what is stricter than the real judge",
                case.name
            )
        } else {
            format!("{}: {reason}", case.name)
        }
    });
    outcome.verdict = Some(failure.map_or(Verdict::Accepted, |it| it.2));
    outcome.note = Vec::from_iter(note.into_iter().chain(solution.remarks)).join("; ");
    Ok(outcome)
}
