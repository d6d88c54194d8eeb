//! One shooter, against fleet after fleet.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use anyhow::{Result, bail};

use super::roster::Player;
use super::speaker::Speaker;
use crate::battleship::{CellSet, Coord, HouseSea};
use crate::judge::runner::Runner;

/// CPU time to start, and for each game.
const TIME: (Duration, Duration) = (Duration::from_secs(10), Duration::from_millis(500));
const MOST_BLANK_LINES: usize = 100;

pub(super) struct Gunner {
    pub(super) speaker: Speaker,
    /// In this game.
    fired: CellSet,
}

/// What a shooter came to.
#[derive(Clone, Default)]
pub(crate) struct Outcome {
    /// Of each game that it finished.
    pub(crate) shots: Vec<usize>,
    /// What went wrong in the next one.
    pub(crate) fault: Option<String>,
}

impl Gunner {
    pub(super) fn start(
        player: &Player,
        games: u32,
        cancel: Option<Arc<AtomicBool>>,
        runner: &Runner,
    ) -> Result<Self> {
        let Player::Program(solution) = player else {
            bail!("it is no shooter");
        };
        Ok(Self {
            speaker: Speaker::start(solution, TIME.0 + TIME.1 * games, cancel, runner)?,
            fired: CellSet::NONE,
        })
    }

    /// Its next shot, or how it broke the rules; or none, if it has no more lines.
    pub(super) fn shot(&mut self) -> Option<Result<Coord, String>> {
        for _ in 0..MOST_BLANK_LINES {
            let line = self.speaker.hear()?;
            if !line.trim().is_empty() {
                return Some(self.check(&line));
            }
        }
        Some(Err("it prints only empty lines".into()))
    }

    fn check(&mut self, line: &str) -> Result<Coord, String> {
        let at: Coord = line
            .parse()
            .map_err(|error: crate::Error| error.to_string())?;
        if !at.is_on_the_sea() {
            return Err(format!("{at} is off the sea, which is a0 to j9"));
        } else if self.fired.has(at) {
            return Err(format!("it fired at {at} twice"));
        }
        self.fired |= CellSet::at(at);
        Ok(at)
    }

    /// How many shots it takes to sink this fleet, or why it does not.
    fn sink(&mut self, mut sea: HouseSea) -> Result<Result<usize, String>> {
        let mut shots = 0;
        self.fired = CellSet::NONE;
        while sea.afloat() > 0 {
            shots += 1;
            let fault = match self.shot() {
                Some(Ok(at)) => {
                    self.speaker.say(sea.fire(at).word());
                    continue;
                }
                Some(Err(fault)) => fault,
                None => self.speaker.farewell()?.fault.unwrap_or_else(|| {
                    "it ended; it must play on, and start anew after each fifth sinking".into()
                }),
            };
            return Ok(Err(format!("shot {shots}: {fault}")));
        }
        Ok(Ok(shots))
    }
}

/// One run of the program plays every game. An error is the machine's trouble.
pub(crate) fn measure(
    player: &Player,
    games: u32,
    sea: impl Fn(u32) -> HouseSea,
    runner: &Runner,
) -> Result<Outcome> {
    let (mut gunner, mut outcome) = (
        Gunner::start(player, games, None, runner)?,
        Outcome::default(),
    );
    for game in 0..games {
        match gunner.sink(sea(game))? {
            Ok(shots) => outcome.shots.push(shots),
            Err(fault) => {
                outcome.fault = Some(fault);
                break;
            }
        }
    }
    Ok(outcome)
}
