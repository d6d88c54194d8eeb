//! A player that has been started, and what is said of its end.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Context, Result};
use tempfile::TempDir;

use crate::judge::process::{Conversation, Ending, Limits, Patience};
use crate::judge::runner::Runner;
use crate::judge::solution::{self, Solution};
use crate::judge::toolchain::Toolchain;
use crate::maze::micromouse::Rival;

/// CPU time for one line, before the language's allowance.
const LONGEST_THOUGHT: Duration = Duration::from_secs(5);
const LONGEST_SILENCE: Duration = Duration::from_secs(5);
/// Programs that were made to be watched pause between their moves.
const MOST_SLEEP: Duration = Duration::from_secs(60);
const MEMORY: u64 = 1 << 30;
const LONGEST_REMARK: usize = 160;

pub(super) enum Speaker {
    Program {
        talk: Conversation,
        /// Where it works.
        _folder: TempDir,
        /// Where it was compiled, which its messages need not say.
        build: String,
    },
    Rival(Box<Rival>),
}

/// How a program's lines came to an end.
pub(super) struct Farewell {
    /// There is none if it simply ended.
    pub(super) fault: Option<String>,
    /// It was stopped while it was still at work, at no moment of its own choosing.
    pub(super) was_busy: bool,
    pub(super) log: String,
}

impl Farewell {
    pub(super) fn of(fault: String, log: String) -> Self {
        Self {
            fault: Some(fault),
            was_busy: false,
            log,
        }
    }
}

impl Speaker {
    /// `time` is for the whole run, before the language's allowance. A program that is watched may
    /// sleep between its lines as often as it likes, and is ended by its `cancel`.
    pub(super) fn start(
        solution: &Solution,
        time: Duration,
        cancel: Option<Arc<AtomicBool>>,
        runner: &Runner,
    ) -> Result<Self> {
        let allowance = solution.toolchain.map_or(3, Toolchain::allowance);
        let limits = Limits {
            time: time * allowance,
            memory: (!solution.is_command()).then_some(MEMORY),
        };
        let patience = Patience {
            thought: LONGEST_THOUGHT * allowance,
            silence: LONGEST_SILENCE,
            sleep: cancel.as_ref().map_or(MOST_SLEEP, |_| Duration::MAX),
        };
        let folder = runner.folder()?;
        let (launch, limits) = solution.launch(folder.path(), limits);
        let talk = Conversation::start(&launch, limits, patience, cancel.unwrap_or_default());
        Ok(Self::Program {
            talk: talk.with_context(|| format!("cannot start {}", launch.program.display()))?,
            _folder: folder,
            build: solution.build_prefix(),
        })
    }

    pub(super) fn hear(&mut self) -> Option<String> {
        match self {
            Self::Program { talk, .. } => talk.hear(),
            Self::Rival(rival) => rival.line(),
        }
    }

    pub(super) fn say(&mut self, line: &str) {
        match self {
            Self::Program { talk, .. } => talk.say(line),
            Self::Rival(rival) => rival.hear(line),
        }
    }

    pub(super) fn take_log(&mut self) -> String {
        match self {
            Self::Program { talk, build, .. } => talk.take_log().replace(&**build, ""),
            Self::Rival(_) => String::new(),
        }
    }

    /// Call it once there are no more lines.
    pub(super) fn farewell(&mut self) -> Result<Farewell> {
        let ending = match self {
            Self::Program { talk, .. } => talk.ending()?,
            Self::Rival(_) => None,
        };
        let log = self.take_log();
        let fault = match ending {
            None => None,
            Some(Ending::Exited(status)) if status.success() => None,
            Some(Ending::Exited(status)) => {
                solution::check_machine(&log)?;
                Some(format!("failed ({status}){}", last_words(&log)))
            }
            Some(Ending::Stalled(LONGEST_SILENCE)) => Some(format!(
                "silent for {LONGEST_SILENCE:?}: it sleeps, waits for a reply, or does not flush"
            )),
            Some(Ending::Stalled(time)) => Some(format!("stopped after {time:?} of sleep")),
            Some(Ending::OutOfTime) => Some("stopped for taking too much CPU time".into()),
            Some(Ending::OutOfMemory) => Some("stopped for taking too much memory".into()),
            Some(Ending::Flooded) => Some("stopped for flooding its log".into()),
            Some(Ending::Greedy(what)) => Some(format!("stopped for taking {what}")),
        };
        let is_own_stop = matches!(
            ending,
            None | Some(Ending::Exited(_) | Ending::Stalled(LONGEST_SILENCE))
        );
        Ok(Farewell {
            fault,
            was_busy: !is_own_stop,
            log,
        })
    }
}

/// The line of a log that names an error, or else its last that is no part of a stack trace, after
/// a colon.
fn last_words(log: &str) -> String {
    let mut lines = log
        .lines()
        .filter(|it| it.starts_with(|c: char| !c.is_whitespace()));
    let is_error = |line: &&str| {
        ["Error", "Exception", "panicked"]
            .iter()
            .any(|it| line.contains(it))
    };
    let line = lines.clone().rfind(is_error).or(lines.next_back());
    line.map_or(String::new(), |it| {
        ": ".chars()
            .chain(it.chars().take(LONGEST_REMARK))
            .collect()
    })
}
