//! `battleship trial --shooter` and `battleship start`: people's own shooters beside our admirals.

use std::path::Path;

use anyhow::{Result, anyhow};

use super::{Statistics, Trial};
use crate::battleship::{Level, trial_seed};
use crate::cli::console;
use crate::cli::league::{self, Record, number};
use crate::judge::players::roster::{Player, Roster};
use crate::judge::players::shooter;

const STARTERS: [&str; 2] = [
    include_str!("../../../roms/starters/players/shooter.py"),
    include_str!("../../../roms/starters/players/shooter.java"),
];

#[derive(Clone, Copy)]
enum Who {
    /// By its place in the roster.
    Guest(usize),
    Admiral(Level),
}

/// Its games, or why they do not count.
type Standing = Result<Statistics, String>;

impl Trial {
    /// A table has our admirals in it too. JSON and CSV have only those that were asked for.
    pub(super) fn run_league(&self, seed: u64) -> Result<()> {
        let roster = Roster::of(&self.shooter, &[], self.options.unconfined)?;
        let players = league::prepare(&roster);
        let has_all = self.options.wants_table() || players.is_empty();
        let levels = Level::ALL
            .iter()
            .filter(|&&it| self.level.map_or(has_all, |one| one == it));
        let guests = (0..players.len()).map(Who::Guest);
        let all = Vec::from_iter(guests.chain(levels.copied().map(Who::Admiral)));
        let name = |who: &Who| match *who {
            Who::Guest(number) => roster.entrants[number].name.clone(),
            Who::Admiral(level) => level.to_string(),
        };
        let play = |who: &Who| match *who {
            Who::Guest(number) => {
                let player = players[number].as_ref().map_err(|it| anyhow!("{it}"))?;
                self.play_guest(player, seed, &roster)
            }
            Who::Admiral(level) => self.play(level, seed).map(Ok),
        };
        let results = league::run_all(&all, play, |who| Some(name(who)));
        let standings = results
            .iter()
            .map(|it| it.clone().and_then(|standing| standing));
        let standings = Vec::from_iter(all.iter().map(name).zip(standings));
        if self.options.wants_table() {
            self.print_table(standings)?;
        } else {
            let records = standings.iter().map(|(name, it)| self.record(name, it));
            self.options.print(&Vec::from_iter(records))?;
        }
        league::check_measured(&results)
    }

    fn play_guest(&self, player: &Player, seed: u64, roster: &Roster) -> Result<Standing> {
        if let Player::Unfit(why, _) = player {
            return Ok(Err(why.clone()));
        }
        let sea = |game| self.sea(trial_seed(seed, game));
        let outcome = shooter::measure(player, self.games, sea, &roster.runner)?;
        let (game, mut statistics) = (outcome.shots.len() as u32, Statistics::default());
        outcome
            .shots
            .iter()
            .for_each(|&shots| statistics.add_game(shots));
        Ok(match outcome.fault {
            None => Ok(statistics),
            Some(fault) if self.border => Err(format!("game {}, {fault}", game + 1)),
            Some(fault) => {
                // The seed whose first game this is.
                let own = trial_seed(seed, game).rotate_right(32);
                Err(format!("game {} (--seed {own}), {fault}", game + 1))
            }
        })
    }

    fn record(&self, name: &str, standing: &Standing) -> Record {
        let statistics = standing.as_ref().ok();
        vec![
            ("shooter", name.into()),
            ("games", self.games.into()),
            ("mean", number(statistics.map(Statistics::mean))),
            ("error", number(statistics.map(Statistics::error))),
            (
                "note",
                standing.as_ref().err().map_or("", String::as_str).into(),
            ),
        ]
    }

    fn print_table(&self, mut standings: Vec<(String, Standing)>) -> Result<()> {
        let mean = |it: &Standing| it.as_ref().map_or(f64::INFINITY, Statistics::mean);
        standings.sort_by(|a, b| mean(&a.1).total_cmp(&mean(&b.1)));
        let row = |(name, standing): &(String, Standing)| {
            let rank = standings.partition_point(|it| mean(&it.1) < mean(standing)) + 1;
            let figure =
                |of: &dyn Fn(&Statistics) -> String| standing.as_ref().map_or("-".into(), of);
            vec![
                figure(&|_| rank.to_string()),
                name.clone(),
                figure(&|it| format!("{:.2}", it.mean())),
                figure(&|it| format!("{:.2}", it.error())),
                figure(&|it| it.quantile(0.5).to_string()),
                figure(&|it| it.quantile(1.0).to_string()),
                standing.as_ref().err().cloned().unwrap_or_default(),
            ]
        };
        let heading = ["", "SHOOTER", "MEAN", "S.E.", "MEDIAN", "WORST", "NOTE"];
        league::table(
            &heading,
            &Vec::from_iter(standings.iter().map(row)),
            &[1, 6],
        )?;
        console::print(|out| {
            writeln!(
                out,
                "\nShots to sink each of the same {} fleets.",
                self.games
            )
        })
    }
}

pub(super) fn start(file: &Path) -> Result<()> {
    league::start(file, STARTERS, "play battleship --shooter")
}
