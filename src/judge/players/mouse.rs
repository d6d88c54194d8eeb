//! One mouse in one maze.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, bail};

use super::roster::Player;
use super::speaker::{Farewell, Speaker};
use crate::judge::runner::Runner;
use crate::maze::Maze;
use crate::maze::micromouse::{Command, Limit, NO_SCORE, Rival, Simulator};
use crate::text;

/// CPU time for each 1024 cells, or part of that.
const TIME: Duration = Duration::from_secs(10);

pub(super) struct Run<'a> {
    maze: &'a Maze,
    pub(super) speaker: Speaker,
    pub(super) simulator: Simulator,
}

/// What a mouse came to.
#[derive(Clone)]
pub(crate) struct Outcome {
    /// The cells and the quarter turns up to its first arrival at a goal.
    pub(crate) arrival: Option<(f64, f64)>,
    pub(crate) score: f64,
    pub(crate) note: String,
}

impl<'a> Run<'a> {
    pub(super) fn start(
        player: &Player,
        maze: &'a Maze,
        cancel: Option<Arc<AtomicBool>>,
        runner: &Runner,
    ) -> Result<Self> {
        let time = TIME * (maze.width() * maze.height()).div_ceil(1024);
        let speaker = match player {
            Player::Program(solution) => Speaker::start(solution, time, cancel, runner)?,
            Player::Rival(method) => Speaker::Rival(Box::new(Rival::new(*method, maze))),
            Player::Unfit(why, _) => bail!("{why}"),
        };
        Ok(Self {
            maze,
            speaker,
            simulator: Simulator::new(maze),
        })
    }

    /// Its next line, unless it has ended or come to a limit.
    pub(super) fn hear(&mut self) -> Option<(String, Command)> {
        let line = self
            .simulator
            .limit()
            .is_none()
            .then(|| self.speaker.hear())??;
        let command = Command::parse(&line);
        Some((line, command))
    }

    pub(super) fn answer(&mut self, command: &Command) {
        if let Some(reply) = self.simulator.obey(command, self.maze) {
            self.speaker.say(&reply);
        }
    }

    pub(super) fn farewell(&mut self) -> Result<Farewell> {
        match self.simulator.limit() {
            Some(limit) => Ok(Farewell {
                fault: Some(limit.to_string()),
                was_busy: !matches!(limit, Limit::IdleLines(_)),
                log: String::new(),
            }),
            None => self.speaker.farewell(),
        }
    }
}

impl Outcome {
    pub(crate) fn failed(note: String) -> Self {
        Self {
            arrival: None,
            score: NO_SCORE,
            note,
        }
    }
}

/// Runs a mouse to its end. An error is the machine's trouble, and not the mouse's.
pub(crate) fn measure(player: &Player, maze: &Maze, runner: &Runner) -> Result<Outcome> {
    if let Player::Unfit(why, _) = player {
        return Ok(Outcome::failed(why.clone()));
    }
    let (mut run, mut ignored) = (Run::start(player, maze, None, runner)?, None);
    while !run.simulator.awaits_reset()
        && let Some((line, command)) = run.hear()
    {
        run.answer(&command);
        if command == Command::Unknown && !line.trim().is_empty() {
            ignored = Some(line);
        }
    }
    let (fault, was_busy) = if run.simulator.awaits_reset() {
        (Some("waits for the reset button".to_owned()), false)
    } else {
        run.farewell().map(|it| (it.fault, it.was_busy))?
    };
    let mouse = run.simulator;
    // The score of a mouse that runs for ever would tell only where our limit is.
    let score = if was_busy {
        mouse.score_at_best
    } else {
        mouse.score()
    };
    let is_lost = mouse.arrival.is_none();
    let notes = [
        fault.or_else(|| is_lost.then(|| "ended before a goal".into())),
        (!is_lost && score.is_none()).then(|| "never stopped on a goal".into()),
        (mouse.crashes > 0).then(|| format!("crashes: {}", mouse.crashes)),
        (ignored.filter(|_| is_lost)).map(|line| format!("{} is no command", text::quoted(&line))),
    ];
    Ok(Outcome {
        arrival: mouse.arrival.map(|it| (it.moves, it.turns)),
        score: score.unwrap_or(NO_SCORE),
        note: Vec::from_iter(notes.into_iter().flatten()).join("; "),
    })
}
