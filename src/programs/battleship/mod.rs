//! Battleship on the screen.
//!
//! The `lobby` opens a `game`, whose `sitting` passes through screens: `placing`, and then a `duel` or a
//! `solo`. Those keep a `target` for each sea, point at it with an `aim`, and show it on a `board`.
//! An unfinished game is `kept`.

mod aim;
mod backdrop;
mod board;
mod cell_art;
mod cursor;
mod duel;
mod files;
mod finale;
mod firing_keys;
mod fleet_demo;
mod fleets;
mod flight;
mod game;
mod game_screen;
mod gesture;
mod gunnery;
mod hand_over;
mod help;
mod house_rules;
mod kept;
mod lobby;
mod mode;
mod names;
mod panel;
mod placing;
mod previews;
mod records;
#[cfg(feature = "cli")]
mod shooter;
mod sitting;
mod solo;
mod target;
mod waters;

use std::io::Read;

use crate::Result;
use crate::battleship::Replay;
use crate::machine::Program;

pub(super) use files::recognises;
pub(crate) use fleets::FLEETS;
pub(super) use game::WORK;
pub(super) use lobby::records;
pub(super) use previews::preview;
#[cfg(feature = "cli")]
pub(crate) use shooter::Shooter;

pub(super) fn lobby(seed: u64) -> Box<dyn Program> {
    Box::new(lobby::Lobby::new(seed))
}

/// Replays the shots of a judge's input, and then lets the player fire on.
pub(super) fn replay(seed: u64, mut judge_input: impl Read) -> Result<Box<dyn Program>> {
    let replay = Replay::read(&mut judge_input)?;
    Ok(Box::new(game::Game::replaying(replay, seed)))
}

/// Two computer admirals fight one game. It settles after a short look at the result.
pub(super) fn admirals(seed: u64) -> Box<dyn Program> {
    Box::new(fleet_demo::FleetDemo::new(seed))
}
