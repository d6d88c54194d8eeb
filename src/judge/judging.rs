//! Judging solutions on one task: the limits that each gets, and the verdict of each run.

use std::sync::{Mutex, PoisonError, RwLock};
use std::time::Duration;

use anyhow::Result;

use super::case::Case;
use super::clues;
use super::compare::Comparison;
use super::compile::{Compiled, compile};
use super::package::Timing;
use super::process::{Ending, Limits, Run};
use super::runner::Runner;
use super::solution::Solution;
use super::source::Source;
use super::task::Task;
use super::toolchain::Toolchain;
use super::validator::{self, Validator};
use super::verdict::{Judged, Verdict};

const USUAL_TIME: Duration = Duration::from_secs(2);
/// The default of Kattis's tools.
const USUAL_MEMORY: u64 = 1 << 30;
const KATTIS_OUTPUT: usize = 8 << 20;
/// How much more than the right output a program may write before it is stopped.
const SPARE_OUTPUT: usize = 1 << 20;
/// The longest that a package's own submission is waited for. A slower one counts as this.
const LONGEST_ACCEPTED: Duration = Duration::from_secs(10);

/// Any number of threads may use it at once.
pub(crate) struct Judge<'a> {
    task: &'a Task,
    runner: &'a Runner,
    timeout: Option<Duration>,
    validators: Vec<Validator>,
    /// The limits that a package's submissions give, once measured: for the rest, and for Python.
    measured: [Mutex<Option<Duration>>; 2],
    /// Runs share it, but for one that has to have the machine to itself.
    machine: RwLock<()>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(
        task: &'a Task,
        runner: &'a Runner,
        timeout: Option<Duration>,
    ) -> Result<Self> {
        let validators = (task.package.validators.iter()).map(|it| Validator::build(it, runner));
        Ok(Self {
            task,
            runner,
            timeout: timeout.or(task.package.time),
            validators: validators.collect::<Result<_>>()?,
            measured: Default::default(),
            machine: RwLock::default(),
        })
    }

    pub(crate) fn compile(&self, source: &Source) -> Result<Compiled> {
        let _shared = self.machine.read();
        compile(source, self.task.dialect(), self.runner)
    }

    /// An error means that the machine or the problem is at fault, and there is no verdict.
    pub(crate) fn judge(&self, solution: &Solution, case: &Case) -> Result<Judged> {
        // Measuring a limit is slow, so it waits until a run needs more than the least it could be.
        if let Some(timing) = self.timing()
            && self.measured(solution).lock().is_ok_and(|it| it.is_none())
        {
            let run = self.run(solution, case, timing.step)?;
            if run.time <= timing.step
                && !matches!(run.ending, Ending::OutOfTime | Ending::Stalled(_))
            {
                return self.verdict(case, run);
            }
        }
        // Programs that run side by side slow one another, so one that just misses runs again alone.
        let time = self.time_limit(solution)?;
        let mut run = self.run(solution, case, time.mul_f64(1.5))?;
        let is_in_doubt = match run.ending {
            // A machine that is short of memory kills programs.
            Ending::Exited(status) => run.time > time || clues::fault(status) == Some("SIGKILL"),
            // Only Linux tells a program that sleeps from one that waits for a processor.
            Ending::Stalled(_) => !cfg!(target_os = "linux"),
            _ => false,
        };
        if is_in_doubt {
            let _alone = self.machine.write();
            run = solution.run(
                &case.input,
                self.limits(solution, time),
                self.most_output(case),
                self.runner,
            )?;
        }
        self.verdict(case, run)
    }

    /// The CPU time for each case: what was asked for, or the package's, or the usual one.
    pub(crate) fn time_limit(&self, solution: &Solution) -> Result<Duration> {
        let usual = USUAL_TIME * solution.toolchain.map_or(1, Toolchain::allowance);
        let Some(timing) = self.timing() else {
            return Ok(self.timeout.unwrap_or(usual));
        };
        let mut measured = (self.measured(solution).lock()).unwrap_or_else(PoisonError::into_inner);
        if measured.is_none() {
            // Kattis runs Python with PyPy. Ours is far slower, and would raise the limit for all.
            let is_python = solution.toolchain == Some(Toolchain::Python);
            let slowest = match self.slowest_accepted(timing, is_python)? {
                None if !is_python => self.slowest_accepted(timing, true)?,
                slowest => slowest,
            };
            let steps =
                slowest.map(|it| (it.div_duration_f64(timing.step) * timing.multiplier).ceil());
            *measured = steps.map(|it| timing.step.mul_f64(it.max(1.0)));
        }
        Ok(*measured.get_or_insert(usual))
    }

    /// The limits that were measured, in words.
    pub(crate) fn measured_limits(&self) -> impl Iterator<Item = String> {
        (self.measured.iter().zip(["", " for Python"])).filter_map(|(time, whom)| {
            let seconds = (*time.lock().ok()?)?.as_secs_f64();
            Some(format!(
                "the package states no time limit, so its accepted submissions were timed: \
                 it is {seconds} s{whom}; --timeout sets another"
            ))
        })
    }

    /// In bytes. A user's own command has only the limit that a package states.
    pub(crate) fn memory_limit(&self, solution: &Solution) -> Option<u64> {
        (self.task.package.memory).or((!solution.is_command()).then_some(USUAL_MEMORY))
    }

    fn timing(&self) -> Option<&Timing> {
        (self.task.package.timing.as_ref()).filter(|_| self.timeout.is_none())
    }

    fn measured(&self, solution: &Solution) -> &Mutex<Option<Duration>> {
        &self.measured[usize::from(solution.toolchain == Some(Toolchain::Python))]
    }

    /// A submission that cannot be built or run here, such as one in Python 2, is left out.
    fn slowest_accepted(&self, timing: &Timing, with_python: bool) -> Result<Option<Duration>> {
        let mut slowest = None;
        for program in &timing.accepted {
            let source = validator::source_of(program)?.filter(|it| {
                (with_python || it.toolchain != Toolchain::Python)
                    && self.runner.installation(it.toolchain).is_ok()
            });
            let Some(Compiled::Ready(solution)) = source.map(|it| self.compile(&it)).transpose()?
            else {
                continue;
            };
            for case in self.task.cases(false) {
                let run = self.run(&solution, &case?, LONGEST_ACCEPTED)?;
                if let Ending::OutOfTime = run.ending {
                    return Ok(Some(LONGEST_ACCEPTED));
                } else if run.status() != Some(0) {
                    break;
                }
                slowest = slowest.max(Some(run.time));
            }
        }
        Ok(slowest)
    }

    fn run(&self, solution: &Solution, case: &Case, time: Duration) -> Result<Run> {
        let _shared = self.machine.read();
        solution.run(
            &case.input,
            self.limits(solution, time),
            self.most_output(case),
            self.runner,
        )
    }

    fn limits(&self, solution: &Solution, time: Duration) -> Limits {
        let memory = self.memory_limit(solution);
        Limits { time, memory }
    }

    fn most_output(&self, case: &Case) -> usize {
        let package = &self.task.package;
        let least = if package.is_kattis { KATTIS_OUTPUT } else { 0 };
        (package.output).map_or(least.max(case.expected.len() + SPARE_OUTPUT), |it| {
            it as usize
        })
    }

    fn verdict(&self, case: &Case, run: Run) -> Result<Judged> {
        let mut judged = Judged::new(case, run);
        if let (Verdict::Accepted, Comparison::Validator(arguments)) =
            (judged.verdict, &case.comparison)
        {
            for validator in &self.validators {
                if let Some(reason) =
                    validator.objection(case, &judged.run.output, arguments, self.runner)?
                {
                    (judged.verdict, judged.reason) = (Verdict::WrongAnswer, reason);
                    break;
                }
            }
        }
        Ok(judged)
    }
}
